import SourceSyntax

/// Choosing among functions of one name: by labels, and then by the values given.
extension Machine {
    /// How well a value suits a type.
    enum Fit: Int { case never, maybe, well, exactly }

    /// The member that suits some arguments best, with the arguments of each of its parameters. The first wins a tie.
    func pick(_ members: [Member], for arguments: [Passed]) throws -> (member: Member, given: [[Passed]])? {
        var best: (member: Member, given: [[Passed]], score: Int)?
        try charge(members.count / 4)
        // The app compiles, so the one method of its own that has a name is meant, whatever we make of the types.
        let isOnlyOne =
            members.count == 1 && members[0].owner?.isApps == true && members[0].name != "init"
            && members[0].name.text.utf8.first?.isWordByte == true
        candidates: for member in members {
            guard let given = distribute(arguments, over: member) else { continue }
            var score = 0
            for (passed, shape) in zip(given, member.parameterShapes) {
                let fit = passed.first.map { self.fit($0.value, shape) }
                if fit == .never, !isOnlyOne { continue candidates }
                // Swift prefers the function that needs no default.
                score += fit.map { 4 * $0.rawValue } ?? -1
                if let declared = passed.first?.declared, declared === shape.type { score += 6 }
            }
            if members.count == 1 { return (member, given) }
            // An override has its base's labels, and its own idea of a generic parameter.
            if let best, best.member.modifiers.contains(.isOverride), best.member.hasLabels(of: member),
                best.member.owner !== member.owner
            {
                continue
            }
            if score > best?.score ?? .min { best = (member, given, score) }
        }
        return best.map { ($0.member, $0.given) }
    }

    /// The arguments of each parameter, or nil if the labels do not fit.
    private func distribute(_ arguments: [Passed], over member: Member) -> [[Passed]]? {
        var given: [[Passed]] = []
        if let payload = member.enumCase?.payload {
            var rest = arguments[...]
            for part in payload {
                let takes = rest.first.map { $0.label == part.label } == true
                guard takes || part.defaultValue != nil else { return nil }
                given.append(takes ? [rest.removeFirst()] : [])
            }
            return rest.isEmpty && !payload.isEmpty ? given : nil
        }
        guard let parameters = member.function?.parameters else { return nil }
        // Most overloads fail on a label, so no list is made until all of those fit.
        func walk(_ take: (Range<Int>) -> Void) -> Bool {
            var next = 0
            for index in parameters.indices {
                let start = next
                if next < arguments.count, takes(arguments, at: next, asParameter: index, of: member) {
                    next += 1
                    while parameters[index].isVariadic, next < arguments.count, arguments[next].label == nil,
                        !arguments[next].isTrailing
                    {
                        next += 1
                    }
                } else if !parameters[index].isOptional {
                    return false
                }
                take(start..<next)
            }
            return next == arguments.count
        }
        guard walk({ _ in }) else { return nil }
        given.reserveCapacity(parameters.count)
        _ = walk {
            given.append($0.isEmpty ? [] : $0.count == arguments.count ? arguments : Array(arguments[$0]))
        }
        return given
    }

    private func takes(_ arguments: [Passed], at next: Int, asParameter index: Int, of member: Member) -> Bool
    {
        guard let parameters = member.function?.parameters else { return false }
        guard arguments[next].isTrailing, arguments[next].label == nil else {
            return arguments[next].label == parameters[index].label
        }
        // A closure goes to the first parameter that can take one, unless a later one needs it more.
        let isNeededLater =
            next == arguments.count - 1 && parameters[(index + 1)...].contains { !$0.isOptional }
        let shape = member.parameterShapes[index]
        return !parameters[index].isOptional
            || (shape.isFunction && !parameters[index].isAutoclosure || shape.type?.isForeign == true)
                && !isNeededLater
    }

    func fit(_ value: Value, _ shape: Shape, depth: Int = 0) -> Fit {
        guard depth < 4 else { return .maybe }
        switch (value, shape) {
        case (_, .any): return .maybe
        case (.null, _): return shape.isOptional ? .well : .maybe
        case (_, .optional(let inner)): return fit(value, inner, depth: depth + 1)
        case (_, .generic(_, let bound)):
            return fit(value, bound, depth: depth + 1) == .never && bound.type?.kind == .class
                ? .never : .maybe
        case (.unknown(let unknown), _):
            guard let own = type(of: unknown.shape), let wanted = type(of: shape) else { return .maybe }
            return own === wanted
                ? .exactly
                : own.inherits(wanted) || own.family != nil && own.family == wanted.family ? .well : .maybe
        case (.function, .function), (.type, .metatype), (.tuple, .tuple), (.dictionary, .dictionary):
            return .well
        case (.array(let elements), .array(let element)):
            return elements.first.map { fit($0, element, depth: depth + 1) } ?? .well
        case (.symbol(let symbol), .named(let type, _)) where symbol.type == nil:
            let has =
                symbol.name == "init" || type.nested(symbol.name) != nil
                || type.members(named: symbol.name).contains(where: \.isStatic)
            return has ? .exactly : type.isBuiltIn && type.kind == .enum ? .well : .maybe
        // An autoclosure takes its result, and a symbol may be an array's or an optional's.
        case (_, .function(let parameters, _)): return parameters.isEmpty ? .maybe : .never
        case (.symbol, _): return .maybe
        case (_, .named(let type, _)): return fit(value, type)
        case (.void, _): return .maybe
        default: return .never
        }
    }

    private func fit(_ value: Value, _ wanted: TypeInfo) -> Fit {
        let own = types(of: value)
        if case .number(let number) = value, let family = wanted.family, family == .integer || family == .real
        {
            return (family == .real) == (number.kind == .real)
                ? .exactly : number.kind == .real ? .never : .well
        }
        if own.contains(where: { $0 === wanted }) { return .exactly }
        if own.contains(where: { $0.inherits(wanted) }) { return .well }
        if wanted.isForeign && !wanted.isView || wanted.kind == .protocol && !wanted.isApps { return .maybe }
        // The class that stands in for a foreign one may lack its real ancestors.
        if value.object?.type.lineage.contains(where: \.isForeign) == true, wanted.kind != .struct,
            wanted.kind != .enum
        {
            return .maybe
        }
        switch value {
        case .text: return wanted.family == .text || wanted.isMadeFromLiteral ? .well : .never
        case .number, .bool: return wanted.isMadeFromLiteral || wanted.kind == .protocol ? .maybe : .never
        case .array:
            return wanted.inherits("OptionSet") || wanted.isMadeFromLiteral
                || wanted.isBuiltIn && wanted.kind == .enum ? .well : .never
        case .void: return .maybe
        default: return wanted.kind == .protocol && value.instance == nil ? .maybe : .never
        }
    }
}

extension FunctionDeclaration.Parameter {
    fileprivate var isOptional: Bool { defaultValue != nil || isVariadic }
}

extension Member {
    func hasLabels(of other: Member) -> Bool {
        (function?.parameters ?? []).elementsEqual(other.function?.parameters ?? []) { $0.label == $1.label }
    }
}

extension TypeInfo {
    fileprivate var isMadeFromLiteral: Bool { ancestors.contains { $0.name.text.hasPrefix("ExpressibleBy") } }
}
