/// How hard a constraint pulls, up to 1000.
public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
    /// The number. From 0 to 1 it counts as 1.
    public var rawValue: Float

    /// Takes any number; its range is checked at layout.
    public init(rawValue: Float) { self.rawValue = rawValue }
    /// Takes any number; its range is checked at layout.
    public init(_ rawValue: Float) { self.rawValue = rawValue }

    /// 1000: if it cannot hold, that is a conflict.
    public static let required: Self = Self(1000)
    /// 750, at which views resist compression.
    public static let defaultHigh: Self = Self(750)
    /// 510, with no meaning of its own here.
    public static let dragThatCanResizeScene: Self = Self(510)
    /// 500, with no meaning of its own here.
    public static let sceneSizeStayPut: Self = Self(500)
    /// 490, with no meaning of its own here.
    public static let dragThatCannotResizeScene: Self = Self(490)
    /// 250, at which most views hug their content.
    public static let defaultLow: Self = Self(250)
    /// 50, at which `systemLayoutSizeFitting` pulls towards its target.
    public static let fittingSizeLevel: Self = Self(50)

    /// Whether the left one gives way to the right one.
    public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
    /// A stronger priority, as in `.defaultLow + 1`.
    public static func + (left: Self, right: Float) -> Self { Self(left.rawValue + right) }
    /// A stronger priority, as in `1 + .defaultLow`.
    public static func + (left: Float, right: Self) -> Self { Self(left + right.rawValue) }
    /// A weaker priority, as in `.required - 1`.
    public static func - (left: Self, right: Float) -> Self { Self(left.rawValue - right) }
    /// The distance between two priorities.
    public static func - (left: Self, right: Self) -> Float { left.rawValue - right.rawValue }
    /// Strengthens a priority.
    public static func += (left: inout Self, right: Float) { left.rawValue += right }
    /// Weakens a priority.
    public static func -= (left: inout Self, right: Float) { left.rawValue -= right }

    /// The engine's priority. Its weakest is 1, where apps sometimes write 0.
    var modelled: Double { (0..<1).contains(rawValue) ? 1 : Double(rawValue) }
}
