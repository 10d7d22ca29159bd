import LayoutModel
import LinearConstraints

/// A scene as a linear system, for one pair of size classes and one pixel scale.
///
/// View `v` owns variables `4v` to `4v + 3`: x and y in its parent, then width and height. Helper variables
/// follow. The screen's size, insets and wrapped text are parameters, so they change without lowering again.
package struct Lowering: Sendable {
    /// Priorities that the engine itself uses.
    enum Priority {
        static var ownSize: Double { 999.9999 }
        static var hiding: Double { 999.999 }
        /// Required hugging and resistance give way to required constraints, as in UIKit.
        static var requiredContent: Double { 999.998 }
    }

    /// Whether a view takes part in layout, and whether it can be seen.
    package enum Presence: Sendable {
        case shown, hidden
        /// Hidden in a stack, or inside such a view: it takes no room.
        case collapsed
        case uninstalled
    }

    /// The scene, with its variations resolved.
    package let scene: LayoutScene
    package let options: LayoutOptions
    package let ancestry: Ancestry
    package let children: ChildLists
    package private(set) var presence: [Presence] = []
    let pixelScale: Double

    var kinds: [VariableKind] = []
    package internal(set) var rows = RowTable()
    package private(set) var origins: [RowOrigin] = []
    var parameters = Parameters()
    /// The view that each helper variable belongs to, and what it is.
    package private(set) var helpers: [(view: Int32, name: String)] = []

    package internal(set) var texts: [TextBox] = []
    /// For each view, an index into `texts` or -1. Empty if the scene has no text.
    var textIndex: [Int32] = []
    /// For each text, the first of its parameters: width, height, first baseline, last baseline.
    var textSlots: [Int32] = []
    /// For a view whose guides are used, the first of its parameters: safe area, then margins.
    var insetSlots: [Int32: Int32] = [:]
    /// Multi-line labels that claim a share of a row.
    var shares: [TextShare] = []
    /// By `2 * view + axis`: a scroll view's content length, and a position in the root's coordinates.
    var contentVariables: [Int: Int32] = [:]
    var absoluteVariables: [Int: Int32] = [:]
    var undefinedAbsolutes: [Int] = []
    var notes: [SceneNote] = []

    /// `designSizes` gives the baseline size of each parent whose frame-placed children do not know it.
    init(_ scene: LayoutScene, on device: Device, options: LayoutOptions, designSizes: [LayoutSize]) {
        self.scene = scene.resolved(for: device.sizeClasses)
        self.options = options
        self.pixelScale = device.scale
        self.ancestry = Ancestry(scene.records)
        self.children = ChildLists(scene.records)
        reserve()
        markPresence(in: device.sizeClasses)
        lowerRoot()
        shapeTexts()
        lowerAuthored(in: device.sizeClasses)
        lowerViews(designSizes: designSizes)
        defineAbsolutes()
    }

    /// The rows that fix the root's width and height are the first two, as are their parameters.
    static func rootSlot(_ axis: LayoutAxis) -> Int { axis == .horizontal ? 0 : 1 }

    package static func position(_ view: Int32, _ axis: LayoutAxis) -> Int32 {
        4 * view + (axis == .horizontal ? 0 : 1)
    }

    package static func length(_ view: Int32, _ axis: LayoutAxis) -> Int32 { position(view, axis) + 2 }

    mutating func addHelper(_ kind: VariableKind, of view: Int32, named name: String) -> Int32 {
        helpers.append((view, name))
        kinds.append(kind)
        return Int32(kinds.count - 1)
    }

    /// Adds a term to the row under construction.
    @inline(__always)
    mutating func addTerm(_ variable: Int32, _ coefficient: Double) {
        rows.variables.append(variable)
        rows.coefficients.append(coefficient)
    }

    /// Adds a parameter to the left-hand side of the row under construction.
    mutating func addParameter(_ slot: Int32, _ coefficient: Double) {
        parameters.link(slot, coefficient: coefficient, to: origins.count)
    }

    @inline(__always)
    mutating func endRow(
        _ relation: LayoutRelation, _ constant: Double, at priority: Double, _ origin: RowOrigin
    ) {
        parameters.close(row: origins.count, constant: constant)
        rows.starts.append(Int32(rows.variables.count))
        rows.relations.append(
            relation == .equal
                ? .equal : relation == .lessThanOrEqual ? .lessThanOrEqual : .greaterThanOrEqual)
        rows.constants.append(constant)
        rows.priorities.append(priority)
        rows.firmness.append(origin.kind.firmness)
        origins.append(origin)
    }

    /// Adds the row `variable == constant`.
    mutating func fix(_ variable: Int32, to constant: Double, at priority: Double = 1000, _ origin: RowOrigin)
    {
        addTerm(variable, 1)
        endRow(.equal, constant, at: priority, origin)
    }

    private mutating func reserve() {
        let records = scene.records
        kinds = [VariableKind](repeating: .length, count: 4 * records.count)
        var count = scene.constraints.count + 4
        for view in records.indices {
            kinds[4 * view] = .position
            kinds[4 * view + 1] = .position
            if records[view].kind != .view || records[view].intrinsic.horizontal >= 0 { count += 4 }
        }
        rows.starts.reserveCapacity(count + 1)
        rows.variables.reserveCapacity(count + 2 * scene.constraints.count)
        rows.coefficients.reserveCapacity(count + 2 * scene.constraints.count)
        rows.relations.reserveCapacity(count)
        rows.constants.reserveCapacity(count)
        rows.priorities.reserveCapacity(count)
        rows.firmness.reserveCapacity(count)
        origins.reserveCapacity(count)
    }

    private mutating func markPresence(in sizeClasses: SizeClassSet) {
        let records = scene.records
        var presence = [Presence](repeating: .shown, count: records.count)
        for view in records.indices.dropFirst() {
            let parent = Int(records[view].parent)
            if presence[parent] == .uninstalled || !records[view].sizeClasses.contains(sizeClasses) {
                presence[view] = .uninstalled
            } else if records[view].flags.contains(.hidden), presence[parent] != .collapsed {
                presence[view] = isArranged(view) ? .collapsed : .hidden
            } else {
                presence[view] = presence[parent]
            }
        }
        self.presence = presence
    }

    private mutating func lowerRoot() {
        let slots = parameters.allocate(2)
        for axis in LayoutAxis.allCases {
            addTerm(Self.length(0, axis), 1)
            addParameter(slots + Int32(Self.rootSlot(axis)), -1)
            endRow(.equal, 0, at: 1000, RowOrigin(.screen, 0, axis))
        }
        for axis in LayoutAxis.allCases {
            fix(Self.position(0, axis), to: 0, RowOrigin(.bookkeeping, 0, axis))
        }
    }

    private mutating func lowerAuthored(in sizeClasses: SizeClassSet) {
        let constraints = scene.constraints
        let isWhole = !presence.contains(.uninstalled)
        for index in constraints.indices {
            let constraint = constraints[index]
            guard constraint.sizeClasses.contains(sizeClasses) else { continue }
            let first = constraint.first
            if !isWhole {
                let second = constraint.second ?? first
                if presence[Int(first.view)] == .uninstalled || presence[Int(second.view)] == .uninstalled {
                    continue
                }
            }
            lower(constraint, RowOrigin(.authored, first.view, first.attribute.axis, source: Int32(index)))
        }
    }

    private mutating func lowerViews(designSizes: [LayoutSize]) {
        let records = scene.records
        var naturalSizes: [AxisPair<Double?>] = []
        for view in records.indices {
            let index = Int32(view)
            guard presence[view] != .uninstalled else {
                for axis in LayoutAxis.allCases {
                    fix(Self.position(index, axis), to: 0, RowOrigin(.bookkeeping, index, axis))
                    fix(Self.length(index, axis), to: 0, RowOrigin(.bookkeeping, index, axis))
                }
                continue
            }
            if view > 0, records[view].details >= 0, !isArranged(view),
                let placement = scene[details: view].placement
            {
                lowerFrame(of: index, placement, designSizes: designSizes)
            } else {
                lowerContent(of: index, along: .horizontal)
                lowerContent(of: index, along: .vertical)
            }
            if records[view].kind == .stack { lowerStack(index, naturalSizes: &naturalSizes) }
        }
    }
}
