import SourceSyntax

/// Finding what a call means.
extension Machine {
    func call(
        _ callee: Expression, _ written: [Argument], at line: Int, in scope: Scope, expecting expected: Shape
    ) throws -> Value {
        func arguments() throws -> [Passed] {
            let passed = try pass(written, in: scope)
            reach(line: line, in: scope)
            return passed
        }
        switch callee.kind {
        case .name(let name) where name != "self":
            // A local such as `let title` does not hide the method `title(for:)`.
            if let local = scope[name]?.value, local.isCallable { break }
            return try call(name, arguments(), in: scope, expecting: expected)
        case .member(let base, "init"):
            guard case .name(let word) = base.kind, word == "self" || word == "super",
                scope.frame.member?.name == "init"
            else {
                return try call(evaluate(base, in: scope), arguments())
            }
            try delegate(arguments(), toSuper: word == "super", in: scope.frame)
            return .void
        case .member(let base, let name):
            if let (receiver, members) = superMembers(name, of: base, in: scope) {
                let passed = try arguments()
                return try call(members, on: receiver, passed)
                    ?? unknownCall(name, on: receiver, passed, isSuper: true)
            }
            let receiver = try evaluate(base, in: scope)
            return try call(name, on: receiver, arguments(), from: scope, expecting: expected) {
                try self.assign($0, to: base, in: scope)
            }
        default: break
        }
        return try call(evaluate(callee, in: scope), arguments())
    }

    private func call(_ name: Name, _ arguments: [Passed], in scope: Scope, expecting expected: Shape) throws
        -> Value
    {
        let found = try firstCandidates(named: name, in: scope) { try pick($0, for: arguments) != nil }
        if let (receiver, members) = found,
            let result = try call(
                members, on: receiver, arguments, expecting: expected, update: { scope.frame.receiver = $0 })
        {
            return result
        }
        if name.text.utf8.first.map(Self.isCapital) == true {
            return try construct(typeShape(named: name, in: scope), arguments)
        }
        if let (receiver, members) = firstCandidates(
            named: name, in: scope, where: { $0.contains { $0.property != nil } })
        {
            return try call(read(members, named: name, of: receiver), arguments)
        }
        // A bare name whose result is used is more likely a C function, such as `log10`, than a method that moves `self`.
        return try unknownCall(name, on: expected.isUnused ? scope.frame.receiver : nil, arguments)
    }

    /// Calls a method.
    /// - Parameter update: Takes the receiver after a method has changed it.
    @discardableResult
    func call(
        _ name: Name, on given: Value, _ arguments: [Passed] = [], from scope: Scope? = nil,
        expecting expected: Shape = .any,
        update: ((Value) throws -> Void)? = nil
    ) throws -> Value {
        if case .symbol(let symbol) = given, symbol.type == nil {
            try charge(elements: symbol.steps.count)
            return .symbol(Symbol(symbol.name, steps: symbol.steps + [.call(name, arguments)]))
        }
        if name == "map" || name == "flatMap", case .function(let change)? = arguments.first?.value,
            given.mapsAsOptional
        {
            return isPresent(given) ? try call(change, [Passed(nil, unwrapped(given))]) : .null
        }
        let receiver = try resolved(given)
        let members = members(named: name, of: receiver, from: scope?.context)
        if let result = try call(members, on: receiver, arguments, expecting: expected, update: update) {
            return result
        }
        let isNested =
            if case .type(let shape) = receiver {
                shape.type?.nested(name) != nil || name.text.first?.isUppercase == true
            } else { false }
        if isNested || members.contains(where: { $0.property != nil }) || receiver.isTuple {
            return try call(member(name, of: receiver, in: scope), arguments)
        }
        return try unknownCall(name, on: receiver, arguments)
    }

    /// Calls the one of some members that fits the arguments best. Gives nil if none does.
    func call(
        _ members: [Member], on receiver: Value?, _ arguments: [Passed], within outer: Scope? = nil,
        expecting expected: Shape = .any,
        update: ((Value) throws -> Void)? = nil
    ) throws -> Value? {
        guard let (member, given) = try pick(members, for: arguments) else { return nil }
        guard let function = member.function else { return try makeCase(member, given) }
        if member.isRequirement || member.name == "init" && receiver?.isUnknown == true {
            return try unknownCall(member.name, on: receiver, arguments, giving: member.shape)
        }
        // UIKit's own methods would act on a value that is not there.
        if member.context.isBuiltIn, receiver?.isUnknown == true, member.owner?.name != "Optional" {
            return try unknownCall(member.name, on: receiver, arguments, giving: member.shape)
        }
        let mutates = function.modifiers.contains(.isMutating)
        return try invoke(
            member, on: receiver, given, within: outer, expecting: expected, update: mutates ? update : nil)
    }

    /// Calls any value.
    @discardableResult
    func call(_ callee: Value, _ arguments: [Passed]) throws -> Value {
        switch callee {
        case .function(let function): return try call(function, arguments)
        case .type(let shape): return try construct(shape, arguments)
        case .array(let elements):
            return try call(.type(.array(elements.first.map(shape(ofValue:)) ?? .any)), arguments)
        case .dictionary: return .dictionary([])
        case .symbol(let symbol):
            return .symbol(Symbol(symbol.name, steps: symbol.steps + [.call(nil, arguments)]))
        case .unknown(let unknown):
            var result = Shape.any
            if case .function(_, let shape) = unknown.shape.wrapped { result = shape }
            return try unknownCall(nil, on: callee, arguments, giving: result)
        default: return try call("callAsFunction", on: callee, arguments)
        }
    }

    @discardableResult
    func call(_ function: Function, _ arguments: [Passed]) throws -> Value {
        try enter()
        defer { leave() }
        switch function.body {
        case .constant(let value): return value
        case .getter(let body, let scope): return try result(of: body, in: scope)
        case .closure(let closure, let scope):
            return try run(closure, in: scope, arguments, builder: function.builder)
        case .keyPath(let path, var scope):
            scope.declare("$0", arguments.first?.value ?? .void)
            return try evaluate(path, in: scope)
        case .operator(let name):
            let values = arguments.map(\.value)
            return try values.count == 2
                ? apply(name, values[0], values[1]) : apply(prefix: name, to: values.first ?? .void, in: nil)
        case .members(let members, let receiver, let scope):
            let labelled =
                try pick(members, for: arguments) == nil ? labelling(arguments, for: members) : arguments
            return try call(members, on: receiver, labelled, within: scope)
                ?? unknownCall(members.first?.name, on: receiver, arguments)
        case .named("init", let type):
            guard case .type(let shape) = type else { return .void }
            return try construct(
                shape, labelling(arguments, for: self.type(of: shape)?.members(named: "init") ?? []))
        case .named(let name, _):
            let receiver = arguments.first?.value ?? .void
            return try member(name, of: receiver)
        }
    }

    /// A function that is passed as a value is called with no labels.
    private func labelling(_ arguments: [Passed], for members: [Member]) throws -> [Passed] {
        for member in members {
            let labels =
                member.function?.parameters.map(\.label) ?? member.enumCase?.payload.map(\.label) ?? []
            let labelled = zip(labels, arguments).map { Passed($0, $1.value) }
            if labelled.count == arguments.count, try pick([member], for: labelled) != nil { return labelled }
        }
        return arguments
    }

    private func makeCase(_ member: Member, _ given: [[Passed]]) throws -> Value {
        let payload = try zip(given, zip(member.enumCase?.payload ?? [], member.parameterShapes)).map {
            passed, part in
            let value =
                try passed.first?.value
                ?? part.0.defaultValue.map { try evaluate($0, in: Scope(Frame(member.context))) }
            return try coerce(value ?? .null, to: part.1)
        }
        return .enumCase(member, payload: payload)
    }
}

extension Value {
    fileprivate var isTuple: Bool { if case .tuple = self { true } else { false } }

    fileprivate var isCallable: Bool {
        switch self {
        case .function, .type: true
        case .unknown(let unknown): unknown.shape.isAny || unknown.shape.isFunction
        case .object(let instance), .record(let instance):
            !instance.type.members(named: "callAsFunction").isEmpty
        default: false
        }
    }

    /// Whether its `map` is an optional's, and not a collection's or a publisher's.
    fileprivate var mapsAsOptional: Bool {
        switch self {
        case .array, .dictionary, .range: return false
        case .unknown(let unknown): return unknown.shape.isOptional && unknown.shape.type != nil
        case .object(let instance), .record(let instance): return instance.type.members(named: "map").isEmpty
        default: return true
        }
    }
}
