extension Parser {
    /// Reads statements up to the closing brace or, in a `switch`, the next case.
    mutating func statements(inCase: Bool = false) -> [Statement] {
        var statements: [Statement] = []
        while kind != .end, !(inCase && isAtCase) {
            if take(.semicolon) || skipDiagnostic() { continue }
            let (start, line, count, checkpoint) = (index, line, statements.count, nesting.checkpoint)
            do {
                try statement(into: &statements)
                try require(isAtItemEnd || inCase && isAtCase)
            } catch {
                statements.removeSubrange(count...)
                statements.append(Statement(.unreadable, line: line))
                nesting.restore(checkpoint)
                recover(from: start) { $0.isAtNewStatement }
            }
        }
        return statements
    }

    /// Reads the statements between two braces now.
    mutating func block() throws -> Block {
        try inside(.openBrace) { $0.restAsBlock(inCase: false) }
    }

    mutating func restAsBlock(inCase: Bool) -> Block {
        let start = index
        let statements = statements(inCase: inCase)
        return Block(statements, in: source, range: start..<index)
    }

    /// Reads one statement of the source, which gives one of the tree for each variable that it declares.
    mutating func statement(into statements: inout [Statement]) throws {
        switch keyword {
        case .if, .guard, .switch, .for, .while, .repeat, .do, .defer:
            statements.append(try controlStatement())
        case _ where isAtDeclaration && keyword != .initializer:
            try localDeclaration(into: &statements)
        case _ where current.isName && next.kind == .colon:
            statements.append(try controlStatement(label: takeLabel()))
        default:
            statements.append(try simpleStatement())
        }
    }

    /// Whether a statement or a declaration may end here.
    var isAtItemEnd: Bool { current.startsLine || kind == .semicolon || kind == .end }

    var isAtCase: Bool {
        keyword == .case || keyword == .default || kind == .attribute && isSpelled("@unknown")
    }

    /// Passes `#warning(…)` or the like, and tells whether it was there.
    mutating func skipDiagnostic() -> Bool {
        guard kind == .macro, next.kind == .openParenthesis,
            isSpelled("#warning") || isSpelled("#error") || isSpelled("#sourceLocation")
        else { return false }
        move(to: after(index + 1))
        return true
    }

    /// Passes an item that could not be read: all that was read of it, and then up to a line that starts another.
    mutating func recover(from start: Int, until isAtItem: (Parser) -> Bool) {
        let failure = index
        move(to: after(start))
        while index < failure { skip() }
        while kind != .end, kind != .semicolon, !(current.startsLine && isAtItem(self)) { skip() }
    }

    /// Whether the line that starts here does not go on with the one before.
    private var isAtNewStatement: Bool {
        switch keyword {
        case .else, .catch, .where, .as, .is, .in: return false
        case .let, .var: return self[index - 1].kind != .comma
        case _ where keyword.isReserved && !startsOperand(current): return true
        default:
            let continuations: [Lexeme.Kind] = [.infix, .equals, .ternary, .arrow, .dot, .comma]
            return !continuations.contains(self[index - 1].kind) && !continuations.contains(kind)
                && kind != .openBrace && kind != .colon
        }
    }

    @inline(never)
    private mutating func simpleStatement() throws -> Statement {
        let (line, word) = (line, keyword)
        guard word.isReserved, !startsOperand(current) else {
            return Statement(.expression(try expression()), line: line)
        }
        try require([.return, .throw, .break, .continue, .fallthrough].contains(word))
        advance()
        switch word {
        case .return: return Statement(.return(isAtReturnedValue ? try expression() : nil), line: line)
        case .throw: return Statement(.throw(try expression()), line: line)
        case .fallthrough: return Statement(.fallthrough, line: line)
        default:
            let label = current.isName && !current.startsLine ? takeSpelling() : nil
            return Statement(word == .break ? .break(label) : .continue(label), line: line)
        }
    }

    /// A value may be on the line after its `return`.
    private var isAtReturnedValue: Bool {
        guard current.startsLine else { return !isAtItemEnd && !isAtCase }
        return startsOperand(current) && !current.traits.contains(.followsDirective) && !isAtDeclaration
    }

    @inline(never)
    private mutating func localDeclaration(into statements: inout [Statement]) throws {
        let outer = try nesting.enter()
        defer { nesting.leave(to: outer) }
        let line = line
        let head = try head()
        guard keyword == .let || keyword == .var else {
            let known = unreadableLines.count
            statements += try declaration(head).map { Statement(.declaration($0), line: line) }
            // The file's list is closed before a body is parsed, so a local type's unreadable members follow it here.
            statements += unreadableLines[known...].map { Statement(.unreadable, line: $0) }
            unreadableLines.removeSubrange(known...)
            return
        }
        let variables = try variables(head)
        for binding in variables.bindings {
            if binding.accessors == nil {
                statements.append(
                    Statement(
                        .variable(binding.pattern, type: binding.type, value: binding.value),
                        line: binding.line))
            } else {
                statements += binding.properties(variables.head).map {
                    Statement(.declaration($0), line: binding.line)
                }
            }
        }
    }
}
