extension Parser {
    /// One pattern of a `let` or a `var`, with what follows it.
    struct Binding {
        let pattern: Pattern
        var type: TypeSyntax?
        let value: Expression?
        let accessors: PropertyDeclaration.Accessors?
        let line: Int

        /// One property for each name. In `let (a, b) = pair` their values are `pair.0` and `pair.1`.
        func properties(_ head: Head) -> [Declaration] {
            switch pattern {
            case .binding(let name):
                let property = PropertyDeclaration(
                    name: name, type: type, initialValue: value, accessors: accessors ?? .init(),
                    modifiers: head.modifiers, attributes: head.attributes, line: line)
                return [.property(property)]
            case .tuple(let patterns):
                return patterns.enumerated().flatMap { element($0, pattern: $1).properties(head) }
            default: return []
            }
        }

        private func element(_ position: Int, pattern: Pattern) -> Binding {
            var (elementType, elementValue): (TypeSyntax?, Expression?)
            if case .tuple(let types, _) = type, position < types.count { elementType = types[position] }
            if case .tuple(let elements) = value?.kind, position < elements.count {
                elementValue = elements[position].value
            } else if let value {
                elementValue = Expression(.member(value, Name(String(position))), line: value.line)
            }
            return Binding(
                pattern: pattern, type: elementType, value: elementValue, accessors: nil, line: line)
        }
    }

    /// Reads a `let` or a `var` from its keyword, which it adds to the head.
    @inline(never)
    mutating func variables(_ head: Head) throws -> (head: Head, bindings: [Binding]) {
        var head = head
        if keyword == .let { head.modifiers.formUnion(.isConstant) }
        advance()
        var bindings = try series { parser in
            let line = parser.line
            return Binding(
                pattern: try parser.bindingPattern(), type: try parser.annotation(),
                value: try parser.assignedValue(),
                accessors: parser.kind == .openBrace ? try parser.accessors() : nil,
                line: line)
        }
        for place in bindings.indices.dropLast().reversed()
        where bindings[place].type == nil && bindings[place].value == nil {
            bindings[place].type = bindings[place + 1].type
        }
        return (head, bindings)
    }

    /// Reads the braces of a property or a subscript. Those that name no accessor are a getter.
    mutating func accessors() throws -> PropertyDeclaration.Accessors {
        guard firstAccessor != nil else { return .init(get: try body()) }
        return try inside(.openBrace) { parser in
            var accessors = PropertyDeclaration.Accessors()
            while parser.kind != .end {
                if !parser.take(.semicolon) { try parser.accessor(into: &accessors) }
            }
            return accessors
        }
    }

    /// Whether the brace that is here holds `willSet` or `didSet`.
    var isAtObservers: Bool { firstAccessor == .willSet || firstAccessor == .didSet }

    /// The keyword of the accessor that the brace here starts with, if it does.
    private var firstAccessor: Keyword? {
        var place = index + 1
        while true {
            if self[place].kind == .attribute {
                place = self[place + 1].kind == .openParenthesis ? after(place + 1) : place + 1
            } else if let end = modifier(at: place)?.end {
                place = end
            } else {
                break
            }
        }
        let keyword = self[place].keyword
        guard keyword.isAccessor else { return nil }
        // The same words can name functions and variables.
        let follower = self[place + 1]
        switch follower.kind {
        case .openParenthesis: return self[after(place + 1)].kind == .openBrace ? keyword : nil
        case .openBrace, .closeBrace, .semicolon, .attribute: return keyword
        default:
            return follower.kind == .word && follower.keyword != .in && follower.keyword != .as
                ? keyword : nil
        }
    }

    private mutating func accessor(into accessors: inout PropertyDeclaration.Accessors) throws {
        _ = try head()
        let word = keyword
        try require(word.isAccessor)
        advance()
        let parameter = kind == .openParenthesis ? try inside(.openParenthesis) { try $0.name() } : nil
        skipEffects()
        guard kind == .openBrace else { return }
        let accessor = Accessor(
            parameter: parameter ?? (word == .didSet ? "oldValue" : "newValue"), body: try body())
        switch word {
        case .get: accessors.get = accessor.body
        case .set: accessors.set = accessor
        case .willSet: accessors.willSet = accessor
        case .didSet: accessors.didSet = accessor
        default: break
        }
    }
}

extension Keyword {
    fileprivate var isAccessor: Bool {
        switch self {
        case .get, .set, .willSet, .didSet, .initializer, .otherAccessor: true
        default: false
        }
    }
}
