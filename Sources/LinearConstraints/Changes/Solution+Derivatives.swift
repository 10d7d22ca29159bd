/// How fast every variable changes as one constant grows.
public struct Derivatives: Sendable {
    package let slopes: [Double]

    /// The rate of a variable or an expression. It is NaN for a variable that the solved system did not have.
    public subscript(operand: some LinearOperand) -> Double {
        operand.linearExpression.terms.reduce(0) { sum, term in
            let index = Int(term.variable.index)
            return sum + term.coefficient * (slopes.indices.contains(index) ? slopes[index] : .nan)
        }
    }
}

extension Solution {
    /// How fast every variable changes as a constraint's constant grows.
    ///
    /// Values are piecewise linear in a constant. At a breakpoint these are the slopes of the piece to the right.
    /// If any growth starts a conflict, they are those with the conflict's last member broken. They are 0 by a removed
    /// constraint.
    ///
    /// - Throws: If the constraint is another system's, or as ``LinearSystem/solve(_:)`` does.
    /// - Complexity: About a solve, or a few at a breakpoint.
    public func derivatives(by constraint: ConstraintID) throws(SolverError) -> Derivatives {
        Derivatives(slopes: try trend(by: constraint).slopes)
    }

    /// One of ``derivatives(by:)``.
    public func derivative(of operand: some LinearOperand, by constraint: ConstraintID) throws(SolverError)
        -> Double
    {
        try derivatives(by: constraint)[operand]
    }

    /// ``derivative(of:by:)`` by each of many constraints, in their order.
    ///
    /// - Complexity: A few solves, and a few more for each constraint whose growth starts a conflict or a tie.
    public func gradient(of operand: some LinearOperand, by constraints: [ConstraintID]) throws(SolverError)
        -> [Double]
    {
        let rows = try constraints.map(requireRow)
        var slopes = try gradients(of: [operand.linearExpression], byRows: rows.compactMap { $0 })[0][...]
        return rows.map { $0 == nil ? 0 : slopes.removeFirst() }
    }

    package func gradients(of expressions: [LinearExpression], byRows rows: [Int]) throws(SolverError)
        -> [[Double]]
    {
        guard !expressions.contains(where: { self[$0].isNaN }) else {
            return expressions.map { _ in rows.map { _ in .nan } }
        }
        let sums = expressions.map { expression in
            expression.terms.reduce(into: values.map { _ in 0.0 }) {
                $0[Int($1.variable.index)] += $1.coefficient
            }
        }
        return try Gradient(search: trendSearch, sums: sums, meter: Meter(timeLimit: options.timeLimit))
            .slopes(by: rows)
    }

    /// How fast the summed, weighted error at each priority grows as a constraint's constant does.
    ///
    /// Every optional priority in use has an entry, and ``Priority/required`` has that of the broken constraints.
    /// At a breakpoint these are the prices of the piece to the right, as in ``derivatives(by:)``.
    ///
    /// - Throws: If the constraint is another system's, or as ``LinearSystem/solve(_:)`` does.
    public func shadowPrices(of constraint: ConstraintID) throws(SolverError) -> [Priority: Double] {
        let (trend, problem, changing) = (try trend(by: constraint), problem, row(of: constraint))
        let (broken, noise) = (Set(trend.brokenRows), Noise.distance(among: trend.values))
        var prices: [Priority: Double] = [.required: 0]
        for row in constants.indices {
            let level = broken.contains(row) ? CheckedSystem.brokenLevel : problem.levels[row]
            guard level > CheckedSystem.brokenLevel || broken.contains(row) else { continue }
            let priority =
                level > CheckedSystem.brokenLevel ? Priority(problem.priorities[Int(level) - 1]) : .required
            let slope = problem.matrix.sum(ofRow: row, at: trend.slopes) - (row == changing ? 1 : 0)
            let excess = problem.excess(ofRow: row, at: trend.values)
            // A tight row goes to the side of its slope.
            let side = abs(excess) > noise ? excess : slope
            let isPriced =
                abs(slope) > Tolerance.cancellation && problem.relations[row].error(excess: side) > 0
            prices[priority, default: 0] += isPriced ? problem.weights[row] * (side > 0 ? slope : -slope) : 0
        }
        return prices
    }

    private var trendSearch: TrendSearch { TrendSearch(problem, at: values, mayHaveTie: ties.mayExist) }

    /// The row of a constraint, or nil if it was removed.
    private func requireRow(of constraint: ConstraintID) throws(SolverError) -> Int? {
        guard ledger.hasIssued(constraint) else {
            throw .invalid(constraint, "is another system's; use one of the system that was solved")
        }
        return row(of: constraint)
    }

    private func trend(by constraint: ConstraintID) throws(SolverError) -> Trend {
        guard let row = try requireRow(of: constraint) else {
            return Trend(
                values: values, slopes: values.map { _ in 0 }, brokenRows: problem.brokenRows,
                mayHaveTie: ties.mayExist)
        }
        return try trendSearch.trend(by: row, meter: Meter(timeLimit: options.timeLimit))
    }
}
