extension Parser {
    /// Reads an expression that has no operator and no suffix.
    @inline(never)
    mutating func primary(_ context: Context) throws -> Expression {
        switch kind {
        case .openParenthesis: try parenthesized(context)
        case .openBracket: try collection()
        case .openBrace: try closure()
        case .string, .stringStart: try text()
        case .backslash: try keyPath(context)
        case .macro: try macro(context)
        case .word where keyword == .if || keyword == .switch: try branching()
        default: try atom()
        }
    }

    /// Reads `#name`, with any arguments.
    @inline(never)
    mutating func macro(_ context: Context) throws -> Expression {
        let line = line
        let name = takeSpelling()
        if isAtGenericArguments { _ = try genericArguments() }
        let hasArguments =
            kind == .openParenthesis && !current.startsLine
            || kind == .openBrace && isAtTrailingClosure(context)
        return Expression(.macro(name, hasArguments ? try callArguments(context) : []), line: line)
    }

    /// Reads an expression that holds no other.
    @inline(never)
    private mutating func atom() throws -> Expression {
        let line = line
        let value: Expression.Kind
        switch kind {
        case .word where keyword == .true || keyword == .false: value = .bool(keyword == .true)
        case .word where keyword == .nil: value = .null
        case .word where current.isName:
            if spelling.first == UInt8(ascii: "$"), let number = UInt16(String(utf8: spelling.dropFirst())) {
                shorthandCount = max(shorthandCount, Int(number) + 1)
            }
            value = .name(Name(utf8: spelling))
        case .infix where next.kind == .comma || next.kind == .end: value = .name(Name(utf8: spelling))
        case .dot where next.kind == .word:
            advance()
            value = .implicitMember(Name(utf8: spelling))
        case .number: value = try Self.number(spelling)
        case .regex: value = .macro("#regex", [])
        default: throw Unreadable()
        }
        advance()
        return Expression(value, line: line)
    }

    private static func number(_ spelling: ArraySlice<UInt8>) throws -> Expression.Kind {
        let digits = spelling.filter { $0 != "_" }
        let radix: UInt8 =
            digits.starts(with: "0x".utf8)
            ? 16 : digits.starts(with: "0o".utf8) ? 8 : digits.starts(with: "0b".utf8) ? 2 : 10
        let whole = digits.dropFirst(radix == 10 ? 0 : 2)
        let isInteger = !whole.isEmpty && whole.allSatisfy { $0.digitValue ?? radix < radix }
        if isInteger, radix < 10 || whole.count < 14 {
            return .number(
                whole.reduce(0) { $0 * Double(radix) + Double($1.digitValue ?? 0) }, isInteger: true)
        }
        guard let value = Double(String(utf8: digits[...])) else { throw Unreadable() }
        return .number(value, isInteger: isInteger)
    }

    @inline(never)
    private mutating func branching() throws -> Expression {
        let statement = try controlStatement()
        return Expression(.statement(statement), line: statement.line)
    }

    @inline(never)
    private mutating func parenthesized(_ context: Context) throws -> Expression {
        let line = line
        let elements = try arguments(in: .openParenthesis, context.intersection(.pattern))
        if elements.count == 1, elements[0].label == nil { return elements[0].value }
        return Expression(.tuple(elements), line: line)
    }

    /// Reads an array or a dictionary.
    @inline(never)
    private mutating func collection() throws -> Expression {
        let line = line
        if next.kind == .colon, current.span == 2 {
            skip()
            return Expression(.dictionary([]), line: line)
        }
        var values: [Expression] = []
        let keys = try list(in: .openBracket) { parser in
            let key = try parser.expression()
            if parser.take(.colon) { values.append(try parser.expression()) }
            return key
        }
        if values.isEmpty { return Expression(.array(keys), line: line) }
        try require(values.count == keys.count)
        return Expression(.dictionary(zip(keys, values).map { ($0, $1) }), line: line)
    }

    /// Reads a string. It has no empty stretch, unless that is all it has.
    @inline(never)
    private mutating func text() throws -> Expression {
        let (line, last) = (line, index + Int(current.span))
        try require(!self[last].traits.contains(.isCutShort))
        let stretches = source.stretches(ofStringAt: last)
        var segments: [Expression.Segment] = []
        if kind == .stringStart { advance() }
        for stretch in stretches {
            if !stretch.isEmpty || stretches.count == 1 { segments.append(.literal(stretch)) }
            if index < last { segments.append(.interpolation(try arguments(in: .openParenthesis))) }
        }
        try expect(.string)
        return Expression(.text(segments), line: line)
    }

    @inline(never)
    private mutating func keyPath(_ context: Context) throws -> Expression {
        let line = line
        advance()
        if kind != .dot { try skipKeyPathRoot() }
        while take(.question) {}
        try require(kind == .dot || kind == .openBracket)
        let path = try suffixed(Expression(.name("$0"), line: line), context, isKeyPath: true)
        try nesting.sink()
        return Expression(.keyPath(path), line: line)
    }

    /// The root takes in each name that starts with a capital, as long as a member is left.
    private mutating func skipKeyPathRoot() throws {
        try require(kind == .word || kind == .openBracket || kind == .openParenthesis)
        skip()
        while true {
            if isAtGenericArguments { _ = try genericArguments() }
            guard kind == .dot, next.kind == .word, source.spelling(at: index + 1).first?.isCapital == true,
                self[index + 2].kind == .dot || isSpelled("<", at: index + 2) && !self[index + 2].followsSpace
            else { return }
            move(to: index + 2)
        }
    }
}
