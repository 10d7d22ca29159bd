import LayoutModel

/// Distances inwards from the edges of a rectangle.
public struct UIEdgeInsets: Equatable, Sendable {
    /// Points in from the top edge.
    public var top: CGFloat
    /// Points in from the left edge.
    public var left: CGFloat
    /// Points in from the bottom edge.
    public var bottom: CGFloat
    /// Points in from the right edge.
    public var right: CGFloat

    /// No inset on any side.
    public static let zero: UIEdgeInsets = UIEdgeInsets()

    /// The same as `zero`.
    public init() { self.init(top: 0, left: 0, bottom: 0, right: 0) }

    /// Takes points. A negative inset reaches outwards.
    public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
        (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
    }

    init(_ insets: LayoutInsets) {
        self.init(top: insets.top, left: insets.left, bottom: insets.bottom, right: insets.right)
    }
}

/// Insets that follow the direction of the text.
public struct NSDirectionalEdgeInsets: Equatable, Sendable {
    /// Points in from the top edge.
    public var top: CGFloat
    /// Points in from the edge where text starts.
    public var leading: CGFloat
    /// Points in from the bottom edge.
    public var bottom: CGFloat
    /// Points in from the edge where text ends.
    public var trailing: CGFloat

    /// No inset on any side.
    public static let zero: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets()

    /// The same as `zero`.
    public init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }

    /// Takes points. A negative inset reaches outwards.
    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
        (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
    }

    init(_ insets: LayoutInsets) {
        self.init(top: insets.top, leading: insets.left, bottom: insets.bottom, trailing: insets.right)
    }
}

/// A shift along both axes.
public struct UIOffset: Equatable, Sendable {
    /// Points to the right.
    public var horizontal: CGFloat
    /// Points downwards.
    public var vertical: CGFloat

    /// No shift.
    public static let zero: UIOffset = UIOffset()

    /// Takes points.
    public init(horizontal: CGFloat = 0, vertical: CGFloat = 0) {
        (self.horizontal, self.vertical) = (horizontal, vertical)
    }
}

/// Some edges of a rectangle.
public struct NSDirectionalRectEdge: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt
    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// As an image's placement, above the title.
    public static let top: Self = Self(rawValue: 1 << 0)
    /// As an image's placement, before the title.
    public static let leading: Self = Self(rawValue: 1 << 1)
    /// As an image's placement, below the title.
    public static let bottom: Self = Self(rawValue: 1 << 2)
    /// As an image's placement, after the title.
    public static let trailing: Self = Self(rawValue: 1 << 3)
}

/// Some edges of a rectangle, whatever the direction of the text.
public struct UIRectEdge: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt
    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// In `edgesForExtendedLayout`, lets a view run under the navigation bar.
    public static let top: Self = Self(rawValue: 1 << 0)
    /// Has no effect in `edgesForExtendedLayout`.
    public static let left: Self = Self(rawValue: 1 << 1)
    /// In `edgesForExtendedLayout`, lets a view run under the tab bar.
    public static let bottom: Self = Self(rawValue: 1 << 2)
    /// Has no effect in `edgesForExtendedLayout`.
    public static let right: Self = Self(rawValue: 1 << 3)
    /// Lets a view run under every bar, as it does by default.
    public static let all: Self = [.top, .left, .bottom, .right]
}

extension CGRect {
    /// The rectangle with each edge moved inwards.
    public func inset(by insets: UIEdgeInsets) -> CGRect {
        CGRect(LayoutRect(self).inset(by: LayoutInsets(insets)))
    }
}
