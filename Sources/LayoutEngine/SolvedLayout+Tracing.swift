import LayoutModel
import LinearConstraints

/// What made one row of a layout's linear system.
public struct RowSource: Hashable, Sendable {
    /// The row, in the layout's `system` and `solution`.
    public let row: ConstraintID
    /// `authored`, `hugging`, `resistance`, `autoresizing`, `screen`, `bookkeeping`, or a word that starts
    /// with `stack`.
    public let origin: String
    /// The view that the row is about.
    public let view: ViewID
    /// For an authored row, the constraint's id or else its rule.
    public let constraint: String?
    /// The source line of the constraint or the view, if known.
    public let line: Int?
}

extension SolvedLayout {
    /// The linear system of the last pass. A view's variables are named `id.x`, `id.y`, `id.width` and
    /// `id.height`, with x and y in its parent.
    public var system: LinearSystem { lowering.system }

    /// The names of the required constraints that were broken to end conflicts.
    package var brokenConstraints: [String] {
        solution.conflicts.map { source(of: Int($0.broken.index)) }.map {
            $0.constraint ?? "\(scene.identifier(of: $0.view)): \($0.origin)"
        }
    }

    /// Traces every row of `system`, in order.
    ///
    /// - Complexity: O(rows) on each call.
    public func rowSources() -> [RowSource] { lowering.origins.indices.map(source(of:)) }

    /// The variables of one of the scene's views in `system`.
    ///
    /// They describe the alignment rectangle, which constraints act on, and not the frame: a switch's frame is
    /// 51 points wide, and its `width` here is 49.
    ///
    /// - Throws: A `LayoutError` for a view of another scene.
    public func variables(of view: ViewID) throws(LayoutError) -> (
        x: Variable, y: Variable, width: Variable, height: Variable
    ) {
        let first = try 4 * scene.requireIndex(of: view)
        func variable(_ offset: Int) -> Variable { Variable(index: Int32(first + offset)) }
        return (variable(0), variable(1), variable(2), variable(3))
    }

    /// The view that a variable of `system` belongs to.
    package func view(owning variable: Variable) -> Int { lowering.owner(of: Int(variable.index)).view }

    /// For some installed constraints, by their indices in the scene: the constant at which each would just hold.
    package func heldConstants(of constraints: Set<Int>) -> [Int: Double] {
        var held: [Int: Double] = [:]
        for (row, origin) in lowering.origins.enumerated()
        where origin.kind == .authored && constraints.contains(Int(origin.source)) {
            held[Int(origin.source)] =
                scene.constraintRecords[Int(origin.source)].constant + residual(of: row)
        }
        return held
    }

    /// The left-hand side of a row, less its constant.
    func residual(of row: Int) -> Double { lowering.residual(of: row, at: solution.values) }

    func source(of row: Int) -> RowSource {
        let origin = lowering.origins[row]
        return RowSource(
            row: ConstraintID(index: Int32(row), stamp: lowering.stamp), origin: origin.kind.rawValue,
            view: scene.id(at: Int(origin.view)),
            constraint: origin.kind == .authored ? scene.constraintName(Int(origin.source)) : nil,
            line: place(ofRow: row).line)
    }

    /// Where a row's constraint was written, or else its view.
    func place(ofRow row: Int) -> Place {
        let origin = lowering.origins[row]
        return origin.kind == .authored
            ? scene.place(ofConstraint: Int(origin.source)) : scene.place(ofView: Int(origin.view))
    }
}

extension Lowering {
    /// The same for every layout of a scene, so that a row's identifier serves on each of its screens.
    fileprivate var stamp: UInt32 {
        UInt32(
            truncatingIfNeeded: scene.id.stableHash
                &+ UInt64(scene.records.count << 16 ^ scene.constraintRecords.count << 1)) | 1
    }

    var system: LinearSystem {
        LinearSystem(kinds: kinds, rows: rows, stamp: stamp) {
            [identifiers = scene.identifiers, helpers] variable in
            let owner = Self.owner(of: variable, views: identifiers.count, helpers: helpers)
            return "\(identifiers[owner.view]).\(owner.name)"
        }
    }

    func residual(of row: Int, at values: [Double]) -> Double {
        var sum = -rows.constants[row]
        for term in Int(rows.starts[row])..<Int(rows.starts[row + 1]) {
            sum += rows.coefficients[term] * values[Int(rows.variables[term])]
        }
        return sum
    }

    /// The view that a variable belongs to, and what the variable is.
    func owner(of variable: Int) -> (view: Int, name: String) {
        Self.owner(of: variable, views: presence.count, helpers: helpers)
    }

    private static func owner(of variable: Int, views: Int, helpers: [(view: Int32, name: String)])
        -> (view: Int, name: String)
    {
        guard variable >= 4 * views else {
            return (variable / 4, ["x", "y", "width", "height"][variable % 4])
        }
        let helper = helpers[variable - 4 * views]
        return (Int(helper.view), helper.name)
    }
}
