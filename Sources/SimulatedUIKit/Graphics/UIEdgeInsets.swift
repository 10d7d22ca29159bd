import LayoutModel

/// Distances inwards from the edges of a rectangle.
public struct UIEdgeInsets: Equatable, Sendable {
    public var top: CGFloat
    public var left: CGFloat
    public var bottom: CGFloat
    public var right: CGFloat

    public static let zero: UIEdgeInsets = UIEdgeInsets()

    public init() { self.init(top: 0, left: 0, bottom: 0, right: 0) }

    public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
        (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
    }

    init(_ insets: LayoutInsets) {
        self.init(top: insets.top, left: insets.left, bottom: insets.bottom, right: insets.right)
    }
}

/// Insets that follow the direction of the text.
public struct NSDirectionalEdgeInsets: Equatable, Sendable {
    public var top: CGFloat
    public var leading: CGFloat
    public var bottom: CGFloat
    public var trailing: CGFloat

    public static let zero: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets()

    public init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }

    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
        (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
    }

    init(_ insets: LayoutInsets) {
        self.init(top: insets.top, leading: insets.left, bottom: insets.bottom, trailing: insets.right)
    }
}

/// Some edges of a rectangle.
public struct NSDirectionalRectEdge: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top: Self = Self(rawValue: 1 << 0)
    public static let leading: Self = Self(rawValue: 1 << 1)
    public static let bottom: Self = Self(rawValue: 1 << 2)
    public static let trailing: Self = Self(rawValue: 1 << 3)
}

/// Some edges of a rectangle, whatever the direction of the text.
public struct UIRectEdge: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top: Self = Self(rawValue: 1 << 0)
    public static let left: Self = Self(rawValue: 1 << 1)
    public static let bottom: Self = Self(rawValue: 1 << 2)
    public static let right: Self = Self(rawValue: 1 << 3)
    public static let all: Self = [.top, .left, .bottom, .right]
}

extension CGRect {
    public func inset(by insets: UIEdgeInsets) -> CGRect {
        CGRect(LayoutRect(self).inset(by: LayoutInsets(insets)))
    }
}
