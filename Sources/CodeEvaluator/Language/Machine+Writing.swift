import SourceSyntax

/// Assigning. A struct is changed by assigning a changed copy to wherever it came from.
extension Machine {
    func assign(_ value: Value, to target: Expression, in scope: Scope) throws {
        try enter()
        defer { leave() }
        switch target.kind {
        case .name(let name): try assign(value, toName: name, in: scope)
        case .member(let base, let name):
            if let (receiver, members) = superMembers(name, of: base, in: scope) {
                _ = try write(value, to: members[...], named: name, of: receiver, from: scope.frame)
            } else if let changed = try write(
                value, to: name, of: evaluate(base, in: scope), from: scope.frame)
            {
                try assign(changed, to: base, in: scope)
            }
        case .index(let base, let arguments):
            if let changed = try write(
                value, toElementOf: evaluate(base, in: scope), at: pass(arguments, in: scope), in: scope)
            {
                try assign(changed, to: base, in: scope)
            }
        case .unwrap(let inner, _): try assign(value, to: inner, in: scope)
        case .chain(let inner):
            _ = try chained {
                try assign(value, to: inner, in: scope)
                return .void
            }
        case .tuple(let targets):
            for (index, target) in targets.enumerated() {
                try assign(member(Name(String(index)), of: value), to: target.value, in: scope)
            }
        default: break
        }
    }

    private func assign(_ value: Value, toName name: Name, in scope: Scope) throws {
        let frame = scope.frame
        if let variable = scope[name] {
            let new = try coerce(
                value, to: variable.shape.isAny ? shape(ofValue: variable.value) : variable.shape)
            new.object?.view?.offer(localName: name, isOwn: frame.isOwn)
            variable.value = survey?.assigning(new, over: variable.value) ?? new
        } else if name == "self" {
            frame.receiver = try coerce(value, to: frame.context.owner.map { .named($0) } ?? .any)
        } else if let (receiver, members) = firstCandidates(
            named: name, in: scope, where: { $0.contains { $0.property != nil } })
        {
            if let changed = try write(value, to: members[...], named: name, of: receiver, from: frame) {
                frame.receiver = changed
            }
        } else if name != "_", let receiver = frame.receiver {
            if let changed = try write(value, to: [], named: name, of: receiver, from: frame) {
                frame.receiver = changed
            }
        }
    }

    /// Sets a property. Gives the changed value if the base is a struct or a tuple.
    @discardableResult
    func write(_ value: Value, to name: Name, of base: Value, from frame: Frame? = nil) throws -> Value? {
        var base = base
        if case .tuple(var values, let labels) = base {
            guard let index = labels.firstIndex(of: name) ?? Int(name.text), values.indices.contains(index)
            else { return nil }
            values[index] = value
            return .tuple(values, labels: labels)
        }
        if case .unknown(let unknown) = base, unknown.shape.type?.isView == true { base = try resolved(base) }
        return try write(
            value, to: members(named: name, of: base, from: frame?.context)[...], named: name, of: base,
            from: frame)
    }

    private func write(
        _ given: Value, to members: ArraySlice<Member>, named name: Name, of receiver: Value?,
        from frame: Frame?
    )
        throws -> Value?
    {
        guard let index = members.firstIndex(where: { $0.property != nil }),
            let property = members[index].property
        else {
            return try writeUndeclared(given, to: name, of: receiver ?? .void)
        }
        let member = members[index]
        let old =
            member.shape.isAny || property.accessors.didSet != nil
            ? try read(Array(members[index...]), named: name, of: receiver) : .void
        let value = try coerce(
            given,
            to: member.shape.isAny
                ? shape(ofValue: old) : member.shape.binding { receiver?.instance?.generics[$0] })
        if let setter = member.intrinsicSetter {
            _ = try run(setter, Call(member, on: receiver ?? .void, values: [value], in: self))
            return nil
        }
        written.insert(ObjectIdentifier(member))
        var current = receiver
        func notify(_ accessor: Accessor?, of value: Value) throws {
            guard let accessor else { return }
            _ = try invoke(accessor.body, of: member, on: current, with: (accessor.parameter, value)) {
                current = $0
            }
        }
        // Observers are silent in their own type's initialisers, and inside themselves.
        let isOnSelf = frame?.receiver?.instance === receiver?.instance
        let isSilent =
            isOnSelf
            && (frame?.member === member
                || member.isStored && frame?.member?.name == "init" && frame?.context.owner === member.owner)
        if property.accessors.get != nil {
            try notify(property.accessors.set, of: value)
        } else {
            if !isSilent { try notify(property.accessors.willSet, of: value) }
            let changed =
                member.modifiers.contains(.isOverride)
                ? try write(value, to: members[(index + 1)...], named: name, of: current, from: frame)
                : try store(value, in: member, of: current)
            current = changed ?? current
            if !isSilent { try notify(property.accessors.didSet, of: old) }
        }
        switch current {
        case .record?: return current
        // Whoever gave out an unknown `CGRect` must learn that it has changed.
        case .unknown? where member.context.isBuiltIn && member.owner?.kind == .struct: return current
        default: return nil
        }
    }

    private func store(_ given: Value, in member: Member, of receiver: Value?) throws -> Value? {
        var value = given
        if member.wrapper != nil {
            let known =
                member.isStatic ? statics[ObjectIdentifier(member)] : receiver?.instance?.fields[member.key]
            let wrapper = try known ?? initialValue(of: member, on: receiver, isOpen: false)
            value = try write(given, to: "wrappedValue", of: wrapper) ?? wrapper
        }
        switch member.isStatic ? nil : receiver {
        case nil: statics[ObjectIdentifier(member)] = value
        case .object(let instance)?:
            instance.fields[member.key] = value

        case .record(let instance)?:
            let copy = instance.copy()
            copy.fields[member.key] = value
            return .record(copy)
        case let other?: return try writeUndeclared(value, to: member.name, of: other)
        }
        return nil
    }

    private func writeUndeclared(_ value: Value, to name: Name, of base: Value) throws -> Value? {
        noteUnknownAssignment(of: value, to: name, on: base)
        switch base {
        case .unknown(let unknown):
            track(unknown)
            unknown.members[name] = value
        case .object(let instance): instance.fields[name] = value
        case .record(let instance):
            let copy = instance.copy()
            copy.fields[name] = value
            return .record(copy)
        default: break
        }
        return nil
    }

    private func write(_ value: Value, toElementOf base: Value, at arguments: [Passed], in scope: Scope)
        throws -> Value?
    {
        if arguments.first?.label == "keyPath", case .function(let function) = arguments[0].value,
            case .keyPath(let path, var inner) = function.body
        {
            inner.declare("$0", base)
            try assign(value, to: path, in: inner)
            return base.object == nil ? inner.last?.value : nil
        }
        guard
            let (member, given) = try pick(
                members(named: "subscript", of: base, from: scope.context), for: arguments)
        else { return nil }
        var changed: Value?
        if let setter = member.intrinsicSetter {
            changed = try run(
                setter,
                Call(member, on: base, values: given.map { $0.first?.value ?? .null } + [value], in: self))
        } else if let setter = member.function?.setter {
            _ = try invoke(member, on: base, given, body: setter.body, adding: (setter.parameter, value)) {
                changed = $0
            }
        }
        return base.object == nil ? changed : nil
    }
}
