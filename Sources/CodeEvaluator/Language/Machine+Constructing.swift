import SourceSyntax

/// Making instances.
extension Machine {
    func construct(_ shape: Shape, _ arguments: [Passed]) throws -> Value {
        guard let type = type(of: shape) else { return try unknownCall("init", on: nil, arguments) }
        if let subject = survey?.standIn(for: type) { return subject }
        guard !type.isForeign || type.isView || type.isController else {
            if let made = try initialize(
                .unknown(Unknown("\(type.name)()", shape).foreign), of: type, type.members(named: "init"),
                arguments)
            {
                return made
            }
            return try unknownCall(type.name, on: nil, arguments, giving: shape)
        }
        guard type.kind != .protocol else { return unknown(type.name.text, shape) }
        let blank = try allocate(shape, of: type)
        if let made = try initialize(blank, of: type, type.members(named: "init"), arguments) { return made }
        if let made = try synthesize(type, blank, arguments) { return made }
        guard let instance = blank.object, instance.view != nil || type.isController else {
            return try unknownCall(type.name, on: nil, arguments, giving: shape)
        }
        // An initialiser that we do not list is taken to make what the plain one does.
        if !arguments.isEmpty {
            _ = try initialize(blank, of: type, type.members(named: "init").filter(\.context.isBuiltIn), [])
        }
        _ = keep(arguments)
        return blank
    }

    /// An instance with no initialiser run.
    func allocate(_ shape: Shape, of type: TypeInfo, as item: ViewItem? = nil) throws -> Value {
        guard type.kind != .enum, type.family == nil,
            type.kind != .struct || !type.isBuiltIn || !type.inherits("Sequence")
        else { return .void }
        let instance = Instance(type)
        instance.isOpen = staticDepth > 0 && type.kind == .class && !type.isView
        var arguments: [Shape] = if case .named(_, let given) = shape { given } else { [] }
        for ancestor in type.lineage where ancestor.isApps {
            for (parameter, argument) in zip(ancestor.origin?.declaration.generics ?? [], arguments) {
                instance.generics[parameter.name] = argument.binding { instance.generics[$0] }
            }
            arguments = if case .named(_, let given)? = ancestor.parents.first { given } else { [] }
        }
        guard type.kind != .struct else { return .record(instance) }
        try addToViews(track(instance), as: item)
        return .object(instance)
    }

    /// Runs the initialiser that fits, and gives what it makes. Gives nil if none fits.
    func initialize(_ blank: Value, of type: TypeInfo, _ members: [Member], _ arguments: [Passed]) throws
        -> Value?
    {
        // A class's own initialiser wins over one that it may not even inherit.
        let usable = members.filter { !$0.isRequirement }
        let own = try pick(
            usable.filter { $0.owner?.isApps == true && $0.owner?.kind != .protocol }, for: arguments)
        guard let (member, given) = try own ?? pick(usable, for: arguments) else { return nil }
        var made = blank
        let result = try invoke(member, on: blank, given) { made = $0 }
        switch result {
        case .null: return .null
        case .void: return made
        // An intrinsic gives a value of its own. An object whose initialiser failed half-way is still the best that there is.
        default: return member.intrinsic != nil || made.object?.view == nil ? result : made
        }
    }

    /// `self.init(…)` or `super.init(…)`.
    func delegate(_ arguments: [Passed], toSuper: Bool, in frame: Frame) throws {
        guard let blank = frame.receiver, let owner = frame.context.owner else { return }
        // Only a convenience initialiser calls the most derived one.
        let type = toSuper ? owner.superclass : blank.object?.type ?? owner
        let members = (type?.members(named: "init") ?? []).filter {
            $0 !== frame.member && (!frame.context.isBuiltIn || !$0.isPrivate)
        }
        guard let type,
            let made = try initialize(blank, of: type, members, arguments)
                ?? synthesize(type, blank, arguments)
        else {
            _ = keep(arguments)
            if blank.object?.view == nil, blank.object?.type.isController != true, !owner.isApps {
                frame.receiver = .unknown(Unknown("\(owner.name)()", .named(owner)).foreign)
            }
            return
        }
        if blank.object?.view == nil || made.isNull { frame.receiver = made }
    }

    /// What Swift writes by itself: `init()`, a struct's memberwise initialiser, and `init(rawValue:)`.
    private func synthesize(_ type: TypeInfo, _ blank: Value, _ arguments: [Passed]) throws -> Value? {
        if type.kind == .enum {
            guard arguments.count == 1, !type.cases.isEmpty else { return nil }
            if case .unknown(let raw) = arguments[0].value {
                return .unknown(raw.with(.optional(.named(type))))
            }
            if case .text(let raw) = arguments[0].value, raw.hasSample {
                return unknown("\(type.name)(rawValue:)", .optional(.named(type)))
            }
            let found = try type.cases.first { isTrue(try equal(rawValue(of: $0), arguments[0].value)) }
            return found.map { .enumCase($0, payload: []) } ?? .null
        }
        guard !arguments.isEmpty else { return blank.instance == nil ? nil : blank }
        guard case .record(let blank) = blank else { return nil }
        let made = blank.copy()
        var rest = type.ownMembers.filter { $0.isStored && !$0.isStatic }[...]
        for argument in arguments {
            let index = rest.firstIndex {
                $0.name == argument.label
                    || argument.label == nil && argument.isTrailing && $0.shape.isFunction
            }
            guard let index else { return nil }
            let member = rest[index]
            let shape =
                member.shape.isAny
                ? self.shape(ofValue: try initialValue(of: member, on: nil, isOpen: false)) : member.shape
            let value = try coerce(argument.value, to: shape.binding { made.generics[$0] })
            made.fields[member.key] =
                try member.wrapper.map { try construct(.named($0.type), [Passed("wrappedValue", value)]) }
                ?? value
            rest = rest[(index + 1)...]
        }
        return .record(made)
    }
}
