import SourceSyntax

/// Running functions, accessors and closures.
extension Machine {
    /// Runs a function with the arguments of each parameter.
    /// - Parameters:
    ///   - body: In place of the function's own, for a subscript's setter, with its extra parameter.
    ///   - update: Takes `self` as the function leaves it.
    func invoke(
        _ member: Member, on receiver: Value?, _ given: [[Passed]], within outer: Scope? = nil,
        expecting expected: Shape = .any,
        body: Block? = nil, adding extra: (Name, Value)? = nil, update: ((Value) throws -> Void)? = nil
    ) throws -> Value {
        guard let function = member.function, views.appliesOwnScaling || !member.scalesViews else {
            return .void
        }
        let frame = Frame(member.context, member: member, receiver: receiver, isOwn: outer?.frame.isOwn)
        frame.generics = outer?.frame.generics ?? [:]
        if !function.generics.isEmpty { learnGenerics(of: member, from: given, result: expected, in: frame) }
        var scope = Scope(frame)
        scope.last = outer?.last
        let variables = try bind(given, to: member, in: &scope)
        if let (name, value) = extra { scope.declare(name, value) }
        var result = Value.void
        if let body = body ?? function.body {
            called.insert(ObjectIdentifier(function))
            let holdsViews =
                frame.isOwn || outer != nil || receiver?.holdsView == true
                || variables.contains(where: \.value.holdsView)
            // A survey has no use for a service's side effects.
            if survey != nil, !holdsViews, function.result == nil, update == nil, !member.context.isBuiltIn {
                return keep(given.joined())
            }
            result = try contained(member, on: receiver, holdingViews: holdsViews) {
                try inside(frame) {
                    if let builder = builder(among: function.attributes, in: member.context) {
                        return try build(body, in: scope, with: builder)
                    }
                    return try self.result(of: body, in: scope)
                }
            }
        } else if let intrinsic = member.intrinsic {
            let call = Call(member, on: receiver ?? .void, values: variables.map(\.value), in: self)
            result = try run(intrinsic, call)
            frame.receiver = call.receiver
        } else {
            _ = keep(given.joined())
            if function.result != nil { result = unknown("\(member.name)()", member.shape) }
        }
        for (variable, passed) in zip(variables, given) { try passed.first?.writeBack?(variable.value) }
        if let update, let changed = frame.receiver { try update(changed) }
        guard function.result != nil else { return member.name == "init" ? result : .void }
        return try coerce(result, to: member.shape.binding(frame.generic))
    }

    /// Runs a property's getter, or one of its other accessors with the value that it is told.
    func invoke(
        _ body: Block, of member: Member, on receiver: Value?,
        with argument: (name: Name, value: Value)? = nil, update: ((Value?) -> Void)? = nil
    ) throws -> Value {
        // UIKit's own getters would read a value that is not there.
        if member.context.isBuiltIn, case .unknown(let base)? = receiver {
            return unknown("\(base.path).\(member.name)", member.shape)
        }
        let frame = Frame(member.context, member: member, receiver: receiver)
        var scope = Scope(frame)
        if let argument { scope.declare(argument.name, argument.value) }
        let holdsViews = frame.isOwn || receiver?.holdsView == true || argument?.value.holdsView == true
        let result = try contained(member, on: receiver, holdingViews: holdsViews) {
            try inside(frame) { try self.result(of: body, in: scope) }
        }
        update?(frame.receiver)
        return argument == nil ? try coerce(result, to: member.shape.binding(frame.generic)) : .void
    }

    /// Keeps a failure to one member: its result is then unknown. Code that holds views has the whole run's steps.
    func contained(_ member: Member, on receiver: Value?, holdingViews: Bool, _ body: () throws -> Value)
        throws -> Value
    {
        guard !member.context.isBuiltIn else { return try body() }
        let (start, madeBefore) = (site, views.revision)
        do {
            if holdingViews { return try body() }
            if let result = try rationing(to: EvaluationLimits.stepsWithoutViews, body) { return result }
            if views.revision != madeBefore {
                noteUnknown(
                    .limit("\(EvaluationLimits.stepsWithoutViews) steps in \(member.name.text.quoted)"))
            }
        } catch Halt.trapped {
            site = start
            if holdingViews, survey == nil { hasTrapped = true }
        }
        return unknown(member.name.text, member.shape)
    }

    func run(_ closure: Closure, in outer: Scope, _ arguments: [Passed], builder: TypeInfo?) throws -> Value {
        var (scope, values) = (outer, arguments.map(\.value))
        let count = closure.parameters?.count ?? closure.shorthandCount
        if count > 1, values.count == 1 {
            values = try (0..<count).map { try member(Name(String($0)), of: values[0]) }
        }
        var variables: [Variable?] = []
        for index in 0..<count {
            let (name, type) = closure.parameters?[index] ?? (Name("$\(index)"), nil)
            let shape = shape(of: type, in: outer)
            scope.declare(
                name, try coerce(index < values.count ? values[index] : unknown(name.text, shape), to: shape),
                as: shape)
            variables.append(scope.last)
        }
        let result = try inside(outer.frame) {
            try builder.map { try build(closure.body, in: scope, with: $0) }
                ?? self.result(of: closure.body, in: scope)
        }
        for (variable, passed) in zip(variables, arguments) {
            if let variable { try passed.writeBack?(variable.value) }
        }
        return try coerce(result, to: shape(of: closure.result, in: outer))
    }

    /// Keeps the closures among some arguments for the survey, since the code that takes them is not run.
    func keep(_ arguments: some Sequence<Passed>) -> Value {
        for case .function(let function) in arguments.map(\.value) { keptClosures.append(function) }
        return .void
    }

    private func bind(_ given: [[Passed]], to member: Member, in scope: inout Scope) throws -> [Variable] {
        let outer = scope
        return try (member.function?.parameters ?? []).enumerated().compactMap { index, parameter in
            let (shape, passed) = (member.parameterShapes[index].binding(outer.frame.generic), given[index])
            var value: Value
            if parameter.isVariadic {
                value = .array(try passed.map { try coerce($0.value, to: shape) })
            } else {
                value =
                    try passed.first?.value ?? parameter.defaultValue.map {
                        try evaluate($0, in: outer, expecting: shape)
                    } ?? .null
                value =
                    parameter.isAutoclosure
                    ? .function(Function(.constant(value))) : try coerce(value, to: shape)
            }
            if case .function(let function) = value, !parameter.attributes.isEmpty {
                function.builder =
                    builder(among: parameter.attributes, in: member.context) ?? function.builder
            }
            scope.declare(parameter.name, value, as: parameter.isVariadic ? .any : shape)
            return scope.last
        }
    }

    /// Learns `T` from an argument of the type `T` or `T.Type`, or else from where the result goes.
    private func learnGenerics(of member: Member, from given: [[Passed]], result: Shape, in frame: Frame) {
        if case .generic(let name, _) = member.shape.wrapped, result.type != nil {
            frame.generics[name] = result.wrapped
        }
        for (passed, shape) in zip(given, member.parameterShapes) {
            switch (passed.first?.value, shape.wrapped) {
            case (.type(let type)?, .metatype(.generic(let name, _))): frame.generics[name] = type
            case (let value?, .generic(let name, _)):
                if let type = value.instance?.type { frame.generics[name] = .named(type) }
            default: break
            }
        }
    }

    private func builder(among attributes: [Attribute], in context: Context) -> TypeInfo? {
        attributes.lazy.filter { $0.name.text.first?.isUppercase == true }.compactMap {
            self.program.type(named: $0.name, in: context)
        }
        .first { $0.origin?.declaration.attributes.contains { $0.name.text.hasSuffix("Builder") } == true }
    }

    /// A result builder's block gives the list of what its statements give, with branches and loops flattened.
    private func build(_ body: Block, in scope: Scope, with builder: TypeInfo) throws -> Value {
        gathered = []
        if case .returned(let value) = try run(body, in: scope) { return value }
        let (type, parts) = (Value.type(.named(builder)), gathered ?? [])
        let built = try parts.filter { if case .void = $0 { false } else { true } }.map { part in
            try call(builder.members(named: "buildExpression"), on: type, [Passed(nil, part)]) ?? part
        }
        let flat = built.flatMap { part in
            if case .array(let inner) = part { inner } else { part.isNull ? [] : [part] }
        }
        let block =
            try call(builder.members(named: "buildBlock"), on: type, built.map { Passed(nil, $0) })
            ?? .array(flat)
        return try call(builder.members(named: "buildFinalResult"), on: type, [Passed(nil, block)]) ?? block
    }
}

extension Value {
    /// Whether code that is given it can reach a view or a constraint at once.
    var holdsView: Bool {
        switch self {
        case .object(let instance):
            instance.view != nil || instance.type.isController || instance.payload is any LayoutPart
        case .record(let instance): instance.fields.values.contains { $0.object?.view != nil }
        case .array(let elements): elements.first?.object.map { Value.object($0).holdsView } == true
        default: false
        }
    }
}
