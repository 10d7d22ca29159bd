/// The `direct` strategy: one linear program with a row for each constraint, and no reduction.
///
/// The columns are the variables, then an error column for each side on which an optional row can fail,
/// then a negated copy of each position, which stays at zero until the tie rule needs absolute values.
struct DirectSolver {
    private var program = GLPKInput()
    /// The error columns of each level.
    private var stages: [[Cost]]
    /// The system's variable in each of the first columns.
    private let variables: [Int]
    private var negatedColumns: [(position: Int, negated: Int)] = []

    init(_ problem: CheckedSystem, rows: [Int], variables: [Int]) {
        self.variables = variables
        stages = [[Cost]](repeating: [], count: problem.levelCount)
        var selected = SparseRows()
        for row in rows {
            selected.appendRow(row, of: problem.matrix)
            let relation = problem.relations[row]
            program.rowLower.append(relation == .lessThanOrEqual ? -.infinity : problem.constants[row])
            program.rowUpper.append(relation == .greaterThanOrEqual ? .infinity : problem.constants[row])
        }
        let columns = selected.transposed(columns: problem.kinds.count)
        func appendColumn(of variable: Int, sign: Double, lower: Double, upper: Double) {
            for term in columns.terms(of: variable) {
                program.columns.append(columns.variable(term), sign * columns.coefficients[term])
            }
            program.endColumn(lower: lower, upper: upper)
        }
        for variable in variables {
            let lower = problem.kinds[variable] == .length ? 0 : -Double.infinity
            appendColumn(of: variable, sign: 1, lower: lower, upper: .infinity)
        }
        for (place, row) in rows.enumerated() where problem.levels[row] != CheckedSystem.requiredLevel {
            for (sign, harmless) in [(-1.0, Relation.greaterThanOrEqual), (1, .lessThanOrEqual)]
            where problem.relations[row] != harmless {
                stages[Int(problem.levels[row])].append((program.columns.count, problem.weights[row]))
                program.columns.append(place, sign)
                program.endColumn(lower: 0, upper: .infinity)
            }
        }
        for (column, variable) in variables.enumerated() where problem.kinds[variable] == .position {
            negatedColumns.append((column, program.columns.count))
            appendColumn(of: variable, sign: -1, lower: 0, upper: 0)
        }
    }

    init(_ problem: CheckedSystem, components: [Int], of parts: Components) {
        self.init(
            problem, rows: components.flatMap { parts.rows.places(of: $0).map(parts.rows.member) },
            variables: components.flatMap { parts.variables.places(of: $0).map(parts.variables.member) })
    }

    static func solve(_ problem: CheckedSystem, knownFeasible: Bool, meter: Meter) throws(SolverError)
        -> Optimum
    {
        let whole = DirectSolver(
            problem, rows: Array(0..<problem.matrix.count), variables: Array(problem.kinds.indices))
        let empty = Optimum(values: [Double](repeating: 0, count: problem.kinds.count))
        return try whole.solve(
            replacing: empty, of: problem, knownFeasible: knownFeasible, meter: meter)
    }

    /// Solves again the independent parts of the problem that hold the `faulty` variables.
    static func repair(
        _ optimum: Optimum, of problem: CheckedSystem, around faulty: [Int], meter: Meter
    ) throws(SolverError) -> Optimum {
        let parts = Components(of: problem.matrix, variables: problem.kinds.count)
        let chosen = Set(faulty.filter { $0 >= 0 }.map { Int(parts.numbers[$0]) }).filter { $0 >= 0 }.sorted()
        let part = DirectSolver(problem, components: chosen, of: parts)
        return try part.solve(replacing: optimum, of: problem, knownFeasible: true, meter: meter)
    }

    func solve(
        replacing optimum: Optimum, of problem: CheckedSystem, knownFeasible: Bool, isExact: Bool = false,
        meter: Meter
    ) throws(SolverError) -> Optimum {
        let glpk = try GLPKProblem(program, knownFeasible: knownFeasible, isExact: isExact, meter: meter)
        defer { glpk.close() }
        try glpk.useTriangularBasis()
        try glpk.minimize([], by: .primal)
        for costs in stages where !costs.isEmpty { try glpk.keepOptimal(costs) }

        let narrowed = glpk.program
        let hasTie = glpk.hasFreedom
        if hasTie {
            let lengths = variables.indices.filter { problem.kinds[variables[$0]] == .length }
            try glpk.keepOptimal(
                lengths.map { ($0, TieRule.weight(of: variables[$0], in: problem.precedence)) })
            var costs: [Cost] = []
            for (position, negated) in negatedColumns {
                for column in [position, negated] {
                    glpk.setBounds(ofColumn: column, lower: 0, upper: .infinity)
                    costs.append((column, TieRule.weight(of: variables[position], in: problem.precedence)))
                }
            }
            try glpk.minimize(costs, by: .primal)
        }
        var point = (0..<program.columns.count).map(glpk.value)
        for (position, negated) in negatedColumns {
            point[position] -= point[negated]
            point[negated] = 0
        }

        var result = optimum
        for (column, variable) in variables.enumerated() {
            result.values[variable] = point[column]
            result.face?.roots[variable] = -1
        }
        if hasTie { record(narrowed, at: point, in: &result) }
        return result
    }

    /// Adds the narrowed program to the optimum's face, with a slack variable for each row.
    private func record(_ narrowed: GLPKInput, at point: [Double], in optimum: inout Optimum) {
        let count = optimum.values.count
        var face =
            optimum.face
            ?? OptimalFace(
                program: HingeProgram(), point: [], roots: [Int32](repeating: -1, count: count),
                scales: [Double](repeating: 1, count: count))
        let first = face.point.count
        for (column, variable) in variables.enumerated() {
            face.roots[variable] = Int32(first + column)
            face.scales[variable] = 1
        }
        face.program.lower += narrowed.lower + narrowed.rowLower
        face.program.upper += narrowed.upper + narrowed.rowUpper
        face.point += point
        let rows = narrowed.columns.transposed(columns: narrowed.rowLower.count)
        for row in 0..<rows.count {
            for term in rows.terms(of: row) {
                face.program.matrix.append(first + rows.variable(term), rows.coefficients[term])
            }
            face.program.matrix.append(face.point.count, -1)
            face.program.endRow(constant: 0)
            face.point.append(rows.sum(ofRow: row, at: point))
        }
        optimum.face = face
    }
}
