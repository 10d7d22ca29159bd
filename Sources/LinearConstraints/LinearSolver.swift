/// Solves one system after another, and keeps what it has learned.
///
/// When constants change, as when a window is dragged, or a few constraints come and go, the solver replays the
/// patterns of earlier optima, and solves only the parts that none fits. The solutions are those of
/// ``LinearSystem/solve(_:)``, up to rounding in the last digits. Use a solver from one task at a time.
public final class LinearSolver {
    /// A smaller system has too few parts that are alike, so its first solve takes it whole.
    private static var fewestRowsToShare: Int { 256 }
    /// After more changes, it is quicker to take the whole system apart again.
    private static var mostEditedRows: Int { 16 }

    /// The last system's rows as given and as checked.
    private var known: (rows: RowTable, context: SolutionContext)?
    private var replayer = Replayer()
    private var hadConflict = false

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
        let replays = known == nil ? system.rows.count >= Self.fewestRowsToShare : !hadConflict
        let context = try check(system)
        try meter.checkTime()
        if replays, options.strategy == .reduced, !context.problem.isBadlyScaled,
            let found = try replayer.solve(context, constants: system.rows.constants, meter: meter)
        {
            return Solution(
                found.values, conflicts: [], ties: found.mayHaveTie ? .unknown : .none, of: system,
                context: context, options: options, statistics: try meter.finish())
        }
        meter.statistics.replayedParts = 0
        var problem = context.problem
        (problem.constants, problem.precedence) = (system.rows.constants, system.rows.precedence)
        let strategy =
            options.strategy == .direct && !problem.defeatsSimplex ? SolverStrategy.direct : .reduced
        let outcome = try FullSolver(strategy: strategy, meter: meter).solve(problem)
        hadConflict = !outcome.conflicts.isEmpty
        return Solution(
            outcome.optimum.values, conflicts: try outcome.conflicts(namedBy: system.ledger, meter: meter),
            ties: outcome.optimum.face.map { .found($0) } ?? .none, of: system,
            context: hadConflict || outcome.optimum.isExact
                ? SolutionContext(outcome.problem, isExact: outcome.optimum.isExact) : context,
            options: options, statistics: try meter.finish())
    }

    private func check(_ system: LinearSystem) throws(SolverError) -> SolutionContext {
        let hasVariables =
            known?.context.problem.kinds.hasSameBytes(as: system.kinds) == true
            && known?.rows.precedence.ties.hasSameBytes(as: system.rows.precedence.ties) == true
        if hasVariables, known?.rows.hasStructure(of: system.rows) == true, let context = known?.context {
            try context.problem.checkConstants(of: system)
            return context
        }
        let changed =
            hasVariables ? known?.rows.rows(changedIn: system.rows, atMost: Self.mostEditedRows) : nil
        let problem = try CheckedSystem(system, edited: changed, since: known?.context.problem)
        if let changed { replayer.edit(rows: changed, to: problem) } else { replayer.restructure() }
        let context = SolutionContext(problem, isExact: false)
        known = (system.rows, context)
        return context
    }
}
