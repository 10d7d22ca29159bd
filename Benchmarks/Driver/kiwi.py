"""Time Kiwi on our rows, in each of three orders. Making its objects is not timed."""

from collections.abc import Callable
from functools import partial

import kiwisolver
from timing import REQUIRED, Clock, Figures, Row, System, apart, draw, fastest, limited

# As in EditMeasurement.swift.
DRAG_STEPS, DRAG_POINTS, EDITS = 200, 0.2, 50
ORDERS: dict[str, Callable[[list[Row]], list[Row]]] = {
    "written": lambda rows: rows,
    "reversed": lambda rows: rows[::-1],
    "priority": lambda rows: sorted(rows, key=lambda row: -row.priority),
}


def constraint(row: Row, variables: list[kiwisolver.Variable]) -> kiwisolver.Constraint:
    terms = [kiwisolver.Term(variables[index], factor) for index, factor in row.terms]
    left = kiwisolver.Expression(terms, -row.constant)
    made = left <= 0 if row.relation < 0 else left >= 0 if row.relation else left == 0
    return made if row.priority == REQUIRED else made | row.priority


def add(
    constraints: list[kiwisolver.Constraint], solver: kiwisolver.Solver, cap: float
) -> float:
    """The milliseconds to add constraints and read the answer."""
    with limited(cap):
        clock = Clock()
        for item in constraints:
            solver.addConstraint(item)
        solver.updateVariables()
        return clock.read()


def drag(solver: kiwisolver.Solver, width: kiwisolver.Variable, points: float) -> float:
    """The milliseconds for a step of a drag."""
    steps = [points + step * DRAG_POINTS for step in range(1, DRAG_STEPS + 1)]
    suggest, update = solver.suggestValue, solver.updateVariables
    suggest(width, points)
    clock = Clock()
    for value in steps:
        suggest(width, value)
        update()
    return clock.read() / DRAG_STEPS


def edit(solver: kiwisolver.Solver, constraints: list[kiwisolver.Constraint]) -> float:
    """The milliseconds to add or remove a constraint and read the answer."""
    clock = Clock()
    for item in constraints:
        solver.addConstraint(item)
        solver.updateVariables()
        solver.removeConstraint(item)
        solver.updateVariables()
    return clock.read() / (2 * len(constraints))


def measure_solve(system: System, rows: list[Row], cap: float) -> Figures:
    variables = [kiwisolver.Variable() for _ in system.values]
    constraints = [constraint(row, variables) for row in rows]
    try:
        solve = fastest(lambda: add(constraints, kiwisolver.Solver(), cap))
    except kiwisolver.UnsatisfiableConstraint:
        return {}
    values = [variable.value() for variable in variables]
    return {"solve": solve, "difference": system.difference(values)}


def measure_drag(system: System, rows: list[Row], cap: float, stays: bool) -> Figures:
    """An edit variable takes the place of the first row, which fixes the root's width.

    Kiwi cannot move a stay, so each keeps its first value, which spares it that work.
    """
    variables = [kiwisolver.Variable() for _ in system.values]
    first, solver = system.rows[0], kiwisolver.Solver()
    width = variables[first.terms[0][0]]
    solver.addEditVariable(width, kiwisolver.strength.create(1000, 0, 0))
    solver.suggestValue(width, first.constant)
    widths = range(6, 4 * system.views, 4) if stays else []
    rows = rows + [Row(1, 0, system.values[n], [(n, 1)]) for n in widths]
    add([constraint(row, variables) for row in rows if row is not first], solver, cap)
    with limited(cap):
        step = fastest(lambda: drag(solver, width, first.constant))
    return {"stays" if stays else "drag": step}


def measure_edits(system: System, rows: list[Row], cap: float) -> Figures:
    variables, solver = (
        [kiwisolver.Variable() for _ in system.values],
        kiwisolver.Solver(),
    )
    add([constraint(row, variables) for row in rows], solver, cap)
    lengths = [4 * draw(n, 5, 1, system.views - 1) + 2 + n % 2 for n in range(EDITS)]
    added = [Row(900, -1, system.values[n] - 1, [(n, 1)]) for n in lengths]
    constraints = [constraint(row, variables) for row in added]
    with limited(cap):
        return {"edit": fastest(lambda: edit(solver, constraints))}


def measure_order(system: System, rows: list[Row], cap: float) -> Figures:
    stopped = {"solve": cap * 1000, "capped": True}
    figures = apart(partial(measure_solve, system, rows, cap), stopped)
    if "difference" in figures:
        for stays in (False, True):
            figures |= apart(partial(measure_drag, system, rows, cap, stays), {})
        figures |= apart(partial(measure_edits, system, rows, cap), {})
    return figures


def measure(system: System, cap: float) -> Figures:
    """The figures of the best order for a first solve, and for each kind of edit its own best order's."""
    orders = {
        name: measure_order(system, order(system.rows), cap)
        for name, order in ORDERS.items()
    }
    solved = [run for run in orders.values() if "solve" in run]
    figures: Figures = min(solved, key=lambda run: run["solve"], default={}) | {
        "orders": orders
    }
    for key in ("drag", "stays", "edit"):
        if times := [run[key] for run in orders.values() if key in run]:
            figures[key] = min(times)
    return figures
