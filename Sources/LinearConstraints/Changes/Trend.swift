/// How a solution moves as a constant starts to grow.
///
/// For every `t` strictly between 0 and `reach`, the system with the constant raised by `t` has the
/// solution `values + t * slopes`, and the same broken constraints.
struct Trend: Sendable {
    /// By variable number. They are the solution's own, unless a change of the broken constraints makes them jump.
    let values: [Double]
    /// By variable number.
    let slopes: [Double]
    /// Greater than zero, and infinite if the slopes hold for ever. The next trend may have the same slopes.
    let reach: Double
    /// The constraints that are broken meanwhile, in order.
    let broken: [ConstraintID]
}

extension Solution {
    /// The trend as a constraint's constant grows.
    ///
    /// It costs less than a solve, or a few solves at a breakpoint. A piece shorter than 1e-5 may be passed over.
    func trend(by constraint: ConstraintID) throws(SolverError) -> Trend {
        guard ledger.hasIssued(constraint) else {
            throw .invalid(constraint, "is another system's; use one of the system that was solved")
        }
        guard let row = row(of: constraint) else {
            return Trend(
                values: values, slopes: values.map { _ in 0 }, reach: .infinity,
                broken: conflicts.map(\.broken))
        }
        let search = TrendSearch(
            start: problem, rates: constants.indices.map { $0 == row ? 1 : 0 },
            meter: Meter(timeLimit: context.options.timeLimit))
        let found = try search.run(
            values: values, conflicts: conflicts.map { $0.constraints.compactMap(ledger.row) })
        return Trend(
            values: found.values, slopes: found.slopes.map { $0 + 0 }, reach: found.reach,
            broken: found.brokenRows.map(ledger.id))
    }
}

/// Finds the piece that begins at a solution. The largest rate is 1.
private struct TrendSearch {
    typealias Found = (values: [Double], slopes: [Double], reach: Double, brokenRows: [Int])

    /// Irregular, so that a probe seldom lands on a breakpoint of round numbers.
    private static var firstProbe: Double { 0.061_803 }
    private static var nearestProbe: Double { 1e-5 }

    let start: CheckedSystem
    let rates: [Double]
    let meter: Meter

    /// At a breakpoint the pattern does not tell which way the values go. The system is then solved a little
    /// further on, at a probe, and the probe comes nearer until its piece reaches back to the start.
    func run(values: [Double], conflicts: [[Int]]) throws(SolverError) -> Found {
        if let (slopes, span) = try piece(of: start, at: values, conflicts: conflicts), span.high > 0 {
            return (values, slopes, span.high, start.brokenRows)
        }
        var problem = start
        for row in start.brokenRows { problem.levels[row] = CheckedSystem.requiredLevel }
        let solver = FullSolver(strategy: .reduced, reduction: Reduction(problem), meter: meter)
        var distance = Self.firstProbe
        while true {
            problem.constants = zip(start.constants, rates).map { $0 + distance * $1 }
            let probe = try solver.solve(problem)
            let (reached, broken) = (probe.optimum.values, probe.problem.brokenRows)
            let found = try piece(of: probe.problem, at: reached, conflicts: probe.conflicts.map(\.rows))
            let uncovered = distance + (found?.span.low ?? 0)
            let isLast = distance <= Self.nearestProbe
            if let (slopes, span) = found, span.high > 0, isLast || uncovered <= Self.nearestProbe / 10 {
                let jumps = broken != start.brokenRows
                let before = jumps ? zip(reached, slopes).map { $0 - distance * $1 } : values
                return (before, slopes, distance + span.high, broken)
            }
            // Rounding hides the pattern, so the difference has to serve.
            if isLast { return (values, zip(reached, values).map { ($0 - $1) / distance }, distance, broken) }
            distance = max(Self.nearestProbe, 0.381_966 * uncovered)
        }
    }

    /// The slopes at an optimum, and the span over which its pattern and each of its conflicts last.
    private func piece(of problem: CheckedSystem, at values: [Double], conflicts: [[Int]]) throws(SolverError)
        -> (slopes: [Double], span: Span)?
    {
        guard let piece = try Piece(of: problem, at: values, rates: rates, meter: meter) else { return nil }
        var span = piece.span
        for rows in conflicts where rows.contains(where: { rates[$0] != 0 }) {
            guard let proof = try ConflictingRows.find(among: rows, in: problem, meter: meter) else {
                return nil
            }
            let growth = -proof.factors.reduce(0) { $0 + $1.factor * rates[$1.row] }
            span.narrow(to: Noise(values: values).span(keepingSignOf: proof.gap, slope: growth))
        }
        return (piece.slopes, span)
    }
}
