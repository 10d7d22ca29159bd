extension Parser {
    /// Reads the members, calls, subscripts and postfix operators that follow an expression.
    ///
    /// A key path has no calls and no operators.
    @inline(never)
    mutating func suffixed(_ base: Expression, _ context: Context, isKeyPath: Bool = false) throws
        -> Expression
    {
        var (value, isChain) = (base, false)
        while true {
            switch kind {
            case .dot where isKeyPath && next.kind != .word && next.kind != .number:
                advance()
            case .dot, .question, .exclamation:
                isChain = isChain || kind == .question
                value = try plainSuffix(of: value)
            case .postfix where !isKeyPath:
                value = try plainSuffix(of: value)
            case .openParenthesis where !current.startsLine && !isKeyPath:
                guard !skipArgumentLabels() else { continue }
                try nesting.sink()
                value = Expression(.call(value, try callArguments(context)), line: value.line)
            case .openBracket where !current.startsLine:
                try nesting.sink()
                value = Expression(.index(value, try callArguments(context)), line: base.line)
            case .openBrace where !isKeyPath && !value.isLiteral && isAtTrailingClosure(context):
                try nesting.sink()
                value = Expression(.call(value, try callArguments(context)), line: value.line)
            default:
                guard !isKeyPath, value.isName, let types = genericArgumentsOfValue() else {
                    guard isChain else { return value }
                    try nesting.sink()
                    return Expression(.chain(value), line: base.line)
                }
                try nesting.sink()
                value = Expression(.specialized(value, types), line: base.line)
            }
        }
    }

    /// Reads the arguments in parentheses or square brackets, if there are any, and then the trailing closures.
    mutating func callArguments(_ context: Context) throws -> [Argument] {
        var all = kind == .openBrace ? [] : try arguments(in: kind, context.intersection(.pattern))
        guard kind == .openBrace, isAtTrailingClosure(context) else { return all }
        all.append(Argument(try closure(), isTrailing: true))
        while kind == .word, keyword != .default, next.kind == .colon, self[index + 2].kind == .openBrace {
            all.append(Argument(label: takeLabel(), try closure(), isTrailing: true))
        }
        return all
    }

    mutating func arguments(in opener: Lexeme.Kind, _ context: Context = []) throws -> [Argument] {
        try list(in: opener) { Argument(label: $0.takeLabel(), try $0.expression(context)) }
    }

    /// Takes `label:` if it is there. An underscore is no label.
    mutating func takeLabel() -> Name? {
        guard kind == .word, next.kind == .colon else { return nil }
        defer { move(to: index + 2) }
        return isSpelled("_") ? nil : Name(utf8: spelling)
    }

    /// Whether the brace that is here starts a trailing closure.
    func isAtTrailingClosure(_ context: Context) -> Bool {
        guard !isAtObservers else { return false }
        guard context.contains(.precedesBlock) else { return true }
        // In a condition it is one only if it starts on this line, and what follows it cannot follow a block.
        guard !next.startsLine, next.keyword != .case else { return false }
        let follower = self[after(index)]
        switch follower.kind {
        case .openBrace, .comma: return true
        case .word where follower.keyword == .where: return true
        case .word: return !follower.startsLine && (follower.keyword == .as || follower.keyword == .is)
        case .openParenthesis, .openBracket, .dot, .infix, .postfix, .question, .exclamation, .ternary,
            .equals:
            return !follower.startsLine
        default: return false
        }
    }

    /// Reads a member's name or a postfix operator.
    @inline(never)
    private mutating func plainSuffix(of value: Expression) throws -> Expression {
        try nesting.sink()
        if take(.dot) {
            try require(kind == .word || kind == .number)
            let line = line
            return Expression(.member(value, takeSpelling()), line: line)
        }
        let line = line
        if take(.question) { return Expression(.unwrap(value, isForced: false), line: line) }
        if take(.exclamation) { return Expression(.unwrap(value, isForced: true), line: line) }
        return Expression(.postfix(takeSpelling(), value), line: line)
    }

    /// Passes the `(_:to:)` of a reference to a function, and tells whether it was there.
    private mutating func skipArgumentLabels() -> Bool {
        var place = index + 1
        while self[place].kind == .word, self[place + 1].kind == .colon { place += 2 }
        guard place > index + 1, place == index + Int(current.span) else { return false }
        skip()
        return true
    }

    /// Reads `<Types>` after a name, unless the `<` is a comparison.
    @inline(never)
    private mutating func genericArgumentsOfValue() -> [TypeSyntax]? {
        guard isAtGenericArguments, index >= comparisonsEnd else { return nil }
        let (start, checkpoint) = (index, nesting.checkpoint)
        if let types = try? genericArguments(), canFollowGenericArguments { return types }
        // Trying again at each `<` of a long stretch would take quadratic time.
        if index - start > 64 { comparisonsEnd = index }
        nesting.restore(checkpoint)
        move(to: start)
        return nil
    }

    private var canFollowGenericArguments: Bool {
        switch kind {
        case .openParenthesis, .openBrace, .dot, .comma, .colon, .semicolon, .question, .exclamation, .end:
            true
        case .infix: current.followsSpace
        default: current.startsLine
        }
    }
}

extension Expression {
    fileprivate var isLiteral: Bool {
        switch kind {
        case .number, .text, .bool, .null: true
        default: false
        }
    }

    fileprivate var isName: Bool {
        switch kind {
        case .name, .member, .implicitMember: true
        default: false
        }
    }
}
