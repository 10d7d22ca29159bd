import LayoutEngine
import LayoutModel

/// Something that a check measured in one layout. The rules decide how much it matters, and `Wording` says it.
struct Fact {
    /// What was seen. Constraints are indices in the scene.
    enum Evidence {
        case conflict(LayoutConflict)
        case overridden(OverriddenContent)
        case ambiguity(LayoutFreedom)
        case dangling(DanglingConstraint)
        case unsettled
        case assertion(AssertionReading)

        /// Right to left, a constraint multiplies a leading or trailing edge.
        case multipliedEdge(constraint: Int)
        case drift(DriftingView)
        case leavesScreen(Side)
        /// The second view is a root with a size of its own.
        case leavesRoot(Side)
        /// The second view holds the first.
        case leavesParent(Side)
        case underSafeArea(Side)
        /// Two views' letters may newly meet, inside frames that overlap in the design too.
        case overlap(isOnlyInk: Bool)
        /// The search for overlaps stopped early.
        case uncomparedViews
        /// A borderline cut is within the text model's error.
        case cutText(isBorderline: Bool)
        case splitWord
        case cutSegments
        /// A switch or a stepper is narrower than it draws. It collides if the rest is cut off, or lies on another view.
        case squeezedControl(collides: Bool)
        /// The view is a page that scrolls, and its content has become wider than it.
        case scrollsSideways
        case smallText(TextFit)
        case smallTarget
        case vanished
    }

    let evidence: Evidence
    /// Indices in the scene, the one to look at first.
    let views: [Int]
    /// In points.
    let amount: Double?
    /// The amount in the layout that this one was compared with.
    var was: Double
    /// The axis along which room is lacking, if there is one.
    let axis: LayoutAxis?
    let key: FaultKey

    /// For a fault of the design: whether a screen with room to spare ends it.
    var lacksRoom = false
    var severity = Severity.note
    /// Why the app may not have it.
    var doubt: Doubt?
    /// The other views that the same cause puts at fault.
    var companions: [Int] = []
    /// Its views and theirs, each with the axis, in a form that is the same on every screen.
    var ties: [String] = []

    init(
        _ evidence: Evidence, _ views: [Int], in scene: LayoutScene, amount: Double? = nil, was: Double = 0,
        along axis: LayoutAxis? = nil
    ) {
        (self.evidence, self.views, self.amount, self.was, self.axis) = (evidence, views, amount, was, axis)
        let (kind, detail) = evidence.identity(in: scene)
        key = FaultKey(kind, views: views.map { scene.identifiers[$0] }, detail: detail)
    }

    var kind: FindingKind { key.kind }

    /// Whether it has a doubt, or lies within what the simulation may get wrong.
    var isGuess: Bool {
        switch evidence {
        case .cutText(isBorderline: true), .cutSegments, .overlap(isOnlyInk: true), .unsettled,
            .multipliedEdge:
            true
        default: doubt != nil
        }
    }

    /// The one axis that it is about, also for a conflict or an ambiguity, if there is one.
    func axis(in scene: LayoutScene) -> LayoutAxis? {
        switch evidence {
        case .conflict(let conflict):
            let axes = Set(
                conflict.constraints.map { scene.constraintRecords[$0] }.flatMap {
                    [$0.first, $0.second ?? $0.first]
                }.map(\.attribute.axis))
            return axes.count == 1 ? axes.first : nil
        case .ambiguity(let freedom): return freedom.attribute.part.axis
        case .overridden(let content): return content.axis
        default: return axis
        }
    }

    /// The views at fault: both of an overlap, and else the first. The others only hold or explain it.
    var subjects: ArraySlice<Int> { views.prefix(kind == .overlap ? 2 : 1) }

    /// Whether a view is too low for its one line, so that shorter words would not help.
    func cutsAnyText(in scene: LayoutScene) -> Bool {
        guard case .cutText = evidence, axis == .vertical else { return false }
        let lines = scene[details: views[0]].lines
        return lines == 1
    }
}

extension Fact.Evidence {
    /// Its kind, and what tells it from others of that kind in the same views.
    fileprivate func identity(in scene: LayoutScene) -> (FindingKind, [String]) {
        switch self {
        case .conflict(let conflict): (.conflict, conflict.constraints.map(scene.constraintName))
        case .overridden(let content): (.overridden, [content.axis.lengthName])
        case .ambiguity(let freedom): (.ambiguity, [freedom.attribute.part.rawValue])
        case .dangling(let constraint): (.dangling, [constraint.id ?? constraint.missing])
        case .unsettled: (.unsettled, [])
        case .assertion(let reading): (.assertion, [reading.assertion.rule])
        case .multipliedEdge, .uncomparedViews: (.estimated, [])
        case .drift: (.drift, [])
        case .leavesScreen: (.offscreen, [])
        case .leavesRoot, .leavesParent, .squeezedControl: (.clipped, [])
        case .underSafeArea: (.unsafeArea, [])
        case .overlap: (.overlap, [])
        case .cutText, .splitWord, .cutSegments: (.truncated, [])
        case .scrollsSideways: (.scrollsSideways, [])
        case .smallText: (.smallText, [])
        case .smallTarget: (.smallTarget, [])
        case .vanished: (.vanished, [])
        }
    }
}
