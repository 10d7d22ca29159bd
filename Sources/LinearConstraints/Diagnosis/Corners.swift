/// Finds the ends of spans that need no linear program, in a program whose rows all equal zero.
///
/// Propagating bounds gives a span that a variable cannot leave. An end of it is exact if a feasible point
/// reaches it. The points tried have every variable that rows share at its lowest, or at its highest, which is
/// feasible in many chains and stars.
struct Corners {
    private var outer: HingeProgram
    private var reached: [Span]
    private let components: Components
    private let isShared: [Bool]

    init(_ program: HingeProgram, components: Components, columns: SparseRows) {
        self.components = components
        isShared = (0..<columns.count).map { columns.terms(of: $0).count > 1 }
        reached = [Span](repeating: Span(), count: program.variableCount)
        outer = program
        outer.tightenBounds()
        // A feasible point of this cone is a direction in which the program has no end.
        var cone = outer
        cone.lower = outer.lower.map { $0.isFinite ? 0 : $0 }
        cone.upper = outer.upper.map { $0.isFinite ? 0 : $0 }
        for corner in [outer.lower, outer.upper] {
            visit(corner.map { $0.isFinite ? $0 : 0 }, of: outer, isDirection: false)
            visit(corner.map { $0.isFinite ? 0 : $0 > 0 ? 1 : -1 }, of: cone, isDirection: true)
        }
    }

    /// The ends of a variable's span, each if it is known.
    func ends(of variable: Int) -> (low: Double?, high: Double?) {
        let (span, noise) = (reached[variable], Tolerance.rounding(at: 0))
        return (
            span.low <= outer.lower[variable] + noise ? span.low : nil,
            span.high >= outer.upper[variable] - noise ? span.high : nil
        )
    }

    /// With the shared variables set, each row's own variables are ranged by interval arithmetic.
    private mutating func visit(_ corner: [Double], of program: HingeProgram, isDirection: Bool) {
        let matrix = program.matrix
        var cut = program
        for variable in corner.indices where isShared[variable] { cut.fix(variable, at: corner[variable]) }
        let noise = Tolerance.rounding(at: 0)
        for component in 0..<components.count where components.rows.places(of: component).count > 1 {
            let rows = components.rows.places(of: component).map(components.rows.member)
            let totals = rows.map { cut.activity(ofRow: $0) }
            guard totals.allSatisfy({ $0.low <= noise && $0.high >= -noise }) else { continue }
            for (row, total) in zip(rows, totals) {
                for term in matrix.terms(of: row) {
                    let variable = matrix.variable(term)
                    let range = total.removing(cut.activity(ofTerm: term)).range(
                        solving: matrix.coefficients[term], constant: 0)
                    var low = min(max(range.lower, cut.lower[variable]), cut.upper[variable])
                    var high = max(min(range.upper, cut.upper[variable]), cut.lower[variable])
                    if isDirection {
                        (low, high) = (low < -noise ? -.infinity : 0, high > noise ? .infinity : 0)
                    }
                    reached[variable] = Span(
                        low: min(reached[variable].low, low), high: max(reached[variable].high, high))
                }
            }
        }
    }
}
