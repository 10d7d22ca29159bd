/// A system that has been checked, with its priorities turned into levels.
struct CheckedSystem: Sendable {
    static var requiredLevel: Int32 { -1 }
    /// The level of required rows that a conflict broke. The optional priorities follow from level 1.
    static var brokenLevel: Int32 { 0 }
    /// The largest size of a coefficient or a constant.
    static var largestNumber: Double { 1e15 }

    let kinds: [VariableKind]
    private(set) var matrix: SparseRows
    let relations: [Relation]
    var constants: [Double] = []
    let weights: RowWeights
    var levels: [Int32] = []
    /// The optional priorities, highest first. After an edit, some may be out of use.
    private(set) var priorities: [Double] = []
    let firmness: [UInt8]
    var precedence: Precedence
    /// The rows that had to be tidied.
    private var unusual: [Int] = []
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

    /// Checks a system. If it differs from an `earlier` one only in some rows and its constants, the others are known.
    init(_ system: LinearSystem, edited: [Int32]? = nil, since earlier: CheckedSystem? = nil)
        throws(SolverError)
    {
        let rows = system.rows
        let count = rows.relations.count
        guard rows.starts.count == count + 1, rows.priorities.count == count, rows.firmness.count == count,
            rows.starts[0] == 0, rows.starts[count] == rows.variables.count,
            rows.coefficients.count == rows.variables.count,
            edited != nil || (0..<count).allSatisfy({ rows.starts[$0] <= rows.starts[$0 + 1] })
        else { throw .invalid("the arrays of the row table do not match in length") }
        kinds = system.kinds
        relations = rows.relations
        (firmness, precedence, weights) = (rows.firmness, rows.precedence, rows.weights)
        matrix = SparseRows(starts: rows.starts, variables: rows.variables, coefficients: rows.coefficients)
        let edited = edited?.map(Int.init).filter { $0 < count }
        if let edited, let earlier {
            unusual = unusualRows(
                among: (earlier.unusual.filter { $0 < count && !edited.contains($0) } + edited).sorted())
        } else {
            unusual = unusualRows(among: 0..<count)
        }
        if !unusual.isEmpty { try tidy(rows: unusual, of: system) }
        isBadlyScaled =
            (!unusual.isEmpty && matrix.hasExtremeRows)
            || (count <= ExactSolver.mostRows && hasChain(reaching: Tolerance.steepness))
        try checkConstants(of: system)
        constants = rows.constants
        if let edited, let earlier, case let ranked = [1000] + earlier.priorities,
            edited.allSatisfy({ ranked.contains(rows.priorities[$0]) })
        {
            priorities = earlier.priorities
            levels.reserveCapacity(count)
            levels += earlier.levels.prefix(count)
            levels += repeatElement(0, count: count - levels.count)
            for row in edited {
                levels[row] =
                    priorities.firstIndex(of: rows.priorities[row]).map { Int32($0 + 1) }
                    ?? Self.requiredLevel
            }
        } else {
            try rank(rows.priorities, ledger: system.ledger)
        }
        if let row = weights.listed.firstIndex(where: { !RowWeights.allowed.contains($0) }) {
            throw .invalid(
                system.ledger.id(ofRow: row), "has the weight \(weights[row]); use a number from 0.001 to 1e6"
            )
        }
    }

    /// Some rows of a system, which `matrix` has rewritten in terms of some of its variables.
    init(rows: [Int32], variables: [Int32], of whole: CheckedSystem, matrix: SparseRows, constants: [Double])
    {
        (self.matrix, self.constants) = (matrix, constants)
        kinds = variables.map { whole.kinds[Int($0)] }
        relations = rows.map { whole.relations[Int($0)] }
        levels = rows.map { whole.levels[Int($0)] }
        firmness = rows.map { whole.firmness[Int($0)] }
        (priorities, precedence) = (whole.priorities, Precedence())
        weights = whole.weights.keeping(rows.lazy.map(Int.init))
        precedence.ties = variables.map { Int32(whole.precedence.tieRank(of: Int($0))) }
    }

    func checkConstants(of system: LinearSystem) throws(SolverError) {
        let constants = system.rows.constants
        guard constants.count == relations.count else {
            throw .invalid("the arrays of the row table do not match in length")
        }
        // Without branches, so that the compiler takes several rows at once.
        let faults = constants.reduce(0) { $0 | (abs($1) <= Self.largestNumber ? 0 : 1) }
        if faults != 0, let row = constants.firstIndex(where: { !(abs($0) <= Self.largestNumber) }) {
            throw .invalid(
                system.ledger.id(ofRow: row),
                "has the constant \(constants[row]); use a number from -1e15 to 1e15")
        }
    }

    @inline(__always)
    func isRequiredEquality(_ row: Int) -> Bool {
        levels[row] == Self.requiredLevel && relations[row] == .equal
    }

    var brokenRows: [Int] { levels.indices.filter { levels[$0] == Self.brokenLevel } }

    /// A row's left side less its constant.
    @inline(__always)
    func excess(ofRow row: Int, at values: [Double]) -> Double {
        matrix.sum(ofRow: row, at: values) - constants[row]
    }

    @inline(__always)
    func error(ofRow row: Int, at values: [Double]) -> Double {
        relations[row].error(excess: excess(ofRow: row, at: values))
    }

    /// Checks the terms of some rows, and rewrites them without repeated variables and zero coefficients.
    private mutating func tidy(rows: [Int], of system: LinearSystem) throws(SolverError) {
        var tidied = SparseRows()
        tidied.reserve(rows: matrix.count, terms: matrix.variables.count)
        var sum = Accumulator(variables: kinds.count)
        for row in rows {
            tidied.appendRows(tidied.count..<row, of: matrix)
            for term in matrix.terms(of: row) where matrix.coefficients[term] != 0 {
                let (variable, coefficient) = (matrix.variable(term), matrix.coefficients[term])
                guard kinds.indices.contains(variable) else {
                    throw .invalid(
                        system.ledger.id(ofRow: row),
                        "uses a variable of another system; add the variable to this one")
                }
                guard abs(coefficient) <= Self.largestNumber else {
                    throw .invalid(
                        system.ledger.id(ofRow: row),
                        "multiplies \(system.names[variable]) by \(coefficient); use a number from -1e15 to 1e15"
                    )
                }
                sum.add(variable, coefficient)
            }
            sum.write(to: &tidied)
            tidied.endRow()
            sum.clear()
        }
        tidied.appendRows(tidied.count..<matrix.count, of: matrix)
        matrix = tidied
    }

    /// The rows with a repeated or unknown variable, or a coefficient that is extreme, zero or no number.
    private func unusualRows(among rows: some Sequence<Int>) -> [Int] {
        var lastRows = [Int32](repeating: -1, count: kinds.count)
        var unusual: [Int] = []
        matrix.withPointers { matrix in
            lastRows.withUnsafeMutableBufferPointer { lastRows in
                for row in rows {
                    var isUsual = true
                    for term in matrix.terms(of: row) {
                        let variable = matrix.variable(term)
                        guard lastRows.indices.contains(variable), lastRows[variable] != row,
                            Tolerance.isMild(matrix.coefficients[term])
                        else {
                            isUsual = false
                            break
                        }
                        lastRows[variable] = Int32(truncatingIfNeeded: row)
                    }
                    if !isUsual { unusual.append(row) }
                }
            }
        }
        return unusual
    }

    private mutating func rank(_ rowPriorities: [Double], ledger: ConstraintLedger) throws(SolverError) {
        levels = [Int32](repeating: Self.requiredLevel, count: rowPriorities.count)
        let optional = [Int32](rowPriorities.indices) { rowPriorities[$0] != 1000 }
        if optional.isEmpty { return }
        var distinct: [Double] = []
        distinct.reserveCapacity(8)
        // A layout has few priorities, and a scan of so few is quicker than a bisection, whose branches are guesses.
        @inline(__always) func place(of priority: Double) -> Int {
            distinct.count > 16
                ? distinct.countLeading { $0 > priority }
                : distinct.reduce(0) { $0 &+ ($1 > priority ? 1 : 0) }
        }
        var lastInsertion = 0
        try levels.withUnsafeMutableBufferPointer { (levels) throws(SolverError) in
            for (done, row) in optional.enumerated() {
                let priority = rowPriorities[Int(row)]
                let index = place(of: priority)
                levels[Int(row)] = Int32(truncatingIfNeeded: index &+ 1)
                if index < distinct.count && distinct[index] == priority { continue }
                guard priority >= 1 && priority < 1000 else {
                    throw .invalid(
                        ledger.id(ofRow: Int(row)),
                        "has the priority \(priority); use a number from 1 to 1000")
                }
                distinct.insert(priority, at: index)
                lastInsertion = done
            }
            for row in optional[..<lastInsertion] {
                levels[Int(row)] = Int32(place(of: rowPriorities[Int(row)]) + 1)
            }
        }
        priorities = distinct
    }
}
