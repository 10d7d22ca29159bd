import Pantograph

/// Times the solver alone on a layout's rows, through its public API.
struct EditMeasurement {
    /// A drag widens the root by this many steps of this many points.
    static let drag = (steps: 200, points: 0.2)
    static let pairs = 100_000

    private let unknowns: [(name: String, isNonNegative: Bool)]
    /// Each row's terms name its variables by their places in `unknowns`. The first row fixes the root's width.
    private let rows: [(terms: [(place: Int, coefficient: Double)], row: LinearRow)]

    init(_ system: LinearSystem) {
        let variables = system.variables
        let places = Dictionary(uniqueKeysWithValues: zip(variables, variables.indices))
        unknowns = variables.map { (system.name(of: $0) ?? "", system.isNonNegative($0)) }
        rows = system.constraints().map { row in (row.terms.map { (places[$0] ?? 0, $1) }, row) }
    }

    /// The figures, in milliseconds.
    func run() throws -> [(String, Double)] {
        let (building, (system, variables)) = try fastest { build() }
        let width = system.constraints()[0]
        let dragging = try fastest(
            after: {
                let solver = LinearSolver()
                _ = try solver.solve(system)
                return (solver: solver, system: system)
            },
            { state in
                for step in 1...Self.drag.steps {
                    state.system.setConstant(width.constant + Double(step) * Self.drag.points, of: width.id)
                    _ = try state.solver.solve(state.system)
                }
            })
        // Each constraint outlives the next one's adding, so it is never the last row that goes.
        let (pairing, edited) = try fastest(after: { system }) { system in
            var previous = system.add(variables[0] <= 1e6)
            for pair in 1..<Self.pairs {
                let next = system.add(variables[pair % variables.count] <= 1e6)
                system.remove(previous)
                previous = next
            }
            system.remove(previous)
            return system
        }
        return [
            ("build", building), ("solve", try fastest { try system.solve() }.milliseconds),
            ("drag", dragging.milliseconds), ("pairs", pairing),
            ("solveAfterPairs", try fastest { try edited.solve() }.milliseconds),
        ]
    }

    private func build() -> (LinearSystem, [Variable]) {
        var system = LinearSystem()
        let variables = unknowns.map { system.addVariable($0.name, nonNegative: $0.isNonNegative) }
        for (terms, row) in rows {
            var sum = LinearExpression()
            for (place, coefficient) in terms { sum += coefficient * variables[place] }
            system.add(
                LinearConstraint(sum, row.relation, LinearExpression(row.constant)).priority(row.priority))
        }
        return (system, variables)
    }
}
