/// How the two sides of a constraint compare.
public enum Relation: Int8, BitwiseCopyable, Sendable {
    /// The left side is at most the right side.
    case lessThanOrEqual = -1
    /// The sides are equal.
    case equal
    /// The left side is at least the right side.
    case greaterThanOrEqual

    /// How far the relation is from holding when the left side is `excess` greater than the right.
    func error(excess: Double) -> Double {
        switch self {
        case .lessThanOrEqual: max(excess, 0)
        case .equal: abs(excess)
        case .greaterThanOrEqual: max(-excess, 0)
        }
    }
}

/// An equation or inequality with a priority, usually written with `==`, `<=` or `>=`.
public struct LinearConstraint: Sendable {
    /// The left side minus the right side.
    let difference: LinearExpression
    let relation: Relation
    private(set) var strength = Priority.required
    private(set) var errorWeight = 1.0

    /// Creates the required constraint `left relation right`.
    @inlinable
    public init(_ left: some LinearOperand, _ relation: Relation, _ right: some LinearOperand) {
        self.init(difference: left - right, relation)
    }

    @usableFromInline
    init(difference: LinearExpression, _ relation: Relation) {
        self.difference = difference
        self.relation = relation
    }

    /// The same constraint at another priority.
    public func priority(_ priority: Priority) -> LinearConstraint {
        var copy = self
        copy.strength = priority
        return copy
    }

    /// The same constraint, with its error counting `weight` times among those of its priority.
    ///
    /// The default is 1. A weight outside 0.001 to 1,000,000 is reported when the system is solved.
    public func weight(_ weight: Double) -> LinearConstraint {
        var copy = self
        copy.errorWeight = weight
        return copy
    }
}

extension LinearOperand {
    /// Requires that one operand equals another.
    @inlinable
    public static func == (left: Self, right: some LinearOperand) -> LinearConstraint {
        LinearConstraint(left, .equal, right)
    }

    /// Requires that an operand equals a constant.
    @inlinable
    public static func == (left: Self, right: Double) -> LinearConstraint { left == LinearExpression(right) }

    /// Requires that a constant equals an operand. It is stored with the constant on the right.
    @inlinable
    public static func == (left: Double, right: Self) -> LinearConstraint { right == left }

    /// Requires that one operand is at most another.
    @inlinable
    public static func <= (left: Self, right: some LinearOperand) -> LinearConstraint {
        LinearConstraint(left, .lessThanOrEqual, right)
    }

    /// Requires that an operand is at most a constant.
    @inlinable
    public static func <= (left: Self, right: Double) -> LinearConstraint { left <= LinearExpression(right) }

    /// Requires that a constant is at most an operand. It is stored with the constant on the right.
    @inlinable
    public static func <= (left: Double, right: Self) -> LinearConstraint { right >= left }

    /// Requires that one operand is at least another.
    @inlinable
    public static func >= (left: Self, right: some LinearOperand) -> LinearConstraint {
        LinearConstraint(left, .greaterThanOrEqual, right)
    }

    /// Requires that an operand is at least a constant.
    @inlinable
    public static func >= (left: Self, right: Double) -> LinearConstraint { left >= LinearExpression(right) }

    /// Requires that a constant is at least an operand. It is stored with the constant on the right.
    @inlinable
    public static func >= (left: Double, right: Self) -> LinearConstraint { right <= left }
}
