extension Parser {
    /// What is special about the place of an expression.
    struct Context: OptionSet {
        let rawValue: UInt8

        /// A block follows, so a brace seldom starts a trailing closure.
        static let precedesBlock = Context(rawValue: 1 << 0)
        /// It will become a pattern, so it may have `let` and `is`.
        static let pattern = Context(rawValue: 1 << 1)
    }

    /// Reads an expression up to the first operator that is looser than `loosest`.
    mutating func expression(_ context: Context = [], loosest: Precedence = .assignment) throws -> Expression
    {
        let outer = try nesting.enter()
        defer { nesting.leave(to: outer) }
        skipMarkers()
        var left =
            try isAtPrefix(context)
            ? prefixed(context, loosest: loosest) : suffixed(primary(context), context)
        while let precedence = infixPrecedence, precedence >= loosest {
            try nesting.sink()
            left = try infix(after: left, precedence, context)
        }
        return left
    }

    private var infixPrecedence: Precedence? {
        switch kind {
        case .infix: Precedence(of: Name(utf8: spelling))
        case .equals: .assignment
        case .ternary: .ternary
        case .arrow: .arrow
        case .word where keyword == .as || keyword == .is: .casting
        case .word where keyword.isEffect && (next.kind == .arrow || next.keyword == .throws): .arrow
        default: nil
        }
    }

    @inline(never)
    private mutating func infix(after left: Expression, _ precedence: Precedence, _ context: Context) throws
        -> Expression
    {
        let line = line
        switch precedence {
        case .casting:
            let isTest = keyword == .is
            advance()
            let cast: Expression.Cast = isTest ? .test : take(.question) ? .optional : .sure
            _ = take(.exclamation)
            return Expression(.cast(cast, left, try type()), line: line)
        case .ternary:
            advance()
            let first = try expression()
            try expect(.colon)
            let second = try expression(context, loosest: .ternary)
            return Expression(.ternary(left, then: first, else: second), line: line)
        default:
            // The arrow is that of a function's type, as in `[() throws -> Void]()`.
            skipEffects()
            let name = takeSpelling()
            return Expression(
                .binary(name, left, try expression(context, loosest: precedence.rightSide)), line: line)
        }
    }

    private func isAtPrefix(_ context: Context) -> Bool {
        kind == .prefix || keyword == .try
            || context.contains(.pattern) && (keyword == .let || keyword == .var || keyword == .is)
    }

    /// Reads a prefix operator or a `try?` with what it covers. In a pattern, `let` is one more such operator.
    @inline(never)
    private mutating func prefixed(_ context: Context, loosest: Precedence) throws -> Expression {
        let line = line
        if kind == .prefix {
            let name = takeSpelling()
            return Expression(.prefix(name, try expression(context, loosest: .operand)), line: line)
        }
        let word = keyword
        advance()
        switch word {
        case .try:
            try expect(.question)
            return Expression(.attempt(try expression(context, loosest: loosest)), line: line)
        case .is: return Expression(.cast(.sure, Expression(.name("_"), line: line), try type()), line: line)
        default: return Expression(.prefix("let", try expression(context, loosest: .casting)), line: line)
        }
    }

    /// Passes the words that leave no trace in the tree, such as `try`, `await` and `any`.
    private mutating func skipMarkers() {
        while true {
            switch keyword {
            case .try where next.kind != .question:
                advance()
                _ = take(.exclamation)
            case .await where startsOperand(next), .inout, .repeat:
                advance()
            case .any, .some, .each, .consume, .copy, .discard, .unsafe:
                guard next.isName || next.keyword == .try, !next.startsLine else { return }
                advance()
            default:
                guard kind == .attribute else { return }
                skipTypeAttribute()
            }
        }
    }

    /// Whether a lexeme can be the first of an expression.
    func startsOperand(_ lexeme: Lexeme) -> Bool {
        switch lexeme.kind {
        case .word: lexeme.isName || [.try, .true, .false, .nil, .if, .switch].contains(lexeme.keyword)
        case .dot: lexeme.followsSpace
        case .macro, .number, .regex, .string, .stringStart, .prefix, .backslash: true
        default: lexeme.kind.isOpener
        }
    }
}
