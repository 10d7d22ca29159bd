import SourceSyntax

/// Giving values the types that their places state.
extension Machine {
    /// The value as one of a type: `.member` is looked up, a literal takes the type, and an unknown learns it.
    func coerce(_ value: Value, to shape: Shape) throws -> Value {
        switch (value, shape.wrapped) {
        case (_, .any): return value
        case (.symbol(let symbol), _) where symbol.type == nil: return try resolve(symbol, as: shape)
        case (.unknown(let unknown), let wanted):
            if let type = wanted.type, let subject = survey?.standIn(for: type) { return subject }
            // What is known of it already stands, unless the new type says more.
            if let own = type(of: unknown.shape),
                type(of: wanted).map({ own.inherits($0) || $0.family != nil && own.family != nil }) != false
            {
                return value
            }
            if case .generic(_, .any) = wanted { return value }
            if unknown.shape.isAny, unknown.members.isEmpty {
                unknown.shape = shape
                return value
            }
            return .unknown(unknown.with(shape))
        case (.number(let number), .named(let type, _)):
            switch type.family {
            case .real: return .number(number.asReal)
            case .integer: return .number(number.settled)
            default:
                return try fromLiteral(
                    value,
                    labels: number.kind == .real ? ["floatLiteral"] : ["integerLiteral", "floatLiteral"],
                    as: type)
            }
        case (.text, .named(let type, _)): return try fromLiteral(value, labels: ["stringLiteral"], as: type)
        case (.array(let elements), .array(let element)):
            return .array(try each(elements) { try coerce($0, to: element) })
        case (.array(let elements), .named(let type, _)):
            return try options(each(elements) { try coerce($0, to: shape) }, as: type)
        case (.dictionary(let pairs), .dictionary(let key, let element)):
            return .dictionary(
                try each(pairs) { (try coerce($0.key, to: key), try coerce($0.value, to: element)) })
        case (.tuple(let values, let own), .tuple(let shapes, let labels)) where values.count == shapes.count:
            return .tuple(
                try each(Array(zip(values, shapes))) { try coerce($0.0, to: $0.1) },
                labels: zip(labels, own).map { $0 ?? $1 })
        default: return value
        }
    }

    /// Maps a collection that may be nested without end.
    func each<Element, Result>(_ elements: [Element], _ change: (Element) throws -> Result) throws -> [Result]
    {
        try enter()
        defer { leave() }
        try charge(elements: elements.count)
        return try elements.map(change)
    }

    private func fromLiteral(_ value: Value, labels: [Name], as type: TypeInfo) throws -> Value {
        guard type.isApps, type.kind != .protocol else { return value }
        let label = labels.first { label in
            type.members(named: "init").contains { $0.function?.parameters.first?.label == label }
        }
        return try label.map { try construct(.named(type), [Passed($0, value)]) } ?? value
    }

    /// An array literal as one of the app's option sets. One of UIKit's stays a list of names.
    private func options(_ elements: [Value], as type: TypeInfo) throws -> Value {
        guard type.isApps, type.inherits("OptionSet") else { return .array(elements) }
        let bits = try elements.reduce(Value.integer(0)) { try apply("|", $0, member("rawValue", of: $1)) }
        return try construct(.named(type), [Passed("rawValue", bits)])
    }

    private func resolve(_ symbol: Symbol, as shape: Shape) throws -> Value {
        guard let type = type(of: shape) else {
            return symbol.name == "none" && shape.isOptional ? .null : .symbol(symbol)
        }
        let isDeclared =
            symbol.name == "init" || type.nested(symbol.name) != nil
            || type.members(named: symbol.name).contains(where: \.isStatic)
        if symbol.name == "none", shape.isOptional { return .null }
        if symbol.name == "some", !isDeclared, case .call(_, let given)? = symbol.steps.first,
            let inner = given.first
        {
            return try coerce(inner.value, to: shape)
        }
        // The case of an enum that we do not have may still be compared by its name.
        guard isDeclared || type.isBuiltIn else { return .symbol(symbol) }
        let base = Value.type(shape.wrapped)
        var (value, steps) = (Value.void, symbol.steps[...])
        if case .call(nil, let arguments)? = steps.first {
            value = try symbol.name == "init" ? call(base, arguments) : call(symbol.name, on: base, arguments)
            steps.removeFirst()
        } else {
            value = try member(symbol.name, of: base)
        }
        for step in steps {
            switch step {
            case .member(let name): value = try member(name, of: value)
            case .call(let name?, let arguments): value = try call(name, on: value, arguments)
            case .call(nil, let arguments): value = try call(value, arguments)
            }
        }
        if case .unknown(let unknown) = value, unknown.shape.isAny { unknown.shape = shape }
        return value
    }

    /// `value as? Type`.
    func cast(_ value: Value, to shape: Shape) throws -> Value {
        switch value {
        case .null: return .null
        case .unknown(let unknown):
            if let type = shape.type, let subject = survey?.standIn(for: type) { return subject }
            if let sample = unknown.sample { return try cast(sample, to: shape) }
            guard let own = unknown.shape.type, let wanted = shape.type, own.inherits(wanted) else {
                let cast = Unknown(
                    unknown.path + " as \(shape.type?.name.text ?? "a collection")", .optional(shape))
                (cast.isData, cast.holder) = (unknown.isData, unknown.holder)
                return .unknown(cast)
            }
            return value
        case .object(let instance), .record(let instance):
            guard let wanted = shape.type else { return shape.isAny ? value : .null }
            return instance.type.inherits(wanted) ? value : .null
        default:
            let fit = fit(value, shape)
            let isSure = type(of: shape) == nil || value.isCollection && shape.type == nil
            return fit == .never || fit == .maybe && !isSure ? .null : try coerce(value, to: shape)
        }
    }

    /// The type that a variable takes from its first value.
    func shape(ofValue value: Value) -> Shape {
        switch value {
        case .unknown(let unknown): return unknown.shape
        case .number(let number): return .named(program.builtIn(number.kind == .real ? "CGFloat" : "Int"))
        case .type(let shape): return shape
        case .array(let elements):
            return elements.first.flatMap { types(of: $0).first }.map {
                .array($0.isView ? .any : .named($0))
            } ?? .array(.any)
        case .dictionary: return .any
        // A variable that starts with a subclass has that class's static members too.
        default: return types(of: value).first.map { .named($0) } ?? .any
        }
    }

    /// The value, now that it is known not to be nil.
    func unwrapped(_ value: Value) -> Value {
        guard case .unknown(let unknown) = value, unknown.shape.isOptional else { return value }
        if let known = unknown.members["!"] { return known }
        track(unknown)
        let inner = Value.unknown(unknown.with(unknown.shape.wrapped))
        unknown.members["!"] = inner
        return inner
    }
}
