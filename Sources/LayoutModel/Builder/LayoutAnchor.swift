/// Marks an anchor as a position from left to right.
public enum HorizontalPosition {}
/// Marks an anchor as a position from top to bottom.
public enum VerticalPosition {}
/// Marks an anchor as a width or a height.
public enum AnchorLength {}

/// An edge, centre line or length, times a multiplier, plus a constant. Only anchors of one kind compare.
public struct LayoutAnchor<Kind> {
    let draft: SceneDraft
    let record: AnchorRecord
    var multiplier = 1.0
    var constant = 0.0

    /// Moves the anchor by some points.
    public static func + (anchor: LayoutAnchor, points: Double) -> LayoutAnchor {
        var anchor = anchor
        anchor.constant += points
        return anchor
    }

    /// Moves the anchor back by some points.
    public static func - (anchor: LayoutAnchor, points: Double) -> LayoutAnchor { anchor + -points }

    /// Multiplies the anchor. A position counts from the origin of the constraint's owner.
    public static func * (anchor: LayoutAnchor, factor: Double) -> LayoutAnchor {
        var anchor = anchor
        anchor.multiplier *= factor
        anchor.constant *= factor
        return anchor
    }

    /// Multiplies the anchor.
    public static func * (factor: Double, anchor: LayoutAnchor) -> LayoutAnchor { anchor * factor }
    /// Divides the anchor.
    public static func / (anchor: LayoutAnchor, divisor: Double) -> LayoutAnchor { anchor * (1 / divisor) }

    /// Makes the two equal.
    public static func == (left: LayoutAnchor, right: LayoutAnchor) -> LayoutConstraint {
        left.tied(.equal, to: right)
    }

    /// Keeps the left one at or below the right one.
    public static func <= (left: LayoutAnchor, right: LayoutAnchor) -> LayoutConstraint {
        left.tied(.lessThanOrEqual, to: right)
    }

    /// Keeps the left one at or above the right one.
    public static func >= (left: LayoutAnchor, right: LayoutAnchor) -> LayoutConstraint {
        left.tied(.greaterThanOrEqual, to: right)
    }

    private func tied(_ relation: LayoutRelation, to other: LayoutAnchor) -> LayoutConstraint {
        var constraint = tied(relation, to: other.constant)
        constraint.record.second = other.record
        constraint.record.multiplier = other.multiplier / multiplier
        if other.draft !== draft { constraint.draft = nil }
        return constraint
    }

    private func tied(_ relation: LayoutRelation, to points: Double) -> LayoutConstraint {
        let relation = multiplier < 0 ? relation.flipped : relation
        return LayoutConstraint(
            record: ConstraintRecord(record, relation, constant: (points - constant) / multiplier),
            draft: draft)
    }
}

extension LayoutAnchor where Kind == AnchorLength {
    /// Fixes the length, in points.
    public static func == (left: LayoutAnchor, points: Double) -> LayoutConstraint {
        left.tied(.equal, to: points)
    }

    /// Caps the length, in points.
    public static func <= (left: LayoutAnchor, points: Double) -> LayoutConstraint {
        left.tied(.lessThanOrEqual, to: points)
    }

    /// Gives the length a floor, in points.
    public static func >= (left: LayoutAnchor, points: Double) -> LayoutConstraint {
        left.tied(.greaterThanOrEqual, to: points)
    }
}
