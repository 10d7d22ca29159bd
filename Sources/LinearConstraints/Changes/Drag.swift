/// Follows the optimum of a system with no conflict while its constants move along a line.
///
/// Required equalities alone decide some variables, such as a window's width. Those are *settled*, and move at
/// one slope throughout. The others fall into *parts* that share no row, such as the cells of a list. Each part
/// has slopes that hold over its own span of the line, and only a part that leaves its span is solved again.
final class Drag {
    let context: SolutionContext
    /// The constants of the last step.
    private(set) var constants: [Double]
    private let line: ConstantLine
    /// A variable's value at a distance `t` is `intercept + t * slope`, and at least its floor.
    private var intercepts: [Double]
    private var slopes: [Double]
    private let floors: [Double]
    /// Where the settled variables meet the required rows.
    private var feasibleSpan = ConstantLine.span
    /// The rows without their settled terms.
    private var openRows = SparseRows()
    private let parts: Components
    private var spans: [Span]
    /// Where all of `spans` hold.
    private var sharedSpan = Span.unlimited
    /// Each variable's number among the parts being solved.
    private var places: [Int32]

    init?(from start: Solution, along line: ConstantLine, reduction: Reduction, meter: Meter)
        throws(SolverError)
    {
        let (problem, roots) = (start.problem, reduction.substitution.roots)
        let matrix = problem.matrix
        guard !problem.defeatsSimplex else { return nil }
        context = SolutionContext(problem, face: .skipped, options: start.context.options, isExact: false)
        (self.line, constants, intercepts) = (line, start.constants, start.values)
        floors = problem.kinds.map { $0 == .length ? 0 : -.infinity }
        places = [Int32](repeating: 0, count: roots.count)
        var slopes = [Double](repeating: 0, count: roots.count)
        reduction.substitution.computeOffsets(in: &slopes, matrix: matrix, constants: line.rates)
        for variable in roots.indices where roots[variable] >= 0 { slopes[variable] = 0 }
        self.slopes = slopes

        var open = SparseRows()
        open.reserve(rows: matrix.count, terms: matrix.variables.count)
        for row in 0..<matrix.count {
            for term in matrix.terms(of: row) where roots[matrix.variable(term)] >= 0 {
                open.append(matrix.variable(term), matrix.coefficients[term])
            }
            open.endRow()
        }
        (openRows, parts) = (open, Components(of: open, variables: roots.count))
        spans = [Span](repeating: .unlimited, count: parts.count)
        let moving = survey(problem, roots: roots)
        guard try refresh(moving, at: 0, solving: false, meter: meter) else { return nil }
    }

    /// The values for other constants, or nil if those are off the line or take a full solve.
    func move(to constants: [Double], meter: Meter) throws(SolverError) -> [Double]? {
        guard let distance = line.distance(to: constants), feasibleSpan.contains(distance) else { return nil }
        if !sharedSpan.contains(distance) {
            let stale = spans.indices.filter { !spans[$0].contains(distance) }
            // The full solve has its reduction ready, so it is quicker for most of a system.
            guard 2 * stale.reduce(0, { $0 + parts.rows.places(of: $1).count }) <= constants.count,
                try refresh(stale, at: distance, solving: true, meter: meter)
            else { return nil }
        }
        self.constants = constants
        return intercepts.withUnsafeBufferPointer { intercepts in
            slopes.withUnsafeBufferPointer { slopes in
                floors.withUnsafeBufferPointer { floors in
                    [Double](unsafeUninitializedCapacity: intercepts.count) { values, count in
                        for variable in intercepts.indices {
                            values[variable] = max(
                                floors[variable], intercepts[variable] + distance * slopes[variable])
                        }
                        count = intercepts.count
                    }
                }
            }
        }
    }

    /// Finds `feasibleSpan`, and returns the parts that the line moves.
    private func survey(_ problem: CheckedSystem, roots: [Int32]) -> [Int] {
        let (values, slopes, rates, open) = (intercepts, slopes, line.rates, openRows)
        var noise = Noise(values: values)
        noise.allow(slopes: slopes)
        var span = feasibleSpan
        func keepAboveZero(_ number: Double, slope: Double) {
            if slope > noise.slope { span.low = max(span.low, min(0, -number / slope)) }
            if slope < -noise.slope { span.high = min(span.high, max(0, -number / slope)) }
        }
        var isMoving = [Bool](repeating: false, count: parts.count)
        for row in rates.indices {
            let slope = problem.matrix.sum(ofRow: row, at: slopes) - rates[row]
            guard abs(slope) > noise.slope else { continue }
            if let term = open.terms(of: row).first {
                isMoving[Int(parts.numbers[open.variable(term)])] = true
            } else if problem.levels[row] == CheckedSystem.requiredLevel {
                let excess = problem.excess(ofRow: row, at: values)
                if problem.relations[row] != .lessThanOrEqual { keepAboveZero(excess, slope: slope) }
                if problem.relations[row] != .greaterThanOrEqual { keepAboveZero(-excess, slope: -slope) }
            }
        }
        for variable in roots.indices where problem.kinds[variable] == .length {
            keepAboveZero(values[variable], slope: slopes[variable])
        }
        feasibleSpan = span
        return isMoving.indices.filter { isMoving[$0] }
    }

    /// Finds the slopes and spans of some parts at a distance, and returns false if it cannot.
    private func refresh(_ chosen: [Int], at distance: Double, solving: Bool, meter: Meter)
        throws(SolverError)
        -> Bool
    {
        if chosen.isEmpty { return true }
        var (rows, variables) = ([Int](), [Int]())
        for part in chosen {
            for place in parts.rows.places(of: part) { rows.append(parts.rows.member(place)) }
            for place in parts.variables.places(of: part) { variables.append(parts.variables.member(place)) }
        }
        let (problem, rates) = extract(rows: rows, variables: variables, at: distance)
        var values = variables.map { intercepts[$0] }
        if solving {
            do {
                values = try Reduction(problem).solve(problem, knownFeasible: false, meter: meter).values
            } catch {
                if error.isTimeLimit { throw error }
                return false
            }
            guard problem.verify(&values).isEmpty else { return false }
        }
        guard let piece = try Piece(of: problem, at: values, rates: rates, meter: meter) else { return false }
        for (place, variable) in variables.enumerated() {
            slopes[variable] = piece.slopes[place]
            intercepts[variable] = values[place] - distance * piece.slopes[place]
        }
        var (row, variable) = (0, 0)
        for part in chosen {
            var span = Span.unlimited
            for _ in parts.rows.places(of: part) {
                span.narrow(to: piece.span(ofRow: row))
                row += 1
            }
            for _ in parts.variables.places(of: part) {
                span.narrow(to: piece.span(ofVariable: variable))
                variable += 1
            }
            spans[part] = Span(low: distance + span.low, high: distance + span.high)
        }
        sharedSpan = spans.reduce(into: .unlimited) { $0.narrow(to: $1) }
        return true
    }

    /// Some parts as a system of their own. The settled terms go into its constants and their rates.
    private func extract(rows: [Int], variables: [Int], at distance: Double) -> (
        CheckedSystem, rates: [Double]
    ) {
        for (place, variable) in variables.enumerated() { places[variable] = Int32(place) }
        let (whole, places, intercepts, slopes) = (context.problem.matrix, places, intercepts, slopes)
        var (matrix, constants, rates) = (SparseRows(), [Double](), [Double]())
        matrix.reserve(rows: rows.count, terms: 3 * rows.count)
        for row in rows {
            var (constant, rate) = (line.origin[row], line.rates[row])
            for term in whole.terms(of: row) {
                let (variable, coefficient) = (whole.variable(term), whole.coefficients[term])
                if parts.numbers[variable] >= 0 {
                    matrix.append(Int(places[variable]), coefficient)
                } else {
                    constant -= coefficient * intercepts[variable]
                    rate -= coefficient * slopes[variable]
                }
            }
            matrix.endRow()
            constants.append(constant + distance * rate)
            rates.append(rate)
        }
        let part = CheckedSystem(
            rows: rows, variables: variables, of: context.problem, matrix: matrix, constants: constants)
        return (part, rates)
    }
}
