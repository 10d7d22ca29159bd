import LayoutModel

/// A hierarchy as it is now, written into a scene.
@MainActor
struct HierarchyCopy {
    /// The view or guide behind each view of the scene.
    private(set) var objects: [AnyObject] = []
    private(set) var indices: [ObjectIdentifier: Int32] = [:]
    let root: UIView
    let draft: SceneDraft
    /// The views inside a system control, a text field or a text view, which scaling does not enter.
    private(set) var sealedOff: Set<UIView> = []
    private var names: ViewNames?

    /// Finding names takes time, so a copy for frames alone numbers its views.
    init(of root: UIView, isNamed: Bool) {
        self.root = root
        draft = SceneDraft(name: (root.controller ?? root).typeName, baseline: root.screen.device, file: nil)
        names = isNamed ? ViewNames(under: root) : nil
        var pending = [Member(view: root)]
        while let member = pending.popLast() {
            let index = add(member)
            pending += members(of: member.view, at: index).reversed()
        }
        addConstraints()
    }

    /// A view, and what its parent says of it.
    private struct Member {
        let view: UIView
        var parent: Int32 = -1
        var isArranged = false
        var spacingAfter: Double?
    }

    /// A stack's arranged views come first, in the order that the screen's direction lays them out.
    private func members(of view: UIView, at index: Int32) -> [Member] {
        var members: [Member] = []
        if let stack = view as? UIStackView {
            members = stack.arrangement.map {
                Member(view: $0.view, parent: index, isArranged: true, spacingAfter: $0.spacingAfter)
            }
        }
        let arranged = Set(view.arranged)
        let others = view.children.filter { !arranged.contains($0) && !view.isPart($0) }
        return members + others.map { Member(view: $0, parent: index) }
    }

    private mutating func add(_ member: Member) -> Int32 {
        let view = member.view
        var description = view.fullDescription
        description.record.parent = member.parent
        description.details.spacingAfter = member.spacingAfter
        if member.parent >= 0, let parent = view.parent {
            let kind = draft.scene.records[Int(member.parent)].kind
            if kind.isSystemControl || kind == .textField || kind == .textView || sealedOff.contains(parent) {
                sealedOff.insert(view)
                description.record.flags.insert(.unscaled)
            }
        }
        if member.parent >= 0, !member.isArranged {
            if view.parent is UIStackView { description.record.flags.insert(.notArranged) }
            if view.translatesAutoresizingMaskIntoConstraints {
                description.details.placement = view.placement
            }
        }
        let index = add(view, description, fallback: view.typeName)
        for guide in view.guides {
            if case .builtIn = guide.role { continue }
            let name = guide.role == .custom ? "UILayoutGuide" : "\(guide.role)Guide"
            let own = add(
                guide, ViewDescription(record: ViewRecord(kind: .guide, parent: index)), fallback: name)
            for constraint in guide.role.constraints(of: own, in: index) { draft.addConstraint(constraint) }
        }
        return index
    }

    private mutating func add(
        _ object: AnyObject, _ description: ViewDescription, fallback: @autoclosure () -> String
    ) -> Int32 {
        let name = names?.name(object, fallback: fallback()) ?? String(objects.count)
        let details = description.details == .standard ? nil : description.details
        let index = draft.addView(name, description.record, details: details)
        draft.scene.notes += description.notes.map { SceneNote(view: index, $0) }
        objects.append(object)
        indices[ObjectIdentifier(object)] = index
        return index
    }
}
