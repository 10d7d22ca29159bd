/// How an optimum moves while its constants change at given rates, as long as its pattern lasts.
///
/// The *pattern* says which rows are tight, on which side each other row lies, and the sign of each variable.
/// Whether a point is optimal depends on its pattern alone. So the slopes are those that keep the tight rows
/// tight and the zeros zero, and they hold until another row becomes tight or another variable reaches zero.
struct Piece {
    /// How fast each variable moves.
    let slopes: [Double]
    private let problem: CheckedSystem
    private let values: [Double]
    private let rates: [Double]
    private let noise: Noise

    /// Nil if the tight rows do not determine the slopes, which only rounding can cause.
    init?(of problem: CheckedSystem, at values: [Double], rates: [Double], meter: Meter) throws(SolverError) {
        let matrix = problem.matrix
        var noise = Noise(values: values)
        var (tight, tightRates) = (SparseRows(), [Double]())
        tight.reserve(rows: matrix.count, terms: matrix.variables.count)
        tightRates.reserveCapacity(matrix.count)
        for row in 0..<matrix.count
        where problem.isRequiredEquality(row) || abs(problem.excess(ofRow: row, at: values)) <= noise.distance
        {
            tight.appendRow(row, of: matrix)
            tightRates.append(rates[row])
        }
        for variable in values.indices where abs(values[variable]) <= noise.distance {
            tight.append(variable, 1)
            tight.endRow()
            tightRates.append(0)
        }
        // At a breakpoint these equations disagree. Some are then left out, and their spans are empty.
        let equations = CheckedSystem(equations: tight, constants: tightRates, variables: values.count)
        do {
            let found = try Reduction(equations).solve(equations, knownFeasible: true, meter: meter)
            guard found.face == nil, found.values.allSatisfy(\.isFinite) else { return nil }
            slopes = found.values
        } catch {
            if error.isTimeLimit { throw error }
            return nil
        }
        noise.allow(slopes: slopes)
        (self.problem, self.values, self.rates, self.noise) = (problem, values, rates, noise)
    }

    /// How far back and forward the whole pattern lasts.
    var span: Span {
        var span = Span.unlimited
        for row in rates.indices { span.narrow(to: self.span(ofRow: row)) }
        for variable in values.indices { span.narrow(to: self.span(ofVariable: variable)) }
        return span
    }

    @inline(__always)
    func span(ofRow row: Int) -> Span {
        noise.span(
            keepingSignOf: problem.excess(ofRow: row, at: values),
            slope: problem.matrix.sum(ofRow: row, at: slopes) - rates[row])
    }

    @inline(__always)
    func span(ofVariable variable: Int) -> Span {
        noise.span(keepingSignOf: values[variable], slope: slopes[variable])
    }
}

/// The distances and slopes that are too small to tell from rounding error, where the largest rate is 1.
struct Noise {
    let distance: Double
    private(set) var slope = Tolerance.cancellation

    init(values: [Double]) { distance = 2 * Tolerance.feasibility(at: values.largestSize) }

    mutating func allow(slopes: [Double]) { slope = Tolerance.cancellation * max(1, slopes.largestSize) }

    /// How far back and forward a moving number stays positive, negative or zero.
    @inline(__always)
    func span(keepingSignOf number: Double, slope: Double) -> Span {
        if abs(slope) <= self.slope { return .unlimited }
        if abs(number) <= distance { return Span() }
        let crossing = -number / slope
        return crossing > 0 ? Span(low: -.infinity, high: crossing) : Span(low: crossing, high: .infinity)
    }
}

extension [Double] {
    var largestSize: Double { reduce(0) { Swift.max($0, abs($1)) } }
}
