extension Parser {
    /// Reads a statement that has a block.
    mutating func controlStatement(label: Name? = nil) throws -> Statement {
        let outer = try nesting.enter()
        defer { nesting.leave(to: outer) }
        let (line, word) = (line, keyword)
        try require([.if, .guard, .switch, .for, .while, .repeat, .do, .defer].contains(word))
        advance()
        let kind: Statement.Kind
        switch word {
        case .for: return Statement(try forLoop(label: label), line: line)
        case .while:
            return Statement(.while(try conditions(.precedesBlock), try block(), label: label), line: line)
        case .repeat: return Statement(try repeatLoop(label: label), line: line)
        case .if: kind = try ifStatement()
        case .guard: kind = try guardStatement()
        case .switch: kind = try switchStatement()
        case .do: kind = try doStatement()
        default: kind = .defer(try block())
        }
        let statement = Statement(kind, line: line)
        guard let label else { return statement }
        try nesting.sink()
        return Statement(.labeled(label, statement), line: line)
    }

    @inline(never)
    private mutating func ifStatement() throws -> Statement.Kind {
        let (conditions, body) = (try conditions(.precedesBlock), try block())
        guard take(keyword: .else) else { return .if(conditions, then: body, else: nil) }
        guard keyword == .if else { return .if(conditions, then: body, else: try block()) }
        let start = index
        let inner = try controlStatement()
        return .if(conditions, then: body, else: Block([inner], in: source, range: start..<index))
    }

    @inline(never)
    private mutating func guardStatement() throws -> Statement.Kind {
        let conditions = try conditions([])
        try expect(keyword: .else)
        return .guard(conditions, else: try block())
    }

    @inline(never)
    private mutating func forLoop(label: Name?) throws -> Statement.Kind {
        _ = take(keyword: .try)
        while keyword == .await || keyword == .unsafe, next.keyword != .in { advance() }
        let pattern = take(keyword: .case) ? try matchingPattern() : try bindingPattern()
        _ = try annotation()
        try expect(keyword: .in)
        let sequence = try expression(.precedesBlock)
        let filter = take(keyword: .where) ? try expression(.precedesBlock) : nil
        return .for(pattern, in: sequence, where: filter, try block(), label: label)
    }

    @inline(never)
    private mutating func repeatLoop(label: Name?) throws -> Statement.Kind {
        let body = try block()
        try expect(keyword: .while)
        return .repeat(body, while: try expression(), label: label)
    }

    @inline(never)
    private mutating func switchStatement() throws -> Statement.Kind {
        let subject = try expression(.precedesBlock)
        let cases = try inside(.openBrace) { parser in
            var cases: [SwitchCase] = []
            while parser.kind != .end {
                if parser.skipDiagnostic() { continue }
                cases.append(
                    SwitchCase(patterns: try parser.caseLabel(), body: parser.restAsBlock(inCase: true)))
            }
            return cases
        }
        return .switch(subject, cases)
    }

    @inline(never)
    private mutating func caseLabel() throws -> [(pattern: Pattern, where: Expression?)] {
        _ = take(.attribute)
        let isDefault = take(keyword: .default)
        if !isDefault { try expect(keyword: .case) }
        let patterns = isDefault ? [(.wildcard, nil)] : try series { try $0.guardedPattern([]) }
        try expect(.colon)
        return patterns
    }

    @inline(never)
    private mutating func doStatement() throws -> Statement.Kind {
        skipEffects()
        let body = try block()
        var catches: [SwitchCase] = []
        while take(keyword: .catch) {
            let patterns = try series { try $0.guardedPattern(.precedesBlock) }
            catches.append(SwitchCase(patterns: patterns, body: try block()))
        }
        return .do(body, catches: catches)
    }

    /// Reads a pattern and any `where`. Before the block of a `catch`, the pattern may be missing.
    private mutating func guardedPattern(_ context: Context) throws -> (pattern: Pattern, where: Expression?)
    {
        let isMissing = context.contains(.precedesBlock) && (kind == .openBrace || keyword == .where)
        let pattern = isMissing ? .binding("error") : try matchingPattern(context)
        return (pattern, take(keyword: .where) ? try expression(context) : nil)
    }

    private mutating func conditions(_ context: Context) throws -> [Condition] {
        try series { try $0.condition(context) }
    }

    @inline(never)
    private mutating func condition(_ context: Context) throws -> Condition {
        if kind == .macro, isSpelled("#available") || isSpelled("#unavailable") { return try availability() }
        let (line, isCase) = (line, take(keyword: .case))
        guard isCase || keyword == .let || keyword == .var else {
            return .expression(try expression(context))
        }
        let pattern = isCase ? try matchingPattern(context) : try bindingPattern()
        let type = try annotation()
        if take(.equals) {
            return .match(isCase ? pattern : .some(pattern), type: type, try expression(context))
        }
        guard !isCase, case .binding(let name) = pattern else { throw Unreadable() }
        return .match(.some(pattern), type: type, Expression(.name(name), line: line))
    }

    private mutating func availability() throws -> Condition {
        let isNegated = isSpelled("#unavailable")
        advance()
        try require(kind == .openParenthesis && current.span > 0)
        let system = (index..<after(index)).first { isSpelled("iOS", at: $0) }
        skip()
        let major = system.flatMap { Int(String(utf8: source.spelling(at: $0 + 1).prefix(while: \.isDigit))) }
        return .available(iOS: major, isNegated: isNegated)
    }
}
