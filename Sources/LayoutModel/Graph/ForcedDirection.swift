/// The direction that a view keeps, whatever the screen's. A scene knows only the screen's, so this is written out.
package enum ForcedDirection: Sendable {
    case leftToRight, rightToLeft

    /// Turns a constraint's leading and trailing into left and right.
    func fix(_ constraint: inout ConstraintRecord) {
        guard constraint.first.attribute.isDirectional || constraint.second?.attribute.isDirectional == true
        else { return }
        func fixed(_ anchor: AnchorRecord) -> AnchorRecord {
            guard anchor.attribute.isDirectional else { return anchor }
            let isLeft = (anchor.attribute == .leading) == (self == .leftToRight)
            return AnchorRecord(anchor.view, isLeft ? .left : .right, guide: anchor.guide)
        }
        (constraint.first, constraint.second) = (fixed(constraint.first), constraint.second.map(fixed))
        if self == .rightToLeft {
            (constraint.constant, constraint.relation) = (-constraint.constant, constraint.relation.flipped)
        }
    }

    /// Turns a view's directional margins into left and right, and a column's alignment against the screen.
    func fix(_ view: inout ViewDescription, onRightToLeftScreen isRightToLeft: Bool) {
        if let margins = view.details.margins, view.record.flags.insert(.absoluteMargins).inserted {
            view.details.margins = margins.mirrored(if: self == .rightToLeft)
        }
        guard view.details.stack.axis == .vertical, opposes(isRightToLeft: isRightToLeft) else { return }
        let alignment = view.details.stack.alignment
        view.details.stack.alignment = [.leading: .trailing, .trailing: .leading][alignment] ?? alignment
    }

    func opposes(isRightToLeft: Bool) -> Bool { (self == .rightToLeft) != isRightToLeft }
}
