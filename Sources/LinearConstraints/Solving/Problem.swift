/// A system that has been checked, with its priorities turned into levels.
struct Problem: Sendable {
    static var requiredLevel: Int32 { -1 }
    /// The level of required rows that a conflict broke. The optional priorities follow from level 1.
    static var brokenLevel: Int32 { 0 }
    /// The largest size of a coefficient or a constant.
    static var largestNumber: Double { 1e15 }

    let kinds: [VariableKind]
    private(set) var matrix: SparseRows
    let relations: [Relation]
    private(set) var constants: [Double] = []
    var levels: [Int32] = []
    /// The optional priorities in use, highest first.
    private(set) var priorities: [Double] = []
    let firmness: [UInt8]
    /// Whether it has extreme coefficients or, if it is small, a steep chain of mild ones.
    private(set) var isBadlyScaled = false

    /// Whether a direct program would hide a trade-off from GLPK at the far end of a chain of multipliers.
    var defeatsSimplex: Bool {
        hasChain(reaching: matrix.count > ExactSolver.mostRows ? Tolerance.steepness : ExactSolver.steepest)
    }

    func hasChain(reaching factor: Double) -> Bool {
        matrix.hasChain(reaching: factor, variables: kinds.count)
    }

    var levelCount: Int { priorities.count + 1 }

    init(_ system: LinearSystem) throws(SolverError) {
        let rows = system.rows
        let count = rows.relations.count
        guard rows.starts.count == count + 1, rows.priorities.count == count, rows.firmness.count == count,
            rows.starts[0] == 0, rows.starts[count] == rows.variables.count,
            rows.coefficients.count == rows.variables.count,
            (0..<count).allSatisfy({ rows.starts[$0] <= rows.starts[$0 + 1] })
        else { throw .invalid("the arrays of the row table do not match in length") }
        kinds = system.kinds
        relations = rows.relations
        firmness = rows.firmness
        matrix = SparseRows(starts: rows.starts, variables: rows.variables, coefficients: rows.coefficients)
        if try !checkTerms(of: system) { combineTerms() }
        isBadlyScaled =
            matrix.hasExtremeRows
            || (count <= ExactSolver.mostRows && hasChain(reaching: Tolerance.steepness))
        try setConstants(rows.constants)
        try rank(rows.priorities)
    }

    mutating func setConstants(_ constants: [Double]) throws(SolverError) {
        guard constants.count == relations.count else {
            throw .invalid("the arrays of the row table do not match in length")
        }
        if let row = constants.firstIndex(where: { !(abs($0) <= Self.largestNumber) }) {
            throw .invalid(row: row, "has the constant \(constants[row]); use a number from -1e15 to 1e15")
        }
        self.constants = constants
    }

    @inline(__always)
    func isRequiredEquality(_ row: Int) -> Bool {
        levels[row] == Self.requiredLevel && relations[row] == .equal
    }

    func error(ofRow row: Int, at values: [Double]) -> Double {
        relations[row].error(excess: matrix.sum(ofRow: row, at: values) - constants[row])
    }

    /// Rounds slightly negative lengths to zero, and returns the variables at fault.
    ///
    /// Those are the ones that are not finite, lengths that are clearly negative, and one from each required
    /// row that fails, or -1 if that row is empty.
    func verify(_ values: inout [Double]) -> [Int] {
        let largest = values.reduce(0) { max($0, abs($1)) }
        let allowance = Tolerance.verification(largestValue: largest)
        var faulty: [Int] = []
        for variable in values.indices {
            let value = values[variable]
            if !value.isFinite {
                faulty.append(variable)
            } else if value == 0 || (value < 0 && kinds[variable] == .length) {
                if value < -allowance { faulty.append(variable) }
                values[variable] = 0
            }
        }
        for row in 0..<matrix.count where levels[row] == Self.requiredLevel {
            let excess = error(ofRow: row, at: values) - allowance
            if excess <= 0 || excess <= Tolerance.verifiedShare * matrix.magnitude(ofRow: row, at: values) {
                continue
            }
            faulty.append(matrix.terms(of: row).first.map(matrix.variable) ?? -1)
        }
        return faulty
    }

    /// Returns whether the rows are free of repeated variables and zero coefficients.
    private func checkTerms(of system: LinearSystem) throws(SolverError) -> Bool {
        var lastRows = [Int32](repeating: -1, count: kinds.count)
        var isTidy = true
        for row in 0..<matrix.count {
            for term in matrix.terms(of: row) {
                let coefficient = matrix.coefficients[term]
                let variable = matrix.variable(term)
                if coefficient == 0 {
                    isTidy = false
                    continue
                }
                guard variable >= 0 && variable < lastRows.count else {
                    throw .invalid(
                        row: row, "uses a variable of another system; add the variable to this one")
                }
                guard abs(coefficient) <= Self.largestNumber else {
                    let name = system.name(at: variable)
                    throw .invalid(
                        row: row, "multiplies \(name) by \(coefficient); use a number from -1e15 to 1e15")
                }
                if lastRows[variable] == row { isTidy = false }
                lastRows[variable] = Int32(truncatingIfNeeded: row)
            }
        }
        return isTidy
    }

    private mutating func combineTerms() {
        var combined = SparseRows()
        combined.reserve(rows: matrix.count, terms: matrix.variables.count)
        var sum = Accumulator(variables: kinds.count)
        for row in 0..<matrix.count {
            for term in matrix.terms(of: row) where matrix.coefficients[term] != 0 {
                sum.add(matrix.variable(term), matrix.coefficients[term])
            }
            sum.write(to: &combined)
            combined.endRow()
            sum.clear()
        }
        matrix = combined
    }

    private mutating func rank(_ rowPriorities: [Double]) throws(SolverError) {
        var distinct: [Double] = []
        func place(of priority: Double) -> Int {
            var (low, high) = (0, distinct.count)
            while low < high {
                let middle = (low + high) / 2
                if distinct[middle] > priority { low = middle + 1 } else { high = middle }
            }
            return low
        }
        for (row, priority) in rowPriorities.enumerated() where priority != 1000 {
            guard priority >= 1 && priority < 1000 else {
                throw .invalid(row: row, "has the priority \(priority); use a number from 1 to 1000")
            }
            let index = place(of: priority)
            if index == distinct.count || distinct[index] != priority { distinct.insert(priority, at: index) }
        }
        levels = rowPriorities.map { $0 == 1000 ? Self.requiredLevel : Int32(place(of: $0) + 1) }
        priorities = distinct
    }
}
