/// A statement.
package struct Statement: Sendable {
    /// What it is.
    package indirect enum Kind: Sendable {
        case expression(Expression)
        /// One binding of a `let` or a `var`. `let a = 1, b = 2` is two statements.
        case variable(Pattern, type: TypeSyntax?, value: Expression?)
        /// A local function, type or alias, or a local variable with accessors.
        case declaration(Declaration)
        /// An `else if` is an `else` whose block holds one `if`.
        case `if`([Condition], then: Block, else: Block?)
        case `guard`([Condition], else: Block)
        case `switch`(Expression, [SwitchCase])
        /// A name in the pattern is a binding, unless it follows `case`.
        case `for`(Pattern, in: Expression, where: Expression?, Block, label: Name?)
        case `while`([Condition], Block, label: Name?)
        case `repeat`(Block, while: Expression, label: Name?)
        /// A `catch` with no pattern has the pattern `let error`.
        case `do`(Block, catches: [SwitchCase])
        case `defer`(Block)
        case `return`(Expression?)
        case `throw`(Expression)
        case `break`(Name?)
        case `continue`(Name?)
        case `fallthrough`
        /// An `if`, a `switch` or a `do` with a label that `break` can name.
        case labeled(Name, Statement)
        /// What the parser could not read. It matters only if it runs.
        case unreadable
    }

    package let kind: Kind
    package let line: Int

    package init(_ kind: Kind, line: Int) { (self.kind, self.line) = (kind, line) }
}

/// One condition of an `if`, a `guard` or a `while`.
package enum Condition: Sendable {
    case expression(Expression)
    /// `case pattern = value`. `let name = value` is the pattern `.some(.binding(name))`, and so is `let name` alone.
    case match(Pattern, type: TypeSyntax?, Expression)
    /// `#available`, or `#unavailable` if it is negated, with the major version that it names for iOS.
    case available(iOS: Int?, isNegated: Bool)
}

/// One `case`, `default` or `catch`.
package struct SwitchCase: Sendable {
    /// Any of them may match. `default` has one wildcard.
    package let patterns: [(pattern: Pattern, where: Expression?)]
    package let body: Block
}

/// What a value is matched with. A `let` in front of a pattern has been moved to its names.
package indirect enum Pattern: Sendable {
    case wildcard
    case binding(Name)
    /// Labels are left out.
    case tuple([Pattern])
    /// `.name(payload)` or `Type.name(payload)`. With no parentheses it is an `expression`.
    case enumCase(Name, [Pattern])
    /// `pattern?`.
    case some(Pattern)
    /// `pattern as Type`. `is Type` has a wildcard.
    case cast(Pattern, TypeSyntax)
    case expression(Expression)
}
