import LayoutModel

extension HierarchyCopy {
    /// Adds what each view holds. A view takes the location of its first constraint.
    func addConstraints() {
        let views = objects.compactMap { $0 as? UIView }
        for view in views {
            let owner = indices[ObjectIdentifier(view)] ?? 0
            for constraint in view.held {
                guard var record = record(of: constraint) else {
                    let note =
                        "its constraint on \(constraint.first.text) is ignored, since it names a piece of a control"
                    draft.scene.notes.append(SceneNote(view: owner, note))
                    continue
                }
                record.owner = owner
                if view.semanticContentAttribute != .unspecified {
                    record.fixDirection(isRightToLeft: view.isRightToLeft)
                }
                draft.scene.file = draft.scene.file ?? constraint.source.file
                record.location = draft.scene.location(
                    of: Place(file: constraint.source.file, line: constraint.source.line))
                let subject = Int(record.first.view)
                if draft.scene.records[subject].location == .unknown {
                    draft.scene.records[subject].location = record.location
                }
                draft.addConstraint(record, name: constraint.identifier)
            }
        }
    }

    private func record(of constraint: NSLayoutConstraint) -> ConstraintRecord? {
        let second = constraint.second.flatMap(anchor)
        guard let first = anchor(constraint.first), second != nil || constraint.second == nil else {
            return nil
        }
        var record = ConstraintRecord(
            first, constraint.relation.modelled, second,
            multiplier: second == nil ? 1 : constraint.multiplier,
            constant: constraint.constant, priority: constraint.priority.modelled)
        record.isScaled =
            constraint.followsScaling
            && (sealedOff.isEmpty || sealedOff.isDisjoint(with: constraint.items.compactMap(\.view)))
        return record
    }

    private func anchor(_ item: LayoutItem) -> AnchorRecord? {
        guard var object = item.object, var (attribute, guide) = item.attribute.modelled else { return nil }
        if let layoutGuide = object as? UILayoutGuide {
            guide = .bounds
            if attribute.isBaseline { attribute = attribute == .firstBaseline ? .top : .bottom }
            if case .builtIn(let builtIn) = layoutGuide.role, let owner = layoutGuide.owner {
                (object, guide) = (owner, builtIn)
            }
        } else if attribute.isBaseline, let view = object as? UIView {
            let source =
                attribute == .firstBaseline ? view.forFirstBaselineLayout : view.forLastBaselineLayout
            if source.isDescendant(of: view), indices[ObjectIdentifier(source)] != nil { object = source }
        }
        return indices[ObjectIdentifier(object)].map { AnchorRecord($0, attribute, guide: guide) }
    }
}

extension ConstraintRecord {
    /// Turns leading and trailing into left and right, so that the screen's direction no longer matters.
    fileprivate mutating func fixDirection(isRightToLeft: Bool) {
        guard first.attribute.isDirectional || second?.attribute.isDirectional == true else { return }
        func fixed(_ anchor: AnchorRecord) -> AnchorRecord {
            guard anchor.attribute.isDirectional else { return anchor }
            let isLeft = (anchor.attribute == .leading) != isRightToLeft
            return AnchorRecord(anchor.view, isLeft ? .left : .right, guide: anchor.guide)
        }
        (first, second) = (fixed(first), second.map(fixed))
        if isRightToLeft { (constant, relation) = (-constant, relation.flipped) }
    }
}

extension UILayoutGuide.Role {
    /// The widest that a readable guide gets.
    private static var readableWidth: Double { 672 }

    /// What ties one of UIKit's own guides to its view.
    func constraints(of guide: Int32, in view: Int32) -> [ConstraintRecord] {
        func tie(_ attribute: LayoutAttribute, to target: LayoutGuide, at priority: Double = 1000)
            -> ConstraintRecord
        {
            ConstraintRecord(
                AnchorRecord(guide, attribute), .equal, AnchorRecord(view, attribute, guide: target),
                priority: priority)
        }
        switch self {
        case .readable:
            var limit = ConstraintRecord(
                AnchorRecord(guide, .width), .lessThanOrEqual, constant: Self.readableWidth)
            limit.isScaled = false
            var inside = tie(.width, to: .margins)
            inside.relation = .lessThanOrEqual
            return [.top, .bottom, .centerX].map { tie($0, to: .margins) }
                + [limit, inside, tie(.width, to: .margins, at: 999.5)]
        case .top:
            let bottom = ConstraintRecord(
                AnchorRecord(guide, .bottom), .equal, AnchorRecord(view, .top, guide: .safeArea))
            return [.left, .right, .top].map { tie($0, to: .bounds) } + [bottom]
        case .keyboard, .bottom:
            let top = ConstraintRecord(
                AnchorRecord(guide, .top), .equal, AnchorRecord(view, .bottom, guide: .safeArea))
            return [.left, .right, .bottom].map { tie($0, to: .bounds) } + [top]
        case .custom, .builtIn: return []
        }
    }
}
