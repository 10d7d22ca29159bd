extension Parser {
    mutating func type() throws -> TypeSyntax {
        let outer = try nesting.enter()
        defer { nesting.leave(to: outer) }
        skipTypeMarkers()
        if kind == .openParenthesis, isAtFunctionType {
            let parameters = try list(in: .openParenthesis) { try $0.tupleElement().type }
            skipEffects()
            try expect(.arrow)
            return .function(parameters, result: try type())
        }
        let first = try suffixedType()
        guard take(operator: "&") else { return first }
        var parts = [first]
        repeat {
            skipTypeMarkers()
            parts.append(try suffixedType())
        } while take(operator: "&")
        try nesting.sink()
        return .composition(parts)
    }

    /// Reads `: Type` if it is there.
    mutating func annotation() throws -> TypeSyntax? { take(.colon) ? try type() : nil }

    /// Reads `label: Type`, `label name: Type` or `Type`.
    mutating func tupleElement() throws -> (label: Name?, type: TypeSyntax) {
        var label: Name?
        if kind == .word, next.kind == .word, self[index + 2].kind == .colon {
            label = isSpelled("_") ? nil : Name(utf8: spelling)
            move(to: index + 3)
        } else {
            label = takeLabel()
        }
        defer { _ = take(operator: "...") }
        return (label, try type())
    }

    /// Whether a `<` is here that does not stand between spaces, as a comparison's does.
    var isAtGenericArguments: Bool {
        isAtOperator(startingWith: "<") && !(current.followsSpace && next.followsSpace)
    }

    mutating func genericArguments() throws -> [TypeSyntax] { try angleBracketed { try $0.type() } }

    /// Reads the items between `<` and `>`.
    mutating func angleBracketed<Item>(_ item: (inout Parser) throws -> Item) throws -> [Item] {
        guard take(character: "<") else { throw Unreadable() }
        var items: [Item] = []
        repeat { items.append(try item(&self)) } while take(.comma) && !isAtOperator(startingWith: ">")
        guard take(character: ">") else { throw Unreadable() }
        return items
    }

    /// Passes `async`, `throws`, `throws(Failure)` and `rethrows`.
    mutating func skipEffects() {
        // An `async let` may follow a type.
        while keyword.isEffect, keyword != .async || !current.startsLine || next.keyword != .let {
            let mayHaveType = keyword == .throws
            advance()
            if mayHaveType, kind == .openParenthesis, !current.startsLine { skip() }
        }
    }

    /// Passes attributes, `any`, `some` and ownership words, and tells of two of them.
    @discardableResult
    mutating func skipTypeMarkers() -> (isInout: Bool, isAutoclosure: Bool) {
        var found = (isInout: false, isAutoclosure: false)
        while true {
            switch keyword {
            case .inout, .repeat:
                found.isInout = found.isInout || keyword == .inout
                advance()
            case .any, .some, .each, .borrowing, .consuming, .isolated, .sending:
                guard startsType(next), !next.startsLine else { return found }
                advance()
            case .nonisolated where next.kind == .openParenthesis:
                move(to: after(index + 1))
            default:
                guard kind == .attribute else { return found }
                found.isAutoclosure = found.isAutoclosure || isSpelled("@autoclosure")
                skipTypeAttribute()
            }
        }
    }

    /// Parentheses belong to the attribute only if a type follows them, as in `@convention(c) () -> Void`.
    mutating func skipTypeAttribute() {
        skipAttributeName()
        guard kind == .openParenthesis, !current.followsSpace || current.span == 2 else { return }
        let follower = self[after(index)]
        if startsType(follower), !follower.startsLine, !follower.keyword.isEffect { skip() }
    }

    private func startsType(_ lexeme: Lexeme) -> Bool {
        lexeme.isName || [.openParenthesis, .openBracket, .attribute, .prefix].contains(lexeme.kind)
    }

    private var isAtFunctionType: Bool {
        let place = after(index)
        let follower = self[place]
        return follower.kind == .arrow || follower.keyword.isEffect && self[place + 1].keyword != .let
    }

    private var isAtMetatype: Bool {
        kind == .dot && !next.traits.contains(.isQuoted)
            && (isSpelled("Type", at: index + 1) || isSpelled("Protocol", at: index + 1))
    }

    /// Reads a type with its `?`, `!`, `.Type` and inner names.
    private mutating func suffixedType() throws -> TypeSyntax {
        var type = try simpleType()
        while true {
            if kind == .question || kind == .exclamation {
                try nesting.sink()
                type = .optional(type, isImplicit: kind == .exclamation)
                _ = take(kind)
            } else if isAtMetatype {
                try nesting.sink()
                type = .metatype(type)
                move(to: index + 2)
            } else if kind == .dot, next.isName {
                try nesting.sink()
                advance()
                type = try namedType(inside: type)
            } else {
                return type
            }
        }
    }

    @inline(never)
    private mutating func simpleType() throws -> TypeSyntax {
        switch kind {
        case .openParenthesis:
            let elements = try list(in: .openParenthesis) { try $0.tupleElement() }
            return elements.count == 1
                ? elements[0].type : .tuple(elements.map(\.type), labels: elements.map(\.label))
        case .openBracket:
            return try inside(.openBracket) { parser in
                let first = try parser.type()
                if parser.take(keyword: .of) { return .array(try parser.type()) }
                return try parser.annotation().map { .dictionary(key: first, value: $0) } ?? .array(first)
            }
        case .number: return TypeSyntax(takeSpelling())
        default:
            guard take(operator: "~") else { return try namedType(inside: nil) }
            return TypeSyntax(Name("~" + (try name().text)))
        }
    }

    private mutating func namedType(inside outer: TypeSyntax?) throws -> TypeSyntax {
        let path = (outer?.path ?? []) + [try name()]
        if isAtGenericArguments { return .named(path, arguments: try genericArguments()) }
        guard case .named(_, let arguments) = outer else { return .named(path, arguments: []) }
        return .named(path, arguments: arguments)
    }
}

extension TypeSyntax {
    /// The names by which it is known: `Array` for `[T]`. A tuple or a function has none.
    var path: [Name] {
        switch self {
        case .named(let path, _): path
        case .optional: ["Optional"]
        case .array: ["Array"]
        case .dictionary: ["Dictionary"]
        case .tuple, .function, .metatype, .composition: []
        }
    }
}
