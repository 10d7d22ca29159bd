/// How hard a constraint pulls, up to 1000.
public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
    public var rawValue: Float

    public init(rawValue: Float) { self.rawValue = rawValue }
    public init(_ rawValue: Float) { self.rawValue = rawValue }

    public static let required: Self = Self(1000)
    public static let defaultHigh: Self = Self(750)
    public static let dragThatCanResizeScene: Self = Self(510)
    public static let sceneSizeStayPut: Self = Self(500)
    public static let dragThatCannotResizeScene: Self = Self(490)
    public static let defaultLow: Self = Self(250)
    public static let fittingSizeLevel: Self = Self(50)

    public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
    public static func + (left: Self, right: Float) -> Self { Self(left.rawValue + right) }
    public static func + (left: Float, right: Self) -> Self { Self(left + right.rawValue) }
    public static func - (left: Self, right: Float) -> Self { Self(left.rawValue - right) }
    public static func - (left: Self, right: Self) -> Float { left.rawValue - right.rawValue }
    public static func += (left: inout Self, right: Float) { left.rawValue += right }
    public static func -= (left: inout Self, right: Float) { left.rawValue -= right }

    /// The engine's priority. Its weakest is 1, where apps sometimes write 0.
    var modelled: Double { (0..<1).contains(rawValue) ? 1 : Double(rawValue) }
}
