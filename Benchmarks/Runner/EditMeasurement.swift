import Pantograph

/// Times the solver alone on a layout's rows, through its public API.
struct EditMeasurement {
    /// A drag widens the root by this many steps of this many points.
    static let drag = (steps: 200, points: 0.2)
    /// So many rows are added and removed again.
    static let edits = 50

    private let unknowns: [(name: String, isNonNegative: Bool)]
    /// Each row's terms name its variables by their places in `unknowns`. The first row fixes the root's width.
    private let rows: [(terms: [(place: Int, coefficient: Double)], row: LinearRow)]
    /// The places of each view's x, y, width and height, and their values.
    private let frames: [(place: Int, value: Double)]

    init(_ layout: SolvedLayout) {
        let system = layout.system
        let variables = system.variables
        let places = Dictionary(uniqueKeysWithValues: zip(variables, variables.indices))
        unknowns = variables.map { (system.name(of: $0) ?? "", system.isNonNegative($0)) }
        rows = system.constraints().map { row in (row.terms.map { (places[$0] ?? 0, $1) }, row) }
        frames = variables.sorted().prefix(4 * layout.frames.count).map {
            (places[$0] ?? 0, layout.solution[$0])
        }
    }

    /// The figures, in milliseconds.
    func run() throws -> [(String, Double)] {
        let (system, variables) = build()
        let width = system.constraints()[0]
        var staying = system
        for view in 1..<frames.count / 4 {
            staying.addStay(variables[frames[4 * view + 2].place], at: frames[4 * view + 2].value)
        }
        let drags = try [system, staying].map { system in
            try afterOneSolve(of: system) { solver, system in
                for step in 1...Self.drag.steps {
                    system.setConstant(width.constant + Double(step) * Self.drag.points, of: width.id)
                    system.updateStays(from: try solver.solve(system))
                }
            }
        }
        // Each row asks another view to be a point narrower or lower, and outranks its content.
        let editing = try afterOneSolve(of: system) { solver, system in
            for edit in 0..<Self.edits {
                let (place, value) = frames[4 * Int(draw(edit, 5, 1...frames.count / 4 - 1)) + 2 + edit % 2]
                let row = system.add((variables[place] <= value - 1).priority(900))
                _ = try solver.solve(system)
                system.remove(row)
                _ = try solver.solve(system)
            }
        }
        return [
            ("solve", try fastest { try system.solve() }.milliseconds),
            ("drag", drags[0] / Double(Self.drag.steps)), ("stays", drags[1] / Double(Self.drag.steps)),
            ("edit", editing / Double(2 * Self.edits)),
        ]
    }

    /// The milliseconds that some work takes with a new solver, which has solved the system once.
    private func afterOneSolve(
        of system: LinearSystem, _ work: (LinearSolver, inout LinearSystem) throws -> Void
    )
        throws -> Double
    {
        func prepare() throws -> (solver: LinearSolver, system: LinearSystem) {
            let solver = LinearSolver()
            _ = try solver.solve(system)
            return (solver, system)
        }
        let timed = try fastest(after: prepare) { state in try work(state.solver, &state.system) }
        return timed.milliseconds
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
