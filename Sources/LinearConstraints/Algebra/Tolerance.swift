/// Where rounding error ends and a real difference begins.
enum Tolerance {
    /// The share of its largest term below which a sum counts as zero.
    static var cancellation: Double { 1e-12 }

    /// How far required rows may disagree without being a conflict. The absolute part is GLPK's.
    static func feasibility(at magnitude: Double) -> Double { 1e-7 + 1e-13 * abs(magnitude) }

    /// How far a replayed row may be on the wrong side. It is well inside `feasibility`, so a doubtful case is solved.
    @inline(__always)
    static func replay(at magnitude: Double) -> Double { 1e-9 + 1e-13 * magnitude }

    /// How far apart two computations of the same number may be.
    static func rounding(at magnitude: Double) -> Double { 1e-11 + 1e-14 * abs(magnitude) }

    /// How far a returned solution may be from any required row. Rounding in large values can end up in a
    /// row of small ones.
    static func verification(largestValue: Double) -> Double { 1e-6 + 1e-12 * min(1e9, largestValue) }

    /// The share of the summed size of a row's terms by which it may be further off.
    static var verifiedShare: Double { 1e-9 }

    /// Whether a few coefficients like this one can multiply to a trade-off too small for double precision.
    @inline(__always)
    static func isExtreme(_ coefficient: Double) -> Bool {
        abs(coefficient) <= 1e-3 || abs(coefficient) >= 1e3
    }

    /// Whether a coefficient is a number, and not an extreme one.
    @inline(__always)
    static func isMild(_ coefficient: Double) -> Bool { abs(coefficient) > 1e-3 && abs(coefficient) < 1e3 }

    /// The product of multipliers from which a trade-off comes near GLPK's tolerances.
    static var steepness: Double { 1e6 }

    /// How far a variable must be able to move to be ambiguous.
    static func ambiguity(at value: Double) -> Double { 1e-6 + 1e-12 * abs(value) }
}
