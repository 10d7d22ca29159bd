extension ViewGraph {
    /// The scene of a view and all that is in it, with the active constraints that those hold.
    ///
    /// - Throws: A `LayoutError` for the first value that is out of range.
    package func scene(from root: Item) throws(LayoutError) -> LayoutScene {
        let outline = GraphOutline(of: self, from: root)
        let draft = SceneDraft(blank)
        draft.reserve(views: outline.members.count, constraints: constraints.count)
        addViews(of: outline, to: draft)
        for note in notes {
            if let view = outline.index(of: note.view) {
                draft.scene.notes.append(SceneNote(view: view, note.message))
            }
        }
        for var dangling in danglingConstraints {
            guard let owner = outline.index(of: dangling.owner) else { continue }
            dangling.owner = owner
            draft.scene.danglingConstraints.append(dangling)
        }
        addConstraints(of: outline, to: draft)
        draft.scene.locateViewsAtTheirConstraints()
        return try draft.finish()
    }

    /// The item behind each view of that scene.
    package func items(from root: Item) -> [Item] { GraphOutline(of: self, from: root).members.map(\.item) }

    /// The constraint behind each of that scene's last ones. Those before them tie UIKit's own guides.
    package func constraints(from root: Item) -> [ConstraintID] {
        let outline = GraphOutline(of: self, from: root)
        return outline.members.flatMap { links[Int($0.item)].held }.flatMap { id in
            constraints[id.index].forms.compactMap { resolved($0, in: outline) == nil ? nil : id }
        }
    }

    private func addViews(of outline: GraphOutline, to draft: SceneDraft) {
        var names = UniqueNames(reserving: outline.members.compactMap { self[$0.item].identifier })
        for member in outline.members {
            let item = member.item
            let own = placed(self[item].description, as: member, in: draft.scene)
            let id = names.next(
                stated: self[item].identifier, else: self[item].name, taken: draft.scene.indexByIdentifier)
            let index = draft.addView(id, own.record, details: own.details == .standard ? nil : own.details)
            for variant in self[item].variants {
                let varied = placed(variant.description, as: member, in: draft.scene)
                draft.addVariant(of: index, in: variant.sizeClasses, varied.record, details: varied.details)
            }
            if !own.record.sizeClasses.isEmpty {
                draft.scene.notes += own.notes.map { SceneNote(view: index, $0) }
            }
            for tie in links[Int(item)].role?.constraints(of: index, in: member.parent) ?? [] where index > 0
            {
                draft.addConstraint(tie)
            }
        }
    }

    /// A view's settings, with what follows from its place in the hierarchy.
    private func placed(_ description: ViewDescription, as member: GraphOutline.Member, in scene: LayoutScene)
        -> ViewDescription
    {
        var view = description
        let (isRoot, isArranged) = (member.parent < 0, links[Int(member.item)].isArranged)
        view.record.parent = member.parent
        if isRoot { view.record.sizeClasses = .all }
        guard view.record.kind != .guide else { return view }
        if member.isSealedOff { view.record.flags.insert(.unscaled) }
        if !isRoot, !isArranged, scene.records[Int(member.parent)].kind == .stack {
            view.record.flags.insert(.notArranged)
        }
        if !isArranged { view.details.spacingAfter = nil }
        let isPlacedByFrame = view.translatesAutoresizingMask && !isRoot && !isArranged
        view.details.placement =
            isPlacedByFrame ? view.details.placement ?? FramePlacement(frame: .zero) : nil
        return view
    }

    private func addConstraints(of outline: GraphOutline, to draft: SceneDraft) {
        func isSealedOff(_ anchor: AnchorRecord?) -> Bool {
            anchor.flatMap { outline.index(of: $0.view) }.map { outline.members[Int($0)].isSealedOff } == true
        }
        for (owner, member) in outline.members.enumerated() {
            for id in links[Int(member.item)].held {
                for form in constraints[id.index].forms {
                    guard var record = resolved(form, in: outline) else { continue }
                    record.owner = Int32(owner)
                    if isSealedOff(form.first) || isSealedOff(form.second) { record.isScaled = false }
                    draft.addConstraint(record, name: constraints[id.index].name)
                }
            }
        }
    }

    /// The constraint between views of the scene, or `nil` if it names an item outside it.
    private func resolved(_ constraint: ConstraintRecord, in outline: GraphOutline) -> ConstraintRecord? {
        let second = constraint.second.flatMap { resolved($0, in: outline) }
        guard let first = resolved(constraint.first, in: outline), second != nil || constraint.second == nil
        else { return nil }
        var record = constraint
        (record.first, record.second) = (first, second)
        return record
    }

    private func resolved(_ anchor: AnchorRecord, in outline: GraphOutline) -> AnchorRecord? {
        guard let index = outline.index(of: anchor.view) else { return nil }
        if isGuide(anchor.view) { return AnchorRecord(index, anchor.attribute.onGuide) }
        guard anchor.guide == .bounds, anchor.attribute.isBaseline else {
            return AnchorRecord(index, anchor.attribute.onGuide, guide: anchor.guide)
        }
        let source =
            anchor.attribute == .firstBaseline
            ? self[anchor.view].firstBaselineSource : self[anchor.view].lastBaselineSource
        let inner = source.flatMap { holds(anchor.view, $0) ? outline.index(of: $0) : nil }
        return AnchorRecord(inner ?? index, anchor.attribute)
    }
}

extension LayoutScene {
    /// A view with no line of its own takes that of its first constraint, or else of the first that is tied to it.
    fileprivate mutating func locateViewsAtTheirConstraints() {
        guard records.contains(where: { $0.location == .unknown }) else { return }
        for side in [{ (constraint: ConstraintRecord) in constraint.first }, { $0.second ?? $0.first }] {
            for constraint in constraintRecords where records[Int(side(constraint).view)].location == .unknown
            {
                records[Int(side(constraint).view)].location = constraint.location
            }
        }
    }
}
