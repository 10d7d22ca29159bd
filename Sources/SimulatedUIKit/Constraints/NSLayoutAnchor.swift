/// An attribute of a view or a guide, from which constraints are made. Each remembers the line that made it.
@preconcurrency @MainActor
public class NSLayoutAnchor<AnchorType: AnyObject> {
    let side: LayoutItem

    init(_ item: AnyObject, _ attribute: NSLayoutConstraint.Attribute) {
        side = LayoutItem(object: item, attribute: attribute)
    }

    /// The view or guide, which the anchor does not keep alive.
    public var item: AnyObject? { side.object }

    /// An inactive `self == anchor + constant`.
    public func constraint(
        equalTo anchor: NSLayoutAnchor<AnchorType>, constant: CGFloat = 0, file: String = #filePath,
        line: Int = #line
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(side, .equal, anchor.side, constant: constant, at: (file, line))
    }

    /// An inactive `self >= anchor + constant`.
    public func constraint(
        greaterThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant: CGFloat = 0,
        file: String = #filePath, line: Int = #line
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(side, .greaterThanOrEqual, anchor.side, constant: constant, at: (file, line))
    }

    /// An inactive `self <= anchor + constant`.
    public func constraint(
        lessThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant: CGFloat = 0, file: String = #filePath,
        line: Int = #line
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(side, .lessThanOrEqual, anchor.side, constant: constant, at: (file, line))
    }

    fileprivate func spaced(
        _ relation: NSLayoutConstraint.Relation, from anchor: NSLayoutAnchor<AnchorType>,
        times multiplier: CGFloat, at source: SourceLine
    ) -> NSLayoutConstraint {
        let gap = multiplier * side.systemSpacing(after: anchor.side)
        return NSLayoutConstraint(side, relation, anchor.side, constant: gap, at: source)
    }
}

/// A width or a height.
public final class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension> {
    /// An inactive `self == constant`.
    public func constraint(equalToConstant constant: CGFloat, file: String = #filePath, line: Int = #line)
        -> NSLayoutConstraint
    {
        NSLayoutConstraint(side, .equal, nil, constant: constant, at: (file, line))
    }

    /// An inactive `self >= constant`.
    public func constraint(
        greaterThanOrEqualToConstant constant: CGFloat, file: String = #filePath, line: Int = #line
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(side, .greaterThanOrEqual, nil, constant: constant, at: (file, line))
    }

    /// An inactive `self <= constant`.
    public func constraint(
        lessThanOrEqualToConstant constant: CGFloat, file: String = #filePath, line: Int = #line
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(side, .lessThanOrEqual, nil, constant: constant, at: (file, line))
    }

    /// An inactive `self == anchor * multiplier + constant`.
    public func constraint(
        equalTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0,
        file: String = #filePath, line: Int = #line
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(
            side, .equal, anchor.side, multiplier: multiplier, constant: constant, at: (file, line))
    }

    /// An inactive `self >= anchor * multiplier + constant`.
    public func constraint(
        greaterThanOrEqualTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0,
        file: String = #filePath, line: Int = #line
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(
            side, .greaterThanOrEqual, anchor.side, multiplier: multiplier, constant: constant,
            at: (file, line))
    }

    /// An inactive `self <= anchor * multiplier + constant`.
    public func constraint(
        lessThanOrEqualTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0,
        file: String = #filePath, line: Int = #line
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(
            side, .lessThanOrEqual, anchor.side, multiplier: multiplier, constant: constant, at: (file, line))
    }
}

/// A horizontal position.
public final class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor> {
    /// An inactive `self == anchor + 8 * multiplier`.
    public func constraint(
        equalToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat, file: String = #filePath,
        line: Int = #line
    ) -> NSLayoutConstraint {
        spaced(.equal, from: anchor, times: multiplier, at: (file, line))
    }

    /// An inactive `self >= anchor + 8 * multiplier`.
    public func constraint(
        greaterThanOrEqualToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat,
        file: String = #filePath, line: Int = #line
    ) -> NSLayoutConstraint {
        spaced(.greaterThanOrEqual, from: anchor, times: multiplier, at: (file, line))
    }

    /// An inactive `self <= anchor + 8 * multiplier`.
    public func constraint(
        lessThanOrEqualToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat,
        file: String = #filePath, line: Int = #line
    ) -> NSLayoutConstraint {
        spaced(.lessThanOrEqual, from: anchor, times: multiplier, at: (file, line))
    }
}

/// A vertical position.
public final class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor> {
    /// An inactive `self == anchor + 8 * multiplier`. At a baseline, the gap is estimated from the font.
    public func constraint(
        equalToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat, file: String = #filePath,
        line: Int = #line
    ) -> NSLayoutConstraint {
        spaced(.equal, from: anchor, times: multiplier, at: (file, line))
    }

    /// An inactive `self >= anchor + 8 * multiplier`. At a baseline, the gap is estimated from the font.
    public func constraint(
        greaterThanOrEqualToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat,
        file: String = #filePath, line: Int = #line
    ) -> NSLayoutConstraint {
        spaced(.greaterThanOrEqual, from: anchor, times: multiplier, at: (file, line))
    }

    /// An inactive `self <= anchor + 8 * multiplier`. At a baseline, the gap is estimated from the font.
    public func constraint(
        lessThanOrEqualToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat,
        file: String = #filePath, line: Int = #line
    ) -> NSLayoutConstraint {
        spaced(.lessThanOrEqual, from: anchor, times: multiplier, at: (file, line))
    }
}
