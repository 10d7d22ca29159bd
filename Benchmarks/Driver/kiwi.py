"""Time Kiwi on a system that pantograph-bench wrote, and compare its answer with ours.

Usage: kiwi.py ROWS-FILE. It prints one JSON line for the first solve, then one for a resize, so that
a caller who stops it at a time cap keeps what was finished.
"""

import json
import sys
import time
from pathlib import Path

import kiwisolver

RESIZE = 40
REQUIRED = 1000


def constraint(
    row: list[float], variables: list[kiwisolver.Variable]
) -> kiwisolver.Constraint:
    """A row reads: priority, relation, constant, then pairs of a variable and a coefficient."""
    priority, relation, constant = row[:3]
    terms = [
        kiwisolver.Term(variables[int(index)], coefficient)
        for index, coefficient in zip(row[3::2], row[4::2])
    ]
    left = kiwisolver.Expression(terms, -constant)
    made = left <= 0 if relation < 0 else left >= 0 if relation > 0 else left == 0
    return made if priority == REQUIRED else made | priority


def solve(
    constraints: list[kiwisolver.Constraint],
) -> tuple[float, kiwisolver.Solver]:
    """The seconds to add ready-made constraints and read the answer."""
    solver = kiwisolver.Solver()
    start = time.perf_counter()
    for item in constraints:
        solver.addConstraint(item)
    solver.updateVariables()
    return time.perf_counter() - start, solver


def resize(
    constraints: list[kiwisolver.Constraint], width: kiwisolver.Variable, points: float
) -> float:
    """The least seconds to re-solve through an edit variable, in place of the root's width."""
    solver = kiwisolver.Solver()
    solver.addEditVariable(width, kiwisolver.strength.create(1000, 0, 0))
    solver.suggestValue(width, points)
    for item in constraints[1:]:
        solver.addConstraint(item)
    times: list[float] = []
    while len(times) < 200 and sum(times) < 1:
        start = time.perf_counter()
        solver.suggestValue(width, points + RESIZE * (1 - len(times) % 2))
        solver.updateVariables()
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    system = json.loads(Path(sys.argv[1]).read_text())
    rows, ours = system["rows"], system["values"]
    variables = [kiwisolver.Variable() for _ in ours]
    constraints = [constraint(row, variables) for row in rows]
    print("{}", flush=True)
    times: list[float] = []
    while len(times) < 200 and sum(times) < 1:
        times.append(solve(constraints)[0])
    difference = max(abs(v.value() - value) for v, value in zip(variables, ours))
    print(
        json.dumps({"solve": min(times) * 1000, "difference": difference}), flush=True
    )
    seconds = resize(constraints, variables[int(rows[0][3])], rows[0][2])
    print(json.dumps({"resize": seconds * 1000}), flush=True)


if __name__ == "__main__":
    main()
