import LayoutModel
import LayoutScaling

/// Follows what becomes of the lengths that one call of a plan has scaled, or would have.
struct PlanWatch {
    /// When the call is made.
    enum Moment: Hashable {
        /// Where `plan` says to put it: at the end of loading, or at the start of each layout.
        case loaded, layout
        /// The app's own call on a view.
        case call(ViewItem)
    }

    /// A length that code assigns.
    enum Write: Hashable {
        case font(ViewItem), image(ViewItem), frame(ViewItem), spacing(ViewItem)
        case constant(ViewGraph.ConstraintID)
    }

    var call: PlanUse.Call?
    /// How many calls came before its last.
    var order = 0
    private var views: Set<ViewItem> = []
    private var constraints: Set<ViewGraph.ConstraintID> = []
    private var undone: [Write: Place] = [:]

    /// Takes the call as made now. A standing one scales a new font or image again, and leaves any other length that the app has set.
    mutating func reach(under root: ViewItem, in graph: ViewGraph, isStanding: Bool) {
        (views, constraints) = (Set(graph.items(from: root)), Set(graph.constraints(from: root)))
        undone = undone.filter { write, _ in
            switch write {
            case .font, .image: false
            case .frame, .spacing, .constant: isStanding
            }
        }
    }

    mutating func note(_ write: Write, at place: Place) {
        let isReached =
            switch write {
            case .font(let view), .image(let view), .frame(let view), .spacing(let view): views.contains(view)
            case .constant(let id): constraints.contains(id)
            }
        if isReached, undone[write] == nil { undone[write] = place }
    }

    /// What the call has no lasting effect on, in the scene that a root has become.
    func late(under root: ViewItem, in graph: ViewGraph, as scene: LayoutScene) -> PlanUse.Late {
        var late = PlanUse.Late()
        for (item, id) in zip(graph.items(from: root), scene.identifiers) {
            if !views.contains(item) { late[.view(id)] = .some(nil) }
            let settings: [(Write, PlanReach.Setting)] = [
                (.font(item), .font(of: id)), (.image(item), .image(of: id)), (.frame(item), .frame(of: id)),
                (.spacing(item), .spacing(of: id)),
            ]
            for (write, setting) in settings { if let place = undone[write] { late[setting] = place } }
        }
        let ids = graph.constraints(from: root)
        for (id, record) in zip(ids, scene.constraintRecords.suffix(ids.count))
        where record.constant != 0 && (!constraints.contains(id) || undone[.constant(id)] != nil) {
            late[PlanReach.Setting(constantOf: record, in: scene)] = .some(undone[.constant(id)])
        }
        return late
    }
}

extension ViewStore {
    func note(_ call: PlanUse.Call, on view: ViewItem) {
        let order = (watches.values.map(\.order).max() ?? 0) + 1
        watches[.call(view), default: PlanWatch()].reach(under: view, in: graph, isStanding: call.isStanding)
        watches[.call(view)]?.call = call
        watches[.call(view)]?.order = order
    }

    /// Supposes a call where `plan` would say to put it, if the run is about plans.
    func suppose(callAt moment: PlanWatch.Moment, on root: Instance) {
        guard watchesPlans, let item = root.view?.item else { return }
        watches[moment, default: PlanWatch()].reach(under: item, in: graph, isStanding: moment == .layout)
    }

    /// What the app has made its own since a standing call was first made on a view.
    func standingLate(under view: ViewItem, in scene: LayoutScene) -> PlanUse.Late {
        watches[.call(view)]?.late(under: view, in: graph, as: scene) ?? [:]
    }
}

extension Machine {
    /// Notes an assignment, even of the value that was there: in the app that value has been scaled.
    func watch(_ write: PlanWatch.Write) {
        guard survey == nil else { return }
        for moment in Array(views.watches.keys) { views.watches[moment]?.note(write, at: site.place) }
    }
}
