extension Parser {
    /// Reads a closure's signature, and leaves its body for later.
    @inline(never)
    mutating func closure() throws -> Expression {
        let outer = try nesting.enter()
        defer { nesting.leave(to: outer) }
        let line = line
        let closure = try inside(.openBrace) { parser in
            parser.isAtSignature ? try parser.closureWithSignature() : Closure(body: parser.restAsBody())
        }
        return Expression(.closure(closure), line: line)
    }

    /// Takes the braces of a function or an accessor, to be parsed on first use.
    mutating func body() throws -> Block {
        try inside(.openBrace) { $0.restAsBody() }
    }

    private mutating func restAsBody() -> Block {
        defer { move(to: end) }
        return nesting.body(in: source, range: index..<end)
    }

    /// Whether an `in` follows, with nothing before it that a signature cannot have.
    private var isAtSignature: Bool {
        var place = index
        while true {
            let lexeme = self[place]
            switch lexeme.kind {
            case .word where lexeme.keyword == .in: return self[place - 1].kind != .dot
            case .word where lexeme.isName || lexeme.keyword.isEffect: break
            case .attribute, .openBracket, .openParenthesis, .comma, .arrow: break
            // These can be part of the result's type.
            case .dot, .question, .exclamation, .infix, .prefix, .postfix: break
            default: return false
            }
            place = after(place)
        }
    }

    private mutating func closureWithSignature() throws -> Closure {
        while kind == .attribute {
            skipAttributeName()
            if kind == .openParenthesis, !current.followsSpace, self[after(index)].keyword != .in { skip() }
        }
        let captures = kind == .openBracket ? try list(in: .openBracket) { try $0.capture() } : []
        var parameters: [(name: Name, type: TypeSyntax?)]?
        if kind == .openParenthesis {
            parameters = try list(in: .openParenthesis) { try $0.closureParameter() }
        } else if current.isName {
            parameters = try series { (try $0.name(), nil) }
        }
        skipEffects()
        let result = take(.arrow) ? try type() : nil
        try expect(keyword: .in)
        return Closure(
            captures: captures.compactMap { $0 }, parameters: parameters, result: result, body: restAsBody())
    }

    /// Nil for an entry that only names what it captures.
    private mutating func capture() throws -> (name: Name, value: Expression)? {
        if keyword == .weak || keyword == .unowned, next.kind == .word || next.kind == .openParenthesis {
            advance()
            if kind == .openParenthesis { skip() }
        }
        let name = try name()
        return take(.equals) ? (name, try expression()) : nil
    }

    private mutating func closureParameter() throws -> (name: Name, type: TypeSyntax?) {
        _ = try attributes()
        var name = try word()
        while kind == .word { name = takeSpelling() }
        guard take(.colon) else { return (name, nil) }
        defer { _ = take(operator: "...") }
        return (name, try type())
    }
}
