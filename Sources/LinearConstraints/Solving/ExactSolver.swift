/// Solves small problems in GLPK's rational arithmetic, where double precision is not to be trusted.
///
/// A system is badly scaled if its coefficients beyond 1e-3 and 1e3, one from each row, multiply to 1e6, or if a
/// chain of two-term rows does. Up to 300 rows of such a system are solved here. Doubles always decide which rows
/// conflict.
///
/// It works on the rows as they were given, since reductions round. Every method answers nil, or leaves the
/// values as they are, where it cannot help.
struct ExactSolver {
    /// The time grows with about the cube of this.
    static var mostRows: Int { 300 }

    /// GLPK picks its pivots by their nearest doubles, and stops without freeing its numbers if one underflows.
    static var steepest: Double { 1e200 }

    let problem: CheckedSystem
    let meter: Meter

    /// Nil if the problem is too large, or its required rows conflict.
    func solve() throws(SolverError) -> Optimum? {
        guard problem.matrix.count <= Self.mostRows else { return nil }
        let whole = DirectSolver(
            problem, rows: Array(0..<problem.matrix.count), variables: Array(problem.kinds.indices))
        return try solve(
            whole, replacing: Optimum(values: [Double](repeating: 0, count: problem.kinds.count)))
    }

    /// Solves again the small independent parts of a large problem that have an extreme coefficient.
    func sharpen(_ optimum: Optimum) throws(SolverError) -> Optimum {
        let matrix = problem.matrix
        guard problem.isBadlyScaled, matrix.count > Self.mostRows else { return optimum }
        let parts = Components(of: matrix, variables: problem.kinds.count)
        let extreme = matrix.coefficients.indices.filter { Tolerance.isExtreme(matrix.coefficients[$0]) }
        var (chosen, rows) = ([Int](), 0)
        let doubtful = Set(extreme.map { Int(parts.numbers[matrix.variable($0)]) }).sorted()
        for part in doubtful where rows + parts.rows.places(of: part).count <= Self.mostRows {
            chosen.append(part)
            rows += parts.rows.places(of: part).count
        }
        if chosen.isEmpty { return optimum }
        guard
            var sharpened = try solve(
                DirectSolver(problem, components: chosen, of: parts), replacing: optimum)
        else { return optimum }
        // A steep chain of mild multipliers in another part would leave the whole in doubt.
        var others = SparseRows()
        for part in 0..<parts.count where !chosen.contains(part) {
            for place in parts.rows.places(of: part) {
                others.appendRow(parts.rows.member(place), of: matrix)
            }
        }
        sharpened.isExact =
            chosen.count == doubtful.count
            && !others.hasChain(reaching: Tolerance.steepness, variables: problem.kinds.count)
        return sharpened
    }

    private func solve(_ program: DirectSolver, replacing optimum: Optimum) throws(SolverError) -> Optimum? {
        if problem.hasChain(reaching: Self.steepest) { return nil }
        do {
            var result = try program.solve(
                replacing: optimum, of: problem, knownFeasible: false, isExact: true, meter: meter)
            result.isExact = true
            return problem.verify(&result.values).isEmpty ? result : nil
        } catch {
            if error.isTimeLimit { throw error }
            return nil
        }
    }
}
