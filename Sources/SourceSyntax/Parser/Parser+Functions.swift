extension Parser {
    /// One entry of a `where` clause.
    struct Requirement {
        let parameter: GenericParameter
        /// Whether it is on a name alone, and not on `A.B`.
        let isDirect: Bool
    }

    /// Reads a function, an initialiser or a subscript from its keyword.
    @inline(never)
    mutating func function(_ head: Head) throws -> FunctionDeclaration {
        let (line, isSubscript) = (line, keyword == .subscript)
        let (name, isOperator) = try functionName()
        var generics = try genericParameters()
        let parameters = try list(in: .openParenthesis) {
            try $0.parameter(isOperator: isOperator, isSubscript: isSubscript)
        }
        skipEffects()
        let result = take(.arrow) ? try type() : nil
        Self.bound(&generics, by: try requirements())
        var code = PropertyDeclaration.Accessors()
        if kind == .openBrace {
            if isSubscript { code = try accessors() } else { code.get = try body() }
        }
        return FunctionDeclaration(
            name: name, generics: generics, parameters: parameters, result: result, body: code.get,
            setter: code.set, modifiers: head.modifiers, attributes: head.attributes, line: line)
    }

    /// Reads `<T, U: Bound>` if it is there.
    mutating func genericParameters() throws -> [GenericParameter] {
        guard isAtOperator(startingWith: "<") else { return [] }
        return try angleBracketed { parser in
            if parser.keyword == .each || parser.keyword == .let, parser.next.kind == .word {
                parser.advance()
            }
            return GenericParameter(name: try parser.name(), bound: try parser.annotation())
        }
    }

    /// Reads a `where` clause if it is there.
    mutating func requirements() throws -> [Requirement] {
        guard take(keyword: .where) else { return [] }
        return try series { parser in
            let path = try parser.type().path
            guard let name = path.last, parser.take(.colon) || parser.take(operator: "==") else {
                throw Unreadable()
            }
            return Requirement(
                parameter: GenericParameter(name: name, bound: try parser.type()), isDirect: path.count == 1)
        }
    }

    /// Reads `= value` if it is there.
    mutating func assignedValue() throws -> Expression? { take(.equals) ? try expression() : nil }

    /// Gives generic parameters the bounds of a `where` clause. Several for one parameter become a composition.
    private static func bound(_ generics: inout [GenericParameter], by requirements: [Requirement]) {
        guard !requirements.isEmpty else { return }
        var added = Dictionary(grouping: requirements.filter(\.isDirect).map(\.parameter), by: \.name)
        generics = generics.map { generic in
            let bounds = ([generic] + (added.removeValue(forKey: generic.name) ?? [])).compactMap(\.bound)
            return GenericParameter(
                name: generic.name, bound: bounds.count > 1 ? .composition(bounds) : bounds.first)
        }
    }

    private mutating func functionName() throws -> (name: Name, isOperator: Bool) {
        if keyword == .initializer || keyword == .subscript {
            defer { _ = take(.question) || take(.exclamation) }
            return (takeSpelling(), false)
        }
        advance()
        guard kind.isOperator else { return (try word(), false) }
        // In `func ==<T>(…)` the last character opens the generic parameters.
        guard next.kind == .word, spelling.count > 1, spelling.last == UInt8(ascii: "<") else {
            return (takeSpelling(), true)
        }
        let name = spelling.dropLast()
        for _ in name { takeCharacter() }
        return (Name(utf8: name), true)
    }

    private mutating func parameter(isOperator: Bool, isSubscript: Bool) throws
        -> FunctionDeclaration.Parameter
    {
        let attributes = try attributes()
        let first = try word()
        let second = kind == .word ? takeSpelling() : nil
        try expect(.colon)
        let (isInout, isAutoclosure) = skipTypeMarkers()
        let type = try type()
        let isVariadic = take(operator: "...")
        let hasLabel = first != "_" && !isOperator && (second != nil || !isSubscript)
        return FunctionDeclaration.Parameter(
            label: hasLabel ? first : nil, name: second ?? first, type: type,
            defaultValue: try assignedValue(),
            isVariadic: isVariadic, isInout: isInout, isAutoclosure: isAutoclosure, attributes: attributes)
    }
}
