extension Solution {
    /// How fast a variable or an expression changes as a constraint's constant grows.
    ///
    /// Values are piecewise linear in a constant. At a breakpoint this is the slope of the piece to the right.
    /// If any growth starts a conflict, it is the slope with the conflict's last member broken. It is NaN for a
    /// variable that the solved system did not have, and 0 by a removed constraint.
    ///
    /// - Throws: If the constraint is another system's, or as ``LinearSystem/solve(_:)`` does.
    /// - Complexity: Less than a solve, or a few solves at a breakpoint.
    public func derivative(of operand: some LinearOperand, by constraint: ConstraintID) throws(SolverError)
        -> Double
    {
        let slopes = try trend(by: constraint).slopes
        return operand.linearExpression.terms.reduce(0) { sum, term in
            let index = Int(term.variable.index)
            return sum + term.coefficient * (slopes.indices.contains(index) ? slopes[index] : .nan)
        }
    }

    /// How fast the summed, weighted error at each priority grows as a constraint's constant does.
    ///
    /// Every optional priority in use has an entry, and ``Priority/required`` has that of the broken constraints.
    /// At a breakpoint these are the prices of the piece to the right, as in ``derivative(of:by:)``.
    ///
    /// - Throws: If the constraint is another system's, or as ``LinearSystem/solve(_:)`` does.
    public func shadowPrices(of constraint: ConstraintID) throws(SolverError) -> [Priority: Double] {
        let (trend, problem) = (try trend(by: constraint), problem)
        let changing = row(of: constraint)
        let broken = Set(trend.broken.compactMap(ledger.row))
        // Inside the piece, no row changes sides.
        let inside = min(trend.reach / 2, 1)
        var prices = [Double](repeating: 0, count: problem.levelCount)
        for row in constants.indices {
            let level = broken.contains(row) ? CheckedSystem.brokenLevel : problem.levels[row]
            guard level > CheckedSystem.brokenLevel || broken.contains(row) else { continue }
            let slope = problem.matrix.sum(ofRow: row, at: trend.slopes) - (row == changing ? 1 : 0)
            let excess = problem.excess(ofRow: row, at: trend.values) + inside * slope
            guard abs(slope) > Tolerance.cancellation, problem.relations[row].error(excess: excess) > 0 else {
                continue
            }
            prices[Int(level)] += problem.weights[row] * (excess > 0 ? slope : -slope)
        }
        return Dictionary(
            uniqueKeysWithValues: zip([.required] + problem.priorities.map { Priority($0) }, prices))
    }
}
