import CodeEvaluator

extension TextEvaluator {
    typealias Found = SourceIndex.Found<Member>

    /// The value of a name or a call.
    mutating func value(of call: Call, in scope: Scope) -> TextValue {
        if let known = foundationValue(of: call, in: scope) { return known }
        let tokens = scope.file.tokens
        if call.receiver == nil, !call.isInvoked {
            if call.name == "self" { return scope.arguments["self"] ?? .unknown }
            if let local = scope.file.local(at: call.index) {
                return value(of: local, at: call.index, in: scope)
            }
        }
        let isType = tokens.className(before: call) != nil
        let subject = isType ? nil : call.receiver.map { value(of: $0, in: scope) } ?? scope.arguments["self"]
        let text = subject.flatMap { $0.phrases.isEmpty ? nil : $0 }

        let members = index.members(for: call, isOnText: text != nil, in: scope.file)
        var result = members.isEmpty ? TextValue.unknown : .nothing
        for member in members.prefix(4) {
            result = result.or(value(of: member, calledBy: call, on: text, in: scope))
        }
        if Self.suggestsTranslation(call.name) {
            // Such a wrapper's other results are what it falls back on.
            if !result.lookupsOnly.phrases.isEmpty { return result.lookupsOnly }
            if result.isOpen,
                let key = (call.receiver == nil ? nil : text)
                    ?? call.arguments.first.map({ value(of: $0.value, in: scope) })
            {
                let found = key.lookedUp(table: .any, origin: scope.file.path)
                return text != nil && !call.arguments.isEmpty ? found.map { $0.isFormat = true } : found
            }
        }
        return result
    }

    private static func suggestsTranslation(_ name: String) -> Bool {
        let name = name.lowercased()
        return name != "localizeddescription" && ["locali", "l10n", "i18n"].contains { name.contains($0) }
    }

    /// The scope inside a function, with the texts that a call gives its parameters.
    mutating func scope(of function: Found, calledBy call: Call, in scope: Scope) -> Scope {
        var inner = Scope(file: function.file)
        for (parameter, argument) in function.declaration.pairs(with: call.arguments) {
            inner.arguments[parameter.name] =
                argument.map { value(of: $0, in: scope) }
        }
        return inner
    }

    /// What a property or a function gives.
    mutating func value(of member: Found, calledBy call: Call, on text: TextValue?, in scope: Scope)
        -> TextValue
    {
        var inner = self.scope(of: member, calledBy: call, in: scope)
        inner.arguments["self"] = text
        switch member.declaration.value {
        case .unknown: return .unknown

        case .computed(let block):
            return result(ofBlock: block, in: inner).allowingFallback(
                in: member.file.tokens.inside(block), scope: inner)
        case .initial(let range): return value(of: range, in: inner).allowingFallback(in: range, scope: inner)
        }
    }
}
