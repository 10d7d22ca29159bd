"""Time HiGHS on our rows: one thread, a stage for each priority, and only its `run` calls."""

import math
from collections import defaultdict

import highspy
import numpy
from timing import REQUIRED, Clock, Figures, System, fastest, limited


class Stages:
    """One program, with a column for each side on which an optional row can fail."""

    def __init__(self, system: System) -> None:
        self.solver = highspy.Highs()  # type: ignore[no-untyped-call]
        self.solver.setOptionValue("output_flag", False)
        self.solver.setOptionValue("threads", 1)
        self.errors: dict[float, list[int]] = defaultdict(list)
        for _ in system.values:
            self.solver.addVar(-math.inf, math.inf)
        for row in system.rows:
            terms: dict[int, float] = defaultdict(float)
            for index, factor in row.terms:
                terms[index] += factor
            for side in (-1, 1):
                if row.priority != REQUIRED and row.relation != -side:
                    self.errors[row.priority].append(self.solver.getNumCol())
                    terms[self.solver.getNumCol()] = side
                    self.solver.addVar(0, math.inf)
            lower = -math.inf if row.relation < 0 else row.constant
            self.add_row(terms, lower, math.inf if row.relation > 0 else row.constant)

    def add_row(self, terms: dict[int, float], lower: float, upper: float) -> None:
        columns = numpy.array(list(terms), dtype=numpy.int32)
        factors = numpy.array(list(terms.values()), dtype=numpy.float64)
        self.solver.addRow(lower, upper, len(terms), columns, factors)

    def run(self) -> float:
        """Minimises each priority's error, and then bounds it. Returns the milliseconds."""
        milliseconds = 0.0
        for priority in sorted(self.errors, reverse=True) or [REQUIRED]:
            for column in self.errors[priority]:
                self.solver.changeColCost(column, 1)
            clock = Clock()
            self.solver.run()
            milliseconds += clock.read()
            self.values = list(self.solver.getSolution().col_value)
            self.is_optimal = (
                self.solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
            )
            least = self.solver.getObjectiveValue()
            self.add_row(dict.fromkeys(self.errors[priority], 1), 0, least + 1e-6)
            for column in self.errors[priority]:
                self.solver.changeColCost(column, 0)
        return milliseconds


def measure(system: System, cap: float) -> Figures:
    stages = Stages(system)
    with limited(cap):
        first = stages.run()
    if not stages.is_optimal:
        return {}
    solve = min(first, fastest(lambda: Stages(system).run()))
    return {"solve": solve, "difference": system.difference(stages.values)}
