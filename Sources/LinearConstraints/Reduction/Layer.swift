/// One reduction of a program to a smaller one, with what it takes to carry results back.
struct Layer {
    /// The larger program, without its costs.
    var parent: HingeProgram
    /// The parent's rows that give the removed variables, in an order in which they can be evaluated.
    var pivots: [Pivot]
    /// The parent's number for each variable of the smaller program.
    var kept: [Int32]
    /// The parent's number for each row of the smaller program.
    var keptRows: [Int32] = []
    /// For a substitution, the parent's variables that each kept variable has its bounds from.
    var lowerSources: [Int32] = []
    var upperSources: [Int32] = []
    /// For a substitution, the root and scale of each of the parent's variables.
    var roots: [Int32] = []
    var scales: [Double] = []
    /// The rows and bounds that contradicted others and were left out. The pivot rows complete each proof.
    var violations: [Certificate] = []

    /// Narrows the parent to the smaller program's bounds, and extends a point of that program to it.
    mutating func lift(_ point: [Double], of child: HingeProgram) -> [Double] {
        // A variable that is neither kept nor defined is fixed.
        var values = parent.lower
        for (variable, original) in kept.enumerated() {
            values[Int(original)] = point[variable]
            parent.lower[Int(original)] = child.lower[variable]
            parent.upper[Int(original)] = child.upper[variable]
        }
        let matrix = parent.matrix
        for pivot in pivots {
            matrix.solve(pivot, constant: parent.constants[Int(pivot.row)], in: &values)
            if matrix.terms(of: Int(pivot.row)).allSatisfy({
                $0 == pivot.term || parent.isFixed(matrix.variable($0))
            }) {
                let variable = matrix.variable(Int(pivot.term))
                parent.fix(variable, at: values[variable])
            }
        }
        return values
    }
}

/// A program reduced layer by layer.
struct Presolve {
    private(set) var layers: [Layer] = []
    /// What is left of the program.
    var core: HingeProgram
    private var turns = 0
    private var idleTurns = 0

    /// Each turn is linear, so a cap on them keeps the whole linear. Layouts need about four.
    private static var mostTurns: Int { 12 }

    init(_ program: consuming HingeProgram) {
        core = program
        layers.reserveCapacity(4)
    }

    /// Adds a layer, or returns false if no reduction applies any more.
    mutating func reduceOnce(inRowOrder: Bool = false) -> Bool {
        while idleTurns < 2 && turns < Self.mostTurns && core.matrix.count > 0 {
            turns += 1
            let reduced =
                turns % 2 == 1
                ? Layer.substituting(in: core, inRowOrder: inRowOrder) : Layer.eliminating(from: core)
            guard var (layer, child) = reduced else {
                idleTurns += 1
                continue
            }
            idleTurns = 0
            layer.parent.hinges = []
            layers.append(layer)
            swap(&core, &child)
            // A proof of a conflict could not be traced through this step, and those are sought in row order.
            if !inRowOrder && turns % 2 == 0 { core.shortenLongRows() }
            return true
        }
        return false
    }

    /// Undoes every layer, so that `core` is the original program narrowed, and extends a point to it.
    mutating func lift(_ point: consuming [Double]) -> [Double] {
        var point = point
        while var layer = layers.popLast() {
            point = layer.lift(point, of: core)
            core = layer.parent
        }
        return point
    }
}
