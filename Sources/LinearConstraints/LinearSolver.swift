/// Solves one system after another, and keeps its work while only constants change.
///
/// When one constant is set, or the constants change the same way twice running, as when a window is dragged, the solver moves the
/// values along their slopes, and solves only the parts that pass a breakpoint. The solutions are those of
/// ``LinearSystem/solve(_:)``, up to rounding in the last digits. Use a solver from one task at a time.
public final class LinearSolver {
    /// The last system's rows as given and as checked.
    private var known: (rows: RowTable, problem: CheckedSystem)?
    private var reduction: Reduction?
    /// The last solution of those rows, if it can start a drag, and the constants of the solve before it.
    private var last: Solution?
    private var earlierConstants: [Double] = []
    private var drag: Drag?

    /// Creates a solver that remembers nothing yet.
    public init() {}

    /// Solves a system, which need not resemble the previous one.
    public func solve(
        _ system: LinearSystem, options: SolverOptions = SolverOptions()
    ) throws(SolverError) -> Solution {
        if let limit = options.timeLimit, !(limit >= 0) {
            throw .invalid("the time limit is \(limit); give a number of seconds that is not negative")
        }
        let meter = Meter(timeLimit: options.timeLimit)
        meter.statistics.variables = system.kinds.count
        meter.statistics.rows = system.rows.count - system.blankRows.count
        let isKnown = hasStructure(of: system)
        if isKnown, options.strategy == .reduced, let solution = try follow(system, options, meter: meter) {
            return solution
        }
        earlierConstants = isKnown ? drag?.constants ?? last?.constants ?? [] : []
        (last, drag) = (nil, nil)

        let problem = try check(system, isKnown: isKnown)
        let strategy =
            options.strategy == .direct && !problem.defeatsSimplex ? SolverStrategy.direct : .reduced
        meter.statistics.reusedReduction = strategy == .reduced && reduction != nil
        if strategy == .reduced && reduction == nil { reduction = Reduction(problem) }
        try meter.checkTime()
        let outcome = try FullSolver(strategy: strategy, reduction: reduction, meter: meter).solve(problem)
        let context = SolutionContext(
            outcome.problem, face: .found(outcome.optimum.face), options: options,
            isExact: outcome.optimum.isExact)
        let solution = Solution(
            outcome.optimum.values, conflicts: outcome.conflicts(namedBy: system.ledger), of: system,
            context: context, statistics: try meter.finish())
        if solution.conflicts.isEmpty && !problem.isBadlyScaled { last = solution }
        return solution
    }

    private func hasStructure(of system: LinearSystem) -> Bool {
        known?.rows.hasStructure(of: system.rows) == true
            && known?.problem.kinds.hasSameBytes(as: system.kinds) == true
    }

    private func check(_ system: LinearSystem, isKnown: Bool) throws(SolverError) -> CheckedSystem {
        if isKnown, var problem = known?.problem {
            try problem.setConstants(of: system)
            problem.precedence = system.rows.precedence
            return problem
        }
        let problem = try CheckedSystem(system)
        (known, reduction) = ((system.rows, problem), nil)
        return problem
    }

    /// Continues a drag or starts one. Nil means that the system takes a full solve.
    private func follow(_ system: LinearSystem, _ options: SolverOptions, meter: Meter) throws(SolverError)
        -> Solution?
    {
        if drag == nil, let last, let reduction,
            let line = ConstantLine(through: earlierConstants, last.constants, system.rows.constants)
                ?? system.lastSetRow.flatMap({
                    ConstantLine(from: last.constants, changing: $0, to: system.rows.constants)
                })
        {
            drag = try Drag(from: last, along: line, reduction: reduction, meter: meter)
        }
        guard let drag, drag.context.options == options,
            drag.context.problem.precedence.ties == system.rows.precedence.ties,
            let values = try drag.move(to: system.rows.constants, meter: meter)
        else { return nil }
        meter.statistics.reusedReduction = true
        return Solution(
            values, conflicts: [], of: system, context: drag.context, statistics: try meter.finish())
    }
}
