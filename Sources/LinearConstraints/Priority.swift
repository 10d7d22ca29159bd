/// How much a constraint matters, from 1 to 1000.
///
/// Priorities are strict: no amount of error at lower priorities outweighs any error at a higher one.
/// A value outside the range is reported when the system is solved.
public struct Priority: Hashable, Comparable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral
{
    /// The priority as a number.
    public let rawValue: Double

    /// Creates a priority from a number in 1...1000.
    public init(_ rawValue: Double) { self.rawValue = rawValue }

    /// Creates a priority from a literal.
    public init(integerLiteral value: Int) { self.init(Double(value)) }

    /// Creates a priority from a literal.
    public init(floatLiteral value: Double) { self.init(value) }

    /// 1000: the constraint must hold.
    public static let required: Priority = 1000
    /// 750.
    public static let high: Priority = 750
    /// 250.
    public static let low: Priority = 250

    /// Whether `left` yields to `right`.
    public static func < (left: Priority, right: Priority) -> Bool { left.rawValue < right.rawValue }
}
