import LayoutModel
import LinearConstraints

/// A scene as a linear system, for one pair of size classes, one pixel scale and one system's controls.
///
/// View `v` owns variables `4v` to `4v + 3`: x and y in its parent, then width and height. Helper variables
/// follow. The screen's size, insets and wrapped text are parameters, so they change without lowering again.
struct Lowering: Sendable {
    /// Priorities that the engine itself uses.
    enum Priority {
        static var ownSize: Double { 999.9999 }
        /// As reported for iOS 26. `LayoutScene.requiresHiding` has the evidence.
        static var hiding: Double { 999.999 }
        /// Required hugging and resistance give way to required constraints, as in UIKit.
        static var requiredContent: Double { 999.998 }
    }

    /// The scene, with its variations resolved.
    let scene: LayoutScene
    let options: LayoutOptions
    let ancestry: Ancestry
    let children: ChildLists
    private(set) var presence: [ViewPresence] = []
    let pixelScale: Double
    let metrics: StandardMetrics
    /// Whether leading is the right edge in the rows being added: the screen's direction, or one that a view forces.
    private(set) var isRightToLeft: Bool
    private let forcesDirections: Bool

    var kinds: [VariableKind] = []
    var rows = RowTable()
    private(set) var origins: [RowOrigin] = []
    /// Every new row goes through these, so `rows` and `origins` are complete only at the end of `init`.
    private var batches = RowBatches()
    var parameters = Parameters()
    /// The view that each helper variable belongs to, and what it is.
    private(set) var helpers: [(view: Int32, name: String)] = []

    var texts: [TextBox] = []
    /// For each view, an index into `texts` or -1. Empty if the scene has no text.
    var textIndex: [Int32] = []
    /// For each text, the first of its parameters: width, height, first baseline, last baseline.
    var textSlots: [Int32] = []
    /// For a view whose guides are used, the first of its parameters: safe area, then margins.
    var insetSlots: [Int32: Int32] = [:]
    /// Multi-line labels that claim a share of a row.
    var shares: [TextShare] = []
    /// The columns that fill proportionally, whose shares follow wrapped text.
    var proportions: [Proportions] = []
    /// For each scroll view, whether it takes its safe area as a content inset on each axis.
    var insetAxes: [Int32: AxisPair<Bool>] = [:]
    /// By `2 * view + axis`: a scroll view's content length, and a position in the root's coordinates.
    var contentVariables: [Int: Int32] = [:]
    var absoluteVariables: [Int: Int32] = [:]
    var undefinedAbsolutes: [Int] = []
    var notes: [SceneNote] = []

    /// `designSizes` gives the baseline size of each parent whose frame-placed children do not know it.
    init(
        _ scene: LayoutScene, on device: Device, metrics: StandardMetrics, options: LayoutOptions,
        designSizes: [LayoutSize]
    ) {
        self.scene = scene.resolved(for: device.sizeClasses)
        self.options = options
        self.pixelScale = device.scale
        self.metrics = metrics
        self.isRightToLeft = options.isRightToLeft
        self.forcesDirections = scene.details.indices.contains { scene.details[$0].direction != nil }
        self.ancestry = Ancestry(scene.records)
        self.children = ChildLists(scene.records)
        reserve()
        markPresence(in: device.sizeClasses)
        lowerRoot()
        shapeTexts()
        lowerAuthored(in: device.sizeClasses)
        lowerViews(designSizes: designSizes)
        defineAbsolutes()
        batches.finish(&rows, origins: &origins)
        setPrecedence(in: device.sizeClasses)
    }

    /// The rows that fix the root's width and height are the first two, as are their parameters.
    static func rootSlot(_ axis: LayoutAxis) -> Int { axis == .horizontal ? 0 : 1 }

    static func position(_ view: Int32, _ axis: LayoutAxis) -> Int32 {
        4 * view + (axis == .horizontal ? 0 : 1)
    }

    static func length(_ view: Int32, _ axis: LayoutAxis) -> Int32 { position(view, axis) + 2 }

    mutating func addHelper(_ kind: VariableKind, of view: Int32, named name: String) -> Int32 {
        helpers.append((view, name))
        kinds.append(kind)
        return Int32(kinds.count - 1)
    }

    /// Has the rows that follow read in the direction of the view that holds them.
    @inline(__always)
    mutating func adoptDirection(of holder: Int32) {
        if forcesDirections {
            isRightToLeft = scene.isRightToLeft(Int(holder), onScreen: options.isRightToLeft)
        }
    }

    /// Adds a term to the row under construction.
    @inline(__always)
    mutating func addTerm(_ variable: Int32, _ coefficient: Double) {
        batches.addTerm(variable, coefficient, to: &rows)
    }

    /// How many terms all the rows have so far.
    var termCount: Int { batches.termCount }

    /// Adds a parameter to the left-hand side of the row under construction.
    mutating func addParameter(_ slot: Int32, _ coefficient: Double) {
        parameters.link(slot, coefficient: coefficient, to: batches.rowCount)
    }

    @inline(__always)
    mutating func endRow(
        _ relation: LayoutRelation, _ constant: Double, at priority: Double, _ origin: RowOrigin
    ) {
        let sign: Relation =
            switch relation {
            case .lessThanOrEqual: .lessThanOrEqual
            case .equal: .equal
            case .greaterThanOrEqual: .greaterThanOrEqual
            }
        parameters.close(row: batches.rowCount, constant: constant)
        batches.endRow(sign, constant, at: priority, origin, in: &rows, origins: &origins)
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
        var count = scene.constraintRecords.count + 4
        for view in records.indices {
            kinds[4 * view] = .position
            kinds[4 * view + 1] = .position
            if records[view].mayHaveContent { count += 4 }
        }
        rows.starts.reserveCapacity(count + 1)
        rows.variables.reserveCapacity(count + 2 * scene.constraintRecords.count)
        rows.coefficients.reserveCapacity(count + 2 * scene.constraintRecords.count)
        rows.relations.reserveCapacity(count)
        rows.constants.reserveCapacity(count)
        rows.priorities.reserveCapacity(count)
        rows.firmness.reserveCapacity(count)
        origins.reserveCapacity(count)
    }

    private mutating func markPresence(in sizeClasses: SizeClassSet) {
        let records = scene.records
        let hidden = ViewFlags.hidden.rawValue
        var presence = [ViewPresence](repeating: .shown, count: records.count)
        for view in records.indices.dropFirst() {
            let parent = Int(records[view].parent)
            if presence[parent] == .uninstalled || !records[view].sizeClasses.covers(sizeClasses) {
                presence[view] = .uninstalled
            } else if records[view].flags.rawValue & hidden != 0, presence[parent] != .collapsed {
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

    /// Whether a constraint is in force: its size classes apply, and its views are installed.
    @inline(__always)
    func isInstalled(_ constraint: ConstraintRecord, in sizeClasses: SizeClassSet) -> Bool {
        constraint.applies(in: sizeClasses) && presence[Int(constraint.first.view)] != .uninstalled
            && presence[Int((constraint.second ?? constraint.first).view)] != .uninstalled
    }

    private mutating func lowerAuthored(in sizeClasses: SizeClassSet) {
        let constraints = scene.constraintRecords
        var hasInequality = AxisPair(horizontal: false, vertical: false)
        for index in constraints.indices where isInstalled(constraints[index], in: sizeClasses) {
            let first = constraints[index].first
            let origin = RowOrigin(.authored, first.view, first.attribute.axis, source: Int32(index))
            adoptDirection(of: max(0, constraints[index].owner))
            if !lowerIfPlain(constraints[index], origin) { lower(constraints[index], origin) }
            if case .equal = constraints[index].relation { continue }
            if !first.attribute.isLength { hasInequality[origin.axis] = true }
        }
        for axis in LayoutAxis.allCases where hasInequality[axis] {
            holdLoneInequalities(along: axis, in: sizeClasses)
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
            } else if records[view].mayHaveContent {
                lowerContent(of: index, along: .horizontal)
                lowerContent(of: index, along: .vertical)
            }
            if case .scroll = records[view].kind { insetAxes[index] = standingInsetAxes(of: view) }
            if case .stack = records[view].kind { lowerStack(index, naturalSizes: &naturalSizes) }
        }
    }
}

// The standard library's `==` and `contains` are not inlined for another module's types, and these run for every row.
extension SizeClassSet {
    @inline(__always)
    func covers(_ other: SizeClassSet) -> Bool { rawValue & other.rawValue == other.rawValue }
}

extension ConstraintRecord {
    @inline(__always)
    func applies(in sizeClasses: SizeClassSet) -> Bool { !isRemoved && statedSizeClasses.covers(sizeClasses) }
}

extension ViewRecord {
    @inline(__always)
    var isPlain: Bool { if case .view = kind { true } else { false } }

    @inline(__always)
    fileprivate var mayHaveContent: Bool { !isPlain || intrinsic.horizontal >= 0 || intrinsic.vertical >= 0 }
}
