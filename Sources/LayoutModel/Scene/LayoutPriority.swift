/// How hard a constraint pulls, from 1 to 1000. A higher priority always wins, however many lower ones
/// oppose it.
public struct LayoutPriority: Hashable, Comparable, Sendable, ExpressibleByIntegerLiteral,
    ExpressibleByFloatLiteral
{
    /// The number, from 1 to 1000. A scene refuses any other.
    public let value: Double

    /// Creates a priority.
    @inlinable public init(_ value: Double) { self.value = value }
    /// Creates a priority from a literal.
    @inlinable public init(integerLiteral value: Int) { self.value = Double(value) }
    /// Creates a priority from a literal.
    @inlinable public init(floatLiteral value: Double) { self.value = value }

    /// 1000: must hold.
    public static let required: LayoutPriority = 1000
    /// 750: the default compression resistance.
    public static let high: LayoutPriority = 750
    /// 250: the default hugging.
    public static let low: LayoutPriority = 250
    /// 50: the pull of a fitting size.
    public static let fittingSize: LayoutPriority = 50

    /// Whether the left one is weaker.
    @inlinable public static func < (left: LayoutPriority, right: LayoutPriority) -> Bool {
        left.value < right.value
    }
}

/// One value for each axis.
public struct AxisPair<Value: Hashable & Sendable>: Hashable, Sendable {
    /// The value for widths.
    public var horizontal: Value
    /// The value for heights.
    public var vertical: Value

    /// Creates a pair.
    @inlinable public init(horizontal: Value, vertical: Value) {
        self.horizontal = horizontal
        self.vertical = vertical
    }

    /// The value for an axis.
    @inlinable public subscript(axis: LayoutAxis) -> Value {
        get { axis == .horizontal ? horizontal : vertical }
        set { if axis == .horizontal { horizontal = newValue } else { vertical = newValue } }
    }
}
