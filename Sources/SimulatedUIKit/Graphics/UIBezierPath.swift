/// The outline of a shadow or a mask. It is never drawn, so it keeps only the rectangle around it.
public final class UIBezierPath: Sendable {
    /// The rectangle that the path was made in.
    public let bounds: CGRect

    /// Stands for a rectangle.
    public init(rect: CGRect) { bounds = rect }

    /// Keeps only the rectangle.
    public convenience init(ovalIn rect: CGRect) { self.init(rect: rect) }

    /// Keeps only the rectangle.
    public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) { self.init(rect: rect) }

    /// Keeps only the rectangle.
    public convenience init(
        roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize
    ) {
        self.init(rect: rect)
    }

    /// The path, as a layer takes it.
    public var cgPath: CGPath { CGPath(boundingBox: bounds) }
}

/// A layer's path, which is never drawn.
public struct CGPath: Equatable, Sendable {
    /// The rectangle that the path was made in.
    public let boundingBox: CGRect
}

/// Accepted and ignored, since no path is drawn.
public struct UIRectCorner: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt
    /// Makes a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Accepted and ignored.
    public static let topLeft: Self = Self(rawValue: 1 << 0)
    /// Accepted and ignored.
    public static let topRight: Self = Self(rawValue: 1 << 1)
    /// Accepted and ignored.
    public static let bottomLeft: Self = Self(rawValue: 1 << 2)
    /// Accepted and ignored.
    public static let bottomRight: Self = Self(rawValue: 1 << 3)
    /// Accepted and ignored.
    public static let allCorners: Self = [.topLeft, .topRight, .bottomLeft, .bottomRight]
}
