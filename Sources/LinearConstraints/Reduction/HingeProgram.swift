/// A cost on one variable at one level, linear on each side of a kink.
struct Hinge: Sendable {
    var variable: Int32
    /// Lower levels are minimised first.
    var level: Int32
    /// Minus infinity for a cost with no kink.
    var position: Double
    var slopeBelow: Double
    var slopeAbove: Double

    /// The same cost on `root`, where the present variable is `scale * root + offset`.
    @inline(__always)
    func moved(to root: Int32, scale: Double, offset: Double) -> Hinge {
        Hinge(
            variable: root, level: level,
            position: position == -.infinity ? position : (position - offset) / scale,
            slopeBelow: scale * (scale > 0 ? slopeBelow : slopeAbove),
            slopeAbove: scale * (scale > 0 ? slopeAbove : slopeBelow))
    }
}

/// Equality rows over variables that have bounds and costs: the form that every reduction works on.
///
/// The optimal points of such a program are the feasible points of the same rows under narrower bounds. So
/// solving is narrowing, and what one stage leaves is a program for the next.
struct HingeProgram: Sendable {
    var matrix = SparseRows()
    var constants: [Double] = []
    var lower: [Double] = []
    var upper: [Double] = []
    var hinges: [Hinge] = []

    var variableCount: Int { lower.count }

    /// A program with free variables and no rows.
    init(variables: Int = 0) {
        lower = [Double](repeating: -.infinity, count: variables)
        upper = [Double](repeating: .infinity, count: variables)
    }

    @inline(__always)
    func isFixed(_ variable: Int) -> Bool { lower[variable] == upper[variable] }

    var isDetermined: Bool { lower.indices.allSatisfy(isFixed) }

    @inline(__always)
    mutating func fix(_ variable: Int, at value: Double) {
        lower[variable] = value
        upper[variable] = value
    }

    /// Makes room at once, since a small program would spend much of its time on growing.
    mutating func reserve(rows: Int, terms: Int, variables: Int) {
        matrix.reserve(rows: rows, terms: terms)
        constants.reserveCapacity(rows)
        lower.reserveCapacity(variables)
        upper.reserveCapacity(variables)
    }

    mutating func endRow(constant: Double) {
        matrix.endRow()
        constants.append(constant)
    }

    enum Restriction { case redundant, tightenedLower, tightenedUpper, contradicted }

    /// Requires `scale * root >= least`. A bound that contradicts the opposite one is left out.
    @inline(__always)
    mutating func restrict(_ root: Int, scale: Double, atLeast least: Double) -> Restriction {
        let bound = least / scale
        if scale > 0 {
            guard bound > lower[root] else { return .redundant }
            if (bound - upper[root]) * max(scale, 1) > Tolerance.feasibility(at: least) {
                return .contradicted
            }
            lower[root] = min(bound, upper[root])
            return .tightenedLower
        }
        guard bound < upper[root] else { return .redundant }
        if (lower[root] - bound) * max(-scale, 1) > Tolerance.feasibility(at: least) { return .contradicted }
        upper[root] = max(bound, lower[root])
        return .tightenedUpper
    }

    @inline(__always)
    func activity(ofTerm term: Int) -> Activity {
        let variable = matrix.variable(term)
        return Activity(matrix.coefficients[term], lower: lower[variable], upper: upper[variable])
    }

    func activity(ofRow row: Int, except skipped: Int = -1) -> Activity {
        var sum = Activity()
        for term in matrix.terms(of: row) where term != skipped { sum += activity(ofTerm: term) }
        return sum
    }

    /// Adds bounds that the rows imply, by one sweep down the rows and one back.
    mutating func tightenBounds() {
        for step in 0..<2 * matrix.count {
            let row = step < matrix.count ? step : 2 * matrix.count - 1 - step
            let total = activity(ofRow: row)
            for term in matrix.terms(of: row) {
                let variable = matrix.variable(term)
                let implied = total.removing(activity(ofTerm: term))
                    .range(solving: matrix.coefficients[term], constant: constants[row])
                lower[variable] = min(max(lower[variable], implied.lower), upper[variable])
                upper[variable] = max(min(upper[variable], implied.upper), lower[variable])
            }
        }
    }
}
