/// A sum of multiples of variables, plus a constant.
public struct LinearExpression: Sendable {
    var terms: [(variable: Variable, coefficient: Double)] = []
    var constant: Double

    /// Creates an expression with no variables.
    public init(_ constant: Double = 0) { self.constant = constant }

    /// Creates the expression `1 * variable`.
    public init(_ variable: Variable) {
        terms = [(variable, 1)]
        constant = 0
    }

    func mapNumbers(_ transform: (Double) -> Double) -> LinearExpression {
        var result = LinearExpression(transform(constant))
        result.terms = terms.map { ($0.variable, transform($0.coefficient)) }
        return result
    }
}

/// A variable or an expression: what the arithmetic and comparison operators accept.
public protocol LinearOperand {
    /// The operand as an expression.
    var linearExpression: LinearExpression { get }
}

extension Variable: LinearOperand {
    /// The expression `1 * self`.
    public var linearExpression: LinearExpression { LinearExpression(self) }
}

extension LinearExpression: LinearOperand {
    /// The expression itself.
    public var linearExpression: LinearExpression { self }

    /// Adds to an expression in place.
    public static func += (left: inout LinearExpression, right: some LinearOperand) {
        let addend = right.linearExpression
        left.terms += addend.terms
        left.constant += addend.constant
    }
}

extension LinearOperand {
    /// The sum of two operands.
    public static func + (left: Self, right: some LinearOperand) -> LinearExpression {
        var sum = left.linearExpression
        sum += right
        return sum
    }

    /// An operand plus a constant.
    public static func + (left: Self, right: Double) -> LinearExpression { left + LinearExpression(right) }

    /// A constant plus an operand.
    public static func + (left: Double, right: Self) -> LinearExpression { right + left }

    /// The negated operand.
    public static prefix func - (operand: Self) -> LinearExpression { operand * -1 }

    /// The difference of two operands.
    public static func - (left: Self, right: some LinearOperand) -> LinearExpression { left + right * -1 }

    /// An operand minus a constant.
    public static func - (left: Self, right: Double) -> LinearExpression { left + -right }

    /// A constant minus an operand.
    public static func - (left: Double, right: Self) -> LinearExpression { -right + left }

    /// A multiple of an operand.
    public static func * (left: Self, right: Double) -> LinearExpression {
        left.linearExpression.mapNumbers { $0 * right }
    }

    /// A multiple of an operand.
    public static func * (left: Double, right: Self) -> LinearExpression { right * left }

    /// A fraction of an operand. A zero divisor is reported when the system is solved.
    public static func / (left: Self, right: Double) -> LinearExpression {
        left.linearExpression.mapNumbers { $0 / right }
    }
}
