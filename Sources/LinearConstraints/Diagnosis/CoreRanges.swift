/// The spans of variables, and of sums of them, in a reduced program whose rows all equal zero.
///
/// A component with a single row is ranged by interval arithmetic where that is exact, a large one with a
/// long row block by block, and others at their corners. What is left goes to GLPK.
struct CoreRanges {
    /// A multiple of the sum of some terms of a single-row component, such as the widths before a view.
    struct Stretch {
        let component: Int32
        /// The positions in the matrix between which its terms lie.
        var first: Int32
        var last: Int32
        var factor: Double
        var activity: Activity
    }

    let longRow: LongRowRanges?
    private let program: HingeProgram
    private let components: Components
    /// The term of each variable that is in a single-row component, or -1.
    private var loneTerms: [Int32]
    /// The activity of each such component's row.
    private var totals: [Activity]
    private var questions = SparseRows()

    init(_ program: HingeProgram, meter: Meter) throws(SolverError) {
        self.program = program
        longRow = try LongRowRanges(program, meter: meter)
        components = Components(of: program.matrix, variables: program.variableCount)
        loneTerms = [Int32](repeating: -1, count: program.variableCount)
        totals = [Activity](repeating: Activity(), count: components.count)
        for component in 0..<components.count where components.rows.places(of: component).count == 1 {
            let row = components.rows.member(components.rows.places(of: component).lowerBound)
            totals[component] = program.activity(ofRow: row)
            for term in program.matrix.terms(of: row) {
                loneTerms[program.matrix.variable(term)] = Int32(term)
            }
        }
    }

    var partCount: Int { components.count + program.variableCount }
    var questionCount: Int { questions.count }

    func isInRow(_ variable: Int) -> Bool { components.numbers[variable] >= 0 }

    /// A number that a variable shares with exactly those it cannot move independently of.
    func part(of variable: Int) -> Int {
        isInRow(variable) ? Int(components.numbers[variable]) : components.count + variable
    }

    func stretch(of variable: Int) -> Stretch? {
        let term = loneTerms[variable]
        guard term >= 0 else { return nil }
        return Stretch(
            component: components.numbers[variable], first: term, last: term,
            factor: 1 / program.matrix.coefficients[Int(term)], activity: program.activity(ofTerm: Int(term)))
    }

    /// The sum as one stretch, if its terms are like multiples of separate stretches of the same row.
    func joining(_ terms: [Accumulator.Term], stretches: [Stretch?]) -> Stretch? {
        var parts: [Stretch] = []
        for term in terms {
            guard var part = stretches[term.variable] else { return nil }
            part.factor *= term.coefficient
            parts.append(part)
        }
        parts.sort { $0.first < $1.first }
        guard var whole = parts.first else { return nil }
        for part in parts.dropFirst() {
            guard part.component == whole.component, part.first > whole.last,
                abs(part.factor - whole.factor) <= Tolerance.cancellation * abs(whole.factor)
            else { return nil }
            whole.last = part.last
            whole.activity += part.activity
        }
        return whole
    }

    /// A stretch can move as far as its own bounds allow and the rest of its row can make up for.
    func span(of stretch: Stretch) -> Span {
        let rest = totals[Int(stretch.component)].removing(stretch.activity)
        let low = max(stretch.activity.low, -rest.high)
        let high = min(stretch.activity.high, -rest.low)
        return Span(low: min(low, 0), high: max(high, 0)).scaled(by: stretch.factor)
    }

    /// Asks for the span of a sum of variables of one component.
    mutating func ask(_ terms: [(variable: Int, coefficient: Double)]) {
        for (variable, coefficient) in terms { questions.append(variable, coefficient) }
        questions.endRow()
    }

    func solve(meter: Meter) throws(SolverError) -> (variables: [Span], answers: [Span]) {
        var spans = program.lower.indices.map { variable in
            stretch(of: variable).map(span)
                ?? Span(low: program.lower[variable], high: program.upper[variable])
        }
        var answers = [Span](repeating: Span(), count: questions.count)
        let asked = Grouping(groups: components.count) { add in
            for question in 0..<questions.count {
                add(question, part(of: questions.variable(questions.terms(of: question).lowerBound)))
            }
        }
        let columns = program.matrix.transposed(columns: program.variableCount)
        let rowPlaces = components.rows.ranks(count: program.matrix.count)
        let places = components.variables.ranks(count: program.variableCount)
        let corners =
            program.matrix.count > components.count
            ? Corners(program, components: components, columns: columns) : nil
        for component in 0..<components.count {
            // An end that is not known yet is not a number.
            var open: [Int] = []
            for variable in components.variables.places(of: component).lazy.map(components.variables.member) {
                if let longRow, longRow.contains(variable) {
                    spans[variable] = try longRow.span(of: .init(terms: [variable: 1]), meter: meter)
                } else if loneTerms[variable] < 0, let (low, high) = corners?.ends(of: variable) {
                    spans[variable] = Span(low: low ?? .nan, high: high ?? .nan)
                    if low == nil || high == nil { open.append(variable) }
                }
            }
            if open.isEmpty && asked.places(of: component).isEmpty { continue }
            let part = GLPKInput(
                component: component, of: components, in: program, columns: columns, rowPlaces: rowPlaces)
            let glpk = try GLPKProblem(part, knownFeasible: true, meter: meter)
            defer { glpk.close() }
            // All the low ends first: one's optimum is a few pivots from the next's, and far from its own high end.
            for (end, sign) in [(\Span.low, -1.0), (\Span.high, 1)] {
                for variable in open where spans[variable][keyPath: end].isNaN {
                    spans[variable][keyPath: end] = try glpk.end(
                        of: [(Int(places[variable]), 1)], towards: sign)
                }
                for question in asked.places(of: component).map(asked.member) {
                    let sum = questions.terms(of: question).map {
                        (Int(places[questions.variable($0)]), questions.coefficients[$0])
                    }
                    answers[question][keyPath: end] = try glpk.end(of: sum, towards: sign)
                }
            }
        }
        return (spans, answers)
    }
}

extension GLPKProblem {
    /// How far a sum of columns can move from zero, which is feasible, in the direction of a sign.
    func end(of sum: [Cost], towards sign: Double) throws(SolverError) -> Double {
        let costs = sum.map { ($0.column, -sign * $0.cost) }
        guard try minimize(costs, by: .primal, mayBeUnbounded: true) else { return sign * .infinity }
        let end = sum.reduce(0) { $0 + $1.cost * value(ofColumn: $1.column) }
        return sign * end > 0 ? end : 0
    }
}
