/// What a strategy finds: the values that the tie rule picks, and the others that are as good.
struct Optimum {
    var values: [Double]
    /// Nil if the values are known to be the only optimum.
    var face: OptimalFace?
    /// Whether every part with an extreme coefficient was solved in rational numbers.
    var isExact = false
}

/// All solutions with the least error at every priority, as the feasible points of a program.
struct OptimalFace: Sendable {
    /// Has no costs.
    var program: HingeProgram
    /// One feasible point of the program: the one that the solution's values come from.
    var point: [Double]
    /// For each variable of the system, the variable of the program that it moves with, or -1.
    var roots: [Int32]
    /// How far each variable of the system moves when its root moves by 1.
    var scales: [Double]

    /// False if a variable of the system is known to have the same value all over the face.
    func mayMove(_ variable: Int) -> Bool { roots[variable] >= 0 && !program.isFixed(Int(roots[variable])) }
}

/// Picks one of several equally good solutions.
///
/// After the last priority, the sum of `weight * |value|` is minimised over lengths, then over positions.
/// It has no constant term, so scaling a system's constants scales the pick.
enum TieRule {
    static var stages: [VariableKind] { [.length, .position] }

    /// Weights grow with the index, so an earlier variable takes spare room before a later one.
    /// The irregular fraction keeps different sums of weights apart, which makes the minimum unique.
    static func weight(of variable: Int, in precedence: Precedence) -> Double {
        let variable = precedence.tieRank(of: variable)
        return Double(variable + 1) + Digest.fraction(for: variable)
    }
}
