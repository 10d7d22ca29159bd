import SourceSyntax

/// Reading properties and elements.
extension Machine {
    func member(_ name: Name, of base: Value, in scope: Scope? = nil) throws -> Value {
        if name == "self" { return base }
        switch base {
        case .tuple(let values, let labels):
            if let index = labels.firstIndex(of: name) ?? Int(name.text), values.indices.contains(index) {
                return values[index]
            }
        case .symbol(let symbol) where symbol.type == nil:
            try charge(elements: symbol.steps.count)
            return .symbol(Symbol(symbol.name, steps: symbol.steps + [.member(name)]))
        case .type(let shape):
            if name == "init" { return .function(Function(.named(name, of: base))) }
            if let nested = nestedType(name, in: shape, from: scope) { return .type(nested) }
        case .unknown(let unknown):
            if let known = unknown.members[name] { return known }
            if case let sample = try resolved(base), !sample.isUnknown {
                return try member(name, of: sample, in: scope)
            }
        default: break
        }
        return try read(members(named: name, of: base, from: scope?.context), named: name, of: base)
    }

    private func nestedType(_ name: Name, in shape: Shape, from scope: Scope?) -> Shape? {
        guard let type = shape.type else { return nil }
        // A foreign name may be a module's.
        return type.nested(name)
            ?? (type.isForeign && name.text.utf8.first.map(Self.isCapital) == true
                && !type.name.text.speaksOfTranslation
                ? program.topLevel(name, from: scope?.context.file ?? file) : nil)
    }

    /// The value of the first property or case among some members, or else the functions among them.
    func read(_ members: [Member], named name: Name, of receiver: Value?) throws -> Value {
        for member in members {
            if let enumCase = member.enumCase, enumCase.payload.isEmpty {
                return .enumCase(member, payload: [])
            }
            guard let property = member.property else { continue }
            if let intrinsic = member.intrinsic {
                return try run(intrinsic, Call(member, on: receiver ?? .void, in: self))
            }
            if let getter = property.accessors.get { return try invoke(getter, of: member, on: receiver) }
            if member.isStored || member.isRequirement { return try stored(member, of: receiver) }
        }
        if members.contains(where: { $0.property == nil }) {
            return .function(Function(.members(members, receiver: receiver)))
        }
        return try missingMember(name, of: receiver ?? .void)
    }

    private func stored(_ member: Member, of receiver: Value?) throws -> Value {
        guard !member.isStatic, let receiver else { return try storedOnce(member, of: receiver) }
        if case .unknown(let unknown) = receiver { return try property(member, of: unknown) }
        guard let instance = receiver.instance else {
            return .unknown(Unknown(member.name.text, member.shape))
        }
        var value = try instance.fields[member.key] ?? initialize(member, of: receiver)
        if member.wrapper != nil { value = try self.member("wrappedValue", of: value) }
        return survey?.blurring(value, of: member, in: instance) ?? value
    }

    private func initialize(_ member: Member, of receiver: Value) throws -> Value {
        guard let instance = receiver.instance else { return .void }
        if member.has(attribute: "IBOutlet"), try loadNib(ownedBy: instance),
            let outlet = instance.fields[member.key]
        {
            return outlet
        }
        // An initial value that reads its own property finds this.
        if member.property?.initialValue != nil {
            instance.fields[member.key] = .unknown(Unknown(member.name.text))
        }
        let value = try initialValue(of: member, on: receiver, isOpen: instance.isOpen)
        instance.fields[member.key] = value
        return value
    }

    private func storedOnce(_ member: Member, of receiver: Value?) throws -> Value {
        let key = ObjectIdentifier(member)
        if statics[key] == nil {
            statics[key] = .unknown(Unknown(member.name.text))
            staticDepth += 1
            defer { staticDepth -= 1 }
            let read = { try self.initialValue(of: member, on: receiver, isOpen: true) }
            let isPlan =
                member.owner?.name == "ScalingPlan" && member.modifiers.contains(.isConstant)
                && member.property?.initialValue?.starts(withOneOf: ["ScalingPlan"]) == true
            statics[key] = try isPlan ? sharedPlan(member, reading: read) : read()
        }
        let value = statics[key] ?? .void
        return member.wrapper == nil ? value : try self.member("wrappedValue", of: value)
    }

    /// - Parameter isOpen: Whether code that is not run may have given it a value, if it has none of its own.
    func initialValue(of member: Member, on receiver: Value?, isOpen: Bool) throws -> Value {
        guard let property = member.property else { return .void }
        let frame = Frame(member.context, member: member, receiver: receiver)
        let (scope, shape) = (Scope(frame), member.shape.binding(frame.generic))
        return try contained(member, on: receiver, holdingViews: frame.isOwn) {
            try inside(frame) {
                reach(line: property.line, in: scope)
                var value = try property.initialValue.map { try evaluate($0, in: scope, expecting: shape) }
                value = try value.map { property.type == nil ? $0.settled : try coerce($0, to: shape) }
                if let (type, arguments) = member.wrapper {
                    return try construct(
                        .named(type),
                        (value.map { [Passed("wrappedValue", $0)] } ?? []) + pass(arguments, in: scope))
                }
                if let value, !(value.isNull && isOpen && member.mayBeSetElsewhere) { return value }
                guard case .optional(_, let isImplicit)? = property.type else {
                    return unknown(member.name.text, shape)
                }
                // What is declared with `!` is nil only until someone sets it, but code may test one of its own views for that.
                let isOwn =
                    member.isPrivate && !member.has(attribute: "IBOutlet") && shape.type?.isBuiltIn == true
                    && isImplicit
                let isSet = member.mayBeSetElsewhere && (isOpen || isImplicit) && !isOwn
                return isSet ? unknown(member.name.text, shape) : .null
            }
        }
    }

    /// A stored property of a value that is itself unknown. Its own initial value stands, unless it looks like data.
    private func property(_ member: Member, of base: Unknown) throws -> Value {
        var value = unknown("\(base.path).\(member.name)", member.shape)
        if member.property?.initialValue != nil, member.wrapper == nil, !member.context.isBuiltIn {
            let initial = try initialValue(of: member, on: .unknown(base), isOpen: true)
            let shape = member.shape.isAny ? shape(ofValue: initial) : member.shape
            value =
                member.modifiers.contains(.isConstant) || !initial.looksLikeData && !initial.isEmptyFrame
                ? initial : unknown("\(base.path).\(member.name)", shape)
        } else if member.isRequirement, let known = try conformersValue(of: member, for: base) {
            value = known
        }
        track(base)
        base.members[member.name] = value
        return value
    }

    /// What a member gives that no declaration has.
    func missingMember(_ name: Name, of base: Value) throws -> Value {
        switch base {
        case .enumCase(let member, _) where name == "rawValue": return try rawValue(of: member)
        case .type(let shape):
            guard let type = shape.type else { break }
            if name == "allCases", !type.cases.isEmpty {
                return .array(type.cases.map { .enumCase($0, payload: []) })
            }
            if type.isBuiltIn, type.kind == .enum { return .symbol(Symbol(name, of: type)) }
            if !type.members(named: name).isEmpty { return .function(Function(.named(name, of: base))) }
            return try dynamicMember(name, of: base) ?? .unknown(Unknown("\(type.name).\(name)").foreign)
        case .unknown where name == "window":
            return try member("_key", of: .type(.named(program.builtIn("UIWindow"))))
        case .unknown(let outer):
            // In a host's code, what has no known type and has an outlet of the subject's is taken for the subject.
            if outer.shape.isAny, let outlet = survey?.subjects.lazy.compactMap({ $0.fields[name] }).first,
                outlet.object?.view?.origin != nil
            {
                return outlet
            }
            let inner = Unknown("\(outer.path).\(name)")
            (inner.isData, inner.holder) = (outer.isData, outer.holder)
            if case .tuple(let shapes, let labels) = outer.shape.wrapped,
                let index = labels.firstIndex(of: name) ?? Int(name.text),
                shapes.indices.contains(index)
            {
                inner.shape = shapes[index]
            }
            track(outer)
            outer.members[name] = .unknown(inner)
            return .unknown(inner)
        case .object(let instance), .record(let instance):
            if let value = try instance.fields[name] ?? dynamicMember(name, of: base) { return value }
            let inner = Unknown(name.text).foreign
            if instance.view != nil, !Interfaces.harmless.contains(name) { inner.holder = instance }
            instance.fields[name] = .unknown(inner)
            return .unknown(inner)
        case .text(let text): if let translated = lookUp(text, through: name, []) { return translated }
        default: break
        }
        return .unknown(Unknown(name.text).foreign)
    }

    /// What `subscript(dynamicMember:)` gives for a name, if the value has one.
    private func dynamicMember(_ name: Name, of base: Value) throws -> Value? {
        let lookups = members(named: "subscript", of: base, from: nil).filter {
            $0.function?.parameters.first?.label == "dynamicMember"
        }
        guard let lookup = lookups.first else { return nil }
        let path = Expression(.member(Expression(.name("$0"), line: 0), name), line: 0)
        let key: Value =
            lookup.parameterShapes.first?.type?.name == "String"
            ? .string(name.text) : .function(Function(.keyPath(path, Scope(Frame(lookup.context)))))
        return try call([lookup], on: base, [Passed("dynamicMember", key)])
    }

    func rawValue(of member: Member) throws -> Value {
        let (shape, scope) = (member.owner?.parents.first ?? .any, Scope(Frame(member.context)))
        if let stated = member.enumCase?.rawValue {
            return try coerce(evaluate(stated, in: scope), to: shape)
        }
        guard shape.type?.name != "String" else { return .string(member.name.text) }
        let earlier = member.owner?.cases.prefix { $0 !== member } ?? []
        try charge(earlier.count / 8)
        guard let last = earlier.lastIndex(where: { $0.enumCase?.rawValue != nil }) else {
            return try coerce(.integer(earlier.count), to: shape)
        }
        return try apply(
            "+", rawValue(of: earlier[last]), .number(Number(Double(earlier.count - last), .literal)))
    }

    func element(of base: Value, at arguments: [Passed], in scope: Scope? = nil) throws -> Value {
        if arguments.first?.label == "keyPath", case .function(let path) = arguments[0].value {
            return try call(path, [Passed(nil, base)])
        }
        let base = try resolved(base)
        if let value = try call(
            members(named: "subscript", of: base, from: scope?.context), on: base, arguments)
        {
            return value
        }
        guard case .unknown(let unknown) = base else { return .unknown(Unknown("an element")) }
        var shape = Shape.any
        if case .dictionary(_, let value) = unknown.shape.wrapped { shape = .optional(value) }
        return self.unknown("\(unknown.path)[\(brief(arguments))]", shape)
    }
}

extension Member {
    /// Whether other code may give it a value before the layout is seen. It makes its views, constraints and closures itself.
    fileprivate var mayBeSetElsewhere: Bool {
        guard !modifiers.contains(.isConstant), !context.isBuiltIn, !shape.isFunction else { return false }
        guard let type = shape.type,
            type.isView || type.isController || type.name.text.hasSuffix("Constraint")
        else { return true }
        return has(attribute: "IBOutlet")
    }
}

extension Value {
    /// Whether it is a rectangle or a size of nothing, which a model's own layout code has yet to work out.
    fileprivate var isEmptyFrame: Bool {
        guard case .record(let record) = self, record.type.name == "CGRect" || record.type.name == "CGSize"
        else { return false }
        return record.fields.values.allSatisfy {
            if case .number(let number) = $0 {
                number.value == 0
            } else {
                $0.isEmptyFrame || $0.instance?.type.name == "CGPoint"
            }
        }
    }

    /// Whether it is what a model's variable starts as, before data fills it.
    var looksLikeData: Bool {
        switch self {
        case .null, .bool, .enumCase: true
        case .text(let text): text.string.isEmpty
        case .number(let number): number.kind != .real
        case .array(let elements): elements.isEmpty
        case .dictionary(let pairs): pairs.isEmpty
        default: false
        }
    }
}
