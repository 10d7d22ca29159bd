extension HingeProgram {
    private static var fewestTermsOfLongRow: Int { 128 }

    /// Subtracts one of the longest rows from each other one that nearly repeats it.
    ///
    /// Where two rules link the same neighbours of a chain, eliminating the positions writes the whole chain into
    /// both. Their difference is short, and one long row is much easier than two.
    mutating func shortenLongRows() {
        guard matrix.count > 1, matrix.variables.count > Self.fewestTermsOfLongRow else { return }
        let least = max(Self.fewestTermsOfLongRow, matrix.terms(of: matrix.longestRow).count * 7 / 8)
        let long = (0..<matrix.count).filter { matrix.terms(of: $0).count >= least }
        guard long.count > 1,
            let kept = long.min(by: { matrix.terms(of: $0).count < matrix.terms(of: $1).count })
        else { return }
        var (shortened, sum) = (SparseRows(), Accumulator(variables: variableCount))
        for row in long where row != kept {
            defer { sum.clear() }
            let terms = matrix.terms(of: row)
            for term in terms { sum.add(matrix.variable(term), matrix.coefficients[term]) }
            let middle = matrix.terms(of: kept).lowerBound + matrix.terms(of: kept).count / 2
            let factor = -sum.coefficient(of: matrix.variable(middle)) / matrix.coefficients[middle]
            for term in matrix.terms(of: kept) {
                sum.add(matrix.variable(term), factor * matrix.coefficients[term])
            }
            guard (1...terms.count / 8).contains(sum.terms.count { $0.coefficient != 0 }) else { continue }
            shortened.appendRows(shortened.count..<row, of: matrix)
            sum.write(to: &shortened)
            shortened.endRow()
            constants[row] += factor * constants[kept]
        }
        shortened.appendRows(shortened.count..<matrix.count, of: matrix)
        matrix = shortened
    }
}
