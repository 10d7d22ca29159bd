"""Time Kiwi on our rows, in each of three orders. Making its objects is not timed."""

from collections.abc import Callable
from functools import partial

import kiwisolver
from timing import REQUIRED, Clock, Figures, Row, System, apart, fastest, limited

# As in EditMeasurement.swift.
DRAG_STEPS, DRAG_POINTS = 200, 0.2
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
    """The milliseconds for all the steps of a drag."""
    steps = [points + step * DRAG_POINTS for step in range(1, DRAG_STEPS + 1)]
    suggest, update = solver.suggestValue, solver.updateVariables
    suggest(width, points)
    clock = Clock()
    for value in steps:
        suggest(width, value)
        update()
    return clock.read()


def measure_solve(system: System, rows: list[Row], cap: float) -> Figures:
    variables = [kiwisolver.Variable() for _ in system.values]
    constraints = [constraint(row, variables) for row in rows]
    try:
        solve = fastest(lambda: add(constraints, kiwisolver.Solver(), cap))
    except kiwisolver.UnsatisfiableConstraint:
        return {}
    values = [variable.value() for variable in variables]
    return {"solve": solve, "difference": system.difference(values)}


def measure_drag(system: System, rows: list[Row], cap: float) -> Figures:
    """An edit variable takes the place of the first row, which fixes the root's width."""
    variables = [kiwisolver.Variable() for _ in system.values]
    first, solver = system.rows[0], kiwisolver.Solver()
    width = variables[first.terms[0][0]]
    solver.addEditVariable(width, kiwisolver.strength.create(1000, 0, 0))
    solver.suggestValue(width, first.constant)
    add([constraint(row, variables) for row in rows if row is not first], solver, cap)
    with limited(cap):
        return {"drag": fastest(lambda: drag(solver, width, first.constant))}


def measure_order(system: System, rows: list[Row], cap: float) -> Figures:
    stopped = {"solve": cap * 1000, "capped": True}
    figures = apart(partial(measure_solve, system, rows, cap), stopped)
    if "difference" in figures:
        figures |= apart(partial(measure_drag, system, rows, cap), {})
    return figures


def measure(system: System, cap: float) -> Figures:
    """The figures of the best order for a first solve, with the drag of the best order for that."""
    orders = {
        name: measure_order(system, order(system.rows), cap)
        for name, order in ORDERS.items()
    }
    solved = [run for run in orders.values() if "solve" in run]
    best = min(solved, key=lambda run: run["solve"], default={})
    drags = [run["drag"] for run in orders.values() if "drag" in run]
    return best | {"orders": orders} | ({"drag": min(drags)} if drags else {})
