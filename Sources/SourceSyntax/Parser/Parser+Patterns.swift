extension Parser {
    /// Reads the pattern of a `let`, a `var` or a plain `for`, in which every name is a binding.
    mutating func bindingPattern() throws -> Pattern {
        let outer = try nesting.enter()
        defer { nesting.leave(to: outer) }
        _ = take(keyword: .var) || take(keyword: .let)
        guard kind == .openParenthesis else {
            let name = try name()
            return name == "_" ? .wildcard : .binding(name)
        }
        let elements = try list(in: .openParenthesis) { parser in
            _ = parser.takeLabel()
            return try parser.bindingPattern()
        }
        return elements.count == 1 ? elements[0] : .tuple(elements)
    }

    /// Reads the pattern after a `case` or a `catch`. Only its whole shows what is an expression, so it is read as one.
    mutating func matchingPattern(_ context: Context = []) throws -> Pattern {
        Pattern(try expression(context.union(.pattern), loosest: .ternary), binds: false)
    }
}

extension Pattern {
    /// - Parameters:
    ///   - value: The pattern, read as an expression.
    ///   - binds: Whether a `let` or a `var` covers it.
    fileprivate init(_ value: Expression, binds: Bool) {
        switch value.kind {
        case .name("_"): self = .wildcard
        case .name(let name) where binds: self = .binding(name)
        case .prefix("let", let inner): self.init(inner, binds: true)
        case .tuple(let elements): self = .tuple(elements.map { Pattern($0.value, binds: binds) })
        case .cast(.sure, let inner, let type): self = .cast(Pattern(inner, binds: binds), type)
        case .unwrap(let inner, isForced: false): self = .some(Pattern(inner, binds: binds))
        case .chain(let inner):
            guard case .unwrap(_, isForced: false) = inner.kind else { fallthrough }
            self.init(inner, binds: binds)
        default: self = Self.enumCase(value, binds: binds) ?? .expression(value)
        }
    }

    /// A call is a case with a payload, unless it calls a method of a value with plain values.
    private static func enumCase(_ value: Expression, binds: Bool) -> Pattern? {
        guard case .call(let callee, let arguments) = value.kind else { return nil }
        let payload = arguments.map { Pattern($0.value, binds: binds) }
        switch callee.kind {
        case .implicitMember(let name): return .enumCase(name, payload)
        case .member(let base, let name) where base.looksLikeType || !payload.allSatisfy(\.isExpression):
            return .enumCase(name, payload)
        default: return nil
        }
    }

    private var isExpression: Bool {
        if case .expression = self { true } else { false }
    }
}

extension Expression {
    fileprivate var looksLikeType: Bool {
        switch kind {
        case .name(let name), .member(_, let name): name.text.utf8.first?.isLowercase == false
        case .specialized: true
        default: false
        }
    }
}
