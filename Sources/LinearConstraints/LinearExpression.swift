/// A sum of multiples of variables, plus a constant.
public struct LinearExpression: Sendable {
    var terms = TermList()
    var constant: Double

    /// Creates an expression with no variables.
    public init(_ constant: Double = 0) { self.constant = constant }

    /// Creates the expression `1 * variable`.
    public init(_ variable: Variable) {
        constant = 0
        terms.append(variable, 1)
    }

    @usableFromInline
    mutating func add(_ addend: LinearExpression, times factor: Double) {
        for place in 0..<addend.terms.endIndex {
            let (variable, coefficient) = addend.terms[place]
            terms.append(variable, factor * coefficient)
        }
        constant += factor * addend.constant
    }

    @usableFromInline
    mutating func multiply(by factor: Double) {
        terms.multiply(by: factor)
        constant = constant * factor + 0
    }

    @usableFromInline
    func divided(by divisor: Double) -> LinearExpression {
        var quotient = LinearExpression(constant / divisor)
        for (variable, coefficient) in terms { quotient.terms.append(variable, coefficient / divisor) }
        return quotient
    }
}

/// A variable or an expression: what the arithmetic and comparison operators accept.
public protocol LinearOperand {
    /// The operand as an expression.
    var linearExpression: LinearExpression { get }
}

extension Variable: LinearOperand {
    /// The expression `1 * self`.
    @inlinable public var linearExpression: LinearExpression { LinearExpression(self) }
}

extension LinearExpression: LinearOperand {
    /// The expression itself.
    @inlinable public var linearExpression: LinearExpression { self }

    /// Adds to an expression in place.
    @inlinable
    public static func += (left: inout LinearExpression, right: some LinearOperand) {
        left.add(right.linearExpression, times: 1)
    }
}

extension LinearOperand {
    /// The sum of two operands.
    @inlinable
    public static func + (left: Self, right: some LinearOperand) -> LinearExpression {
        var sum = left.linearExpression
        sum.add(right.linearExpression, times: 1)
        return sum
    }

    /// An operand plus a constant.
    @inlinable
    public static func + (left: Self, right: Double) -> LinearExpression { left + LinearExpression(right) }

    /// A constant plus an operand.
    @inlinable
    public static func + (left: Double, right: Self) -> LinearExpression { right + left }

    /// The negated operand.
    @inlinable
    public static prefix func - (operand: Self) -> LinearExpression { operand * -1 }

    /// The difference of two operands.
    @inlinable
    public static func - (left: Self, right: some LinearOperand) -> LinearExpression {
        var difference = left.linearExpression
        difference.add(right.linearExpression, times: -1)
        return difference
    }

    /// An operand minus a constant.
    @inlinable
    public static func - (left: Self, right: Double) -> LinearExpression { left + -right }

    /// A constant minus an operand.
    @inlinable
    public static func - (left: Double, right: Self) -> LinearExpression { -right + left }

    /// A multiple of an operand.
    @inlinable
    public static func * (left: Self, right: Double) -> LinearExpression {
        var product = left.linearExpression
        product.multiply(by: right)
        return product
    }

    /// A multiple of an operand.
    @inlinable
    public static func * (left: Double, right: Self) -> LinearExpression { right * left }

    /// A fraction of an operand. A zero divisor is reported when the system is solved.
    @inlinable
    public static func / (left: Self, right: Double) -> LinearExpression {
        left.linearExpression.divided(by: right)
    }
}
