/// An expression, with operators already grouped by Swift's precedence.
package struct Expression: Sendable {
    /// What it is. Parentheses around one expression, `await` and plain `try` leave no trace.
    package indirect enum Kind: Sendable {
        case number(Double, isInteger: Bool)
        case text([Segment])
        case bool(Bool)
        case null
        /// A variable, a function or a type; also `self`, `super`, `_`, `$0`, and an operator that is passed as a function.
        case name(Name)
        /// `.member`, whose type comes from where it is used.
        case implicitMember(Name)
        /// `base.name`, also for `.init`, `.self` and `.0`. The labels of a reference such as `add(_:)` are left out.
        case member(Expression, Name)
        /// `Base<Arguments>`.
        case specialized(Expression, [TypeSyntax])
        case call(Expression, [Argument])
        case index(Expression, [Argument])
        /// `value?` or, if it is forced, `value!`.
        case unwrap(Expression, isForced: Bool)
        /// A whole chain of members, calls and subscripts that has a `?` in it, and that ends there at a nil.
        case chain(Expression)
        case tuple([Argument])
        case array([Expression])
        case dictionary([(key: Expression, value: Expression)])
        case closure(Closure)
        /// Also `&value`.
        case prefix(Name, Expression)
        case postfix(Name, Expression)
        /// Also `=` and `+=`. An operator that the app declares binds as `+` does.
        case binary(Name, Expression, Expression)
        case ternary(Expression, then: Expression, else: Expression)
        case cast(Cast, Expression, TypeSyntax)
        /// `try? value`.
        case attempt(Expression)
        /// `\Root.a?.b`, as the expression `$0.a?.b`.
        case keyPath(Expression)
        /// `#selector(…)`, `#imageLiteral(…)`, `#file` and the like. The name has its `#`. A regular expression is `#regex`.
        case macro(Name, [Argument])
        /// An `if` or a `switch` that gives a value.
        case statement(Statement)
    }

    /// `is`, `as` or `as!`, and `as?`.
    package enum Cast: Sendable { case test, sure, optional }

    /// One stretch of a string literal.
    package enum Segment: Sendable {
        case literal(String)
        case interpolation([Argument])
    }

    package let kind: Kind
    /// The line on which it starts; for a member, a call or an operator, that of the name or the operator.
    package let line: Int

    package init(_ kind: Kind, line: Int) { (self.kind, self.line) = (kind, line) }
}

/// One argument of a call, or one element of a tuple.
package struct Argument: Sendable {
    package let label: Name?
    package let value: Expression
    /// Whether it is a closure after the parentheses. The first of those has no label.
    package let isTrailing: Bool

    package init(label: Name? = nil, _ value: Expression, isTrailing: Bool = false) {
        (self.label, self.value, self.isTrailing) = (label, value, isTrailing)
    }
}

/// A closure expression.
package struct Closure: Sendable {
    /// The entries of its capture list that give a name a value of its own, as `[weak cell = self.cell]` does.
    package var captures: [(name: Name, value: Expression)] = []
    /// Nil if it names none. One that is `_` has that name.
    package var parameters: [(name: Name, type: TypeSyntax?)]?
    package var result: TypeSyntax?
    package let body: Block
    /// One more than the highest `$n` that the body itself has, or 0 if it has none. It parses the body.
    package var shorthandCount: Int { body.content.shorthandCount }
}
