/// A matrix stored row by row. No row repeats a variable or has a zero coefficient.
struct SparseRows: Sendable {
    /// A variable in this many rows is a *hub*, such as the step between the views of a stack.
    static var fewestRowsOfHub: Int { 65 }

    var starts: [Int32] = [0]
    var variables: [Int32] = []
    var coefficients: [Double] = []

    var count: Int { starts.count - 1 }

    /// The positions of a row's terms in `variables` and `coefficients`.
    @inline(__always)
    func terms(of row: Int) -> Range<Int> { Int(starts[row])..<Int(starts[row + 1]) }

    @inline(__always)
    func variable(_ term: Int) -> Int { Int(variables[term]) }

    /// The first of the rows with the most terms. There must be a row.
    var longestRow: Int { (0..<count).reduce(0) { terms(of: $1).count > terms(of: $0).count ? $1 : $0 } }

    /// The variable in the most rows, if it is a hub.
    func hub(among count: Int) -> Int? {
        guard self.count >= Self.fewestRowsOfHub else { return nil }
        var uses = [Int](repeating: 0, count: count)
        for variable in variables { uses[Int(variable)] += 1 }
        return uses.max().flatMap { $0 >= Self.fewestRowsOfHub ? uses.firstIndex(of: $0) : nil }
    }

    mutating func reserve(rows: Int, terms: Int) {
        starts.reserveCapacity(rows + 1)
        variables.reserveCapacity(terms)
        coefficients.reserveCapacity(terms)
    }

    /// Adds a term to the row being written.
    @inline(__always)
    mutating func append(_ variable: Int, _ coefficient: Double) {
        variables.append(Int32(variable))
        coefficients.append(coefficient)
    }

    @inline(__always)
    mutating func endRow() { starts.append(Int32(variables.count)) }

    @inline(__always)
    mutating func appendRow(_ row: Int, of other: SparseRows) {
        for term in other.terms(of: row) { append(other.variable(term), other.coefficients[term]) }
        endRow()
    }

    mutating func appendRows(_ rows: Range<Int>, of other: SparseRows) {
        let terms = Int(other.starts[rows.lowerBound])..<Int(other.starts[rows.upperBound])
        let shift = Int32(variables.count - terms.lowerBound)
        variables += other.variables[terms]
        coefficients += other.coefficients[terms]
        starts += rows.lazy.map { other.starts[$0 + 1] + shift }
    }

    @inline(__always)
    func sum(ofRow row: Int, at values: [Double]) -> Double {
        var sum = 0.0
        for term in terms(of: row) { sum += coefficients[term] * values[variable(term)] }
        return sum
    }

    /// The summed size of a row's terms, which bounds their rounding error. A value counts as 1 at least.
    func magnitude(ofRow row: Int, at values: [Double]) -> Double {
        var sum = 0.0
        for term in terms(of: row) { sum += abs(coefficients[term]) * max(abs(values[variable(term)]), 1) }
        return sum
    }

    /// The matrix stored column by column.
    func transposed(columns: Int) -> SparseRows {
        var ends = [Int32](repeating: 0, count: columns + 1)
        for variable in variables { ends[Int(variable)] += 1 }
        for column in 0..<columns { ends[column + 1] += ends[column] }
        var rows = variables
        var values = coefficients
        for row in (0..<count).reversed() {
            for term in terms(of: row) {
                ends[variable(term)] -= 1
                let place = Int(ends[variable(term)])
                rows[place] = Int32(row)
                values[place] = coefficients[term]
            }
        }
        return SparseRows(starts: ends, variables: rows, coefficients: values)
    }
}

/// A row that is solved for one of its variables.
struct Pivot {
    let row: Int32
    /// The position of that variable's term in the matrix.
    let term: Int32

    init(row: Int, term: Int) {
        self.row = Int32(row)
        self.term = Int32(term)
    }
}

extension SparseRows {
    /// Sets a pivot's variable so that its row sums to `constant`.
    @inline(__always)
    func solve(_ pivot: Pivot, constant: Double, in values: inout [Double]) {
        var rest = constant
        for term in terms(of: Int(pivot.row)) where term != pivot.term {
            rest -= coefficients[term] * values[variable(term)]
        }
        values[variable(Int(pivot.term))] = rest / coefficients[Int(pivot.term)]
    }
}
