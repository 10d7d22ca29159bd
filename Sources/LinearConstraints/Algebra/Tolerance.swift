/// Where rounding error ends and a real difference begins.
enum Tolerance {
    /// The share of its largest term below which a sum counts as zero.
    static var cancellation: Double { 1e-12 }

    /// How far required rows may disagree without being a conflict. The absolute part is GLPK's.
    static func feasibility(at magnitude: Double) -> Double { 1e-7 + 1e-13 * abs(magnitude) }

    /// How far apart two computations of the same number may be.
    static func rounding(at magnitude: Double) -> Double { 1e-11 + 1e-14 * abs(magnitude) }

    /// How far a returned solution may be from a required row whose terms have this summed size.
    static func verification(at magnitude: Double) -> Double { 1e-6 + 1e-9 * magnitude }

    /// How far a variable must be able to move to be ambiguous.
    static func ambiguity(at value: Double) -> Double { 1e-6 + 1e-12 * abs(value) }
}
