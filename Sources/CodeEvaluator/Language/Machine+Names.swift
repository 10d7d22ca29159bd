import SourceSyntax

/// What a name means where it stands.
extension Machine {
    /// Some members of one name, and what they would be members of.
    typealias Candidates = (receiver: Value?, members: [Member])

    func value(named name: Name, in scope: Scope) throws -> Value {
        if let variable = scope[name] {
            return try variable.getter.map { try call($0, []) } ?? variable.value
        }
        if name == "self" || name == "super" { return scope.frame.receiver ?? .unknown(Unknown("self")) }
        guard let first = name.text.utf8.first, first.isWordByte else {
            return .function(Function(.operator(name)))
        }
        if let (receiver, members) = firstCandidates(named: name, in: scope, where: { _ in true }) {
            return try read(members, named: name, of: receiver)
        }
        if Self.isCapital(first) || program.shape(named: name, in: scope.context) != nil {
            return .type(typeShape(named: name, in: scope))
        }
        guard let receiver = scope.frame.receiver else { return .unknown(Unknown(name.text).foreign) }
        return try missingMember(name, of: receiver)
    }

    static func isCapital(_ byte: UInt8) -> Bool { byte &- 65 < 26 }

    func typeShape(named name: Name, in scope: Scope) -> Shape {
        let shape = program.shape(named: name, in: scope.context) ?? .named(program.foreign(name))
        return shape.binding(scope.frame.generic)
    }

    /// The nearest members of a bare name that pass a test: those of `self`, of the types around the code, or of no type.
    func firstCandidates(named name: Name, in scope: Scope, where fits: ([Member]) throws -> Bool) rethrows
        -> Candidates?
    {
        let context = scope.context
        if let receiver = scope.frame.receiver,
            case let members = members(named: name, of: receiver, from: context),
            !members.isEmpty, try fits(members)
        {
            return (receiver, members)
        }
        var next = context.owner
        while let type = next {
            let members = visible(type.members(named: name), from: context).filter(\.isStatic)
            if !members.isEmpty, try fits(members) { return (.type(.named(type)), members) }
            next = type.outer
        }
        let members = program.globals(named: name, from: context.file)
        return try !members.isEmpty && fits(members) ? (nil, members) : nil
    }

    /// The members of a value that some code can see, the most derived first.
    func members(named name: Name, of value: Value, from context: Context?) -> [Member] {
        var (all, wantsStatic) = ([Member](), false)
        switch value {
        case .object(let instance), .record(let instance): all = instance.type.members(named: name)
        case .type(let shape): (all, wantsStatic) = (type(of: shape)?.members(named: name) ?? [], true)
        default:
            for type in types(of: value) where all.isEmpty {
                all = type.members(named: name).filter { !$0.isStatic }
            }
            if all.isEmpty { all = program.builtIn("Optional").members(named: name) }
        }
        if all.contains(where: { $0.isStatic != wantsStatic }) {
            all = all.filter { $0.isStatic == wantsStatic }
        }
        return context.map { visible(all, from: $0) } ?? all
    }

    /// A private member is seen only in its file, and hides any other of its name from its own type's code. Our own
    /// descriptions see only the app's overrides, since an extension cannot replace what UIKit calls.
    private func visible(_ members: [Member], from context: Context) -> [Member] {
        if context.isBuiltIn {
            return members.filter { $0.context.isBuiltIn || $0.owner?.isApps == true && !$0.isPrivate }
        }
        guard members.contains(where: \.isPrivate) else { return members }
        let seen = members.filter { !$0.isPrivate || $0.context.file === context.file }
        let own = seen.filter { $0.isPrivate && $0.owner === context.owner }
        return own + seen.filter { member in !own.contains { $0 === member } }
    }

    /// The members that `super.name` means, if the base is `super`.
    func superMembers(_ name: Name, of base: Expression, in scope: Scope) -> Candidates? {
        guard case .name("super") = base.kind, let receiver = scope.frame.receiver else { return nil }
        let all = scope.context.owner?.superclass?.members(named: name) ?? []
        let wantsStatic = receiver.instance == nil && !receiver.isUnknown
        return (receiver, all.filter { $0.isStatic == wantsStatic && !$0.isPrivate })
    }

    /// The types whose members a value may have. A number does not know which of Swift's it is.
    func types(of value: Value) -> [TypeInfo] {
        switch value {
        case .object(let instance), .record(let instance): [instance.type]
        case .bool: [program.builtIn("Bool")]
        case .number(let number):
            (number.kind == .real ? Self.realTypes : ["Int"] + Self.realTypes).map(program.builtIn)
        case .text: [program.builtIn("String"), program.builtIn("NSString")]
        case .array: [program.builtIn("Array"), program.builtIn("Set")]
        case .dictionary: [program.builtIn("Dictionary")]
        case .range: [program.builtIn("Range")]
        case .enumCase(let member, _): member.owner.map { [$0] } ?? []
        case .symbol(let symbol): symbol.type.map { [$0] } ?? []
        case .unknown(let unknown): type(of: unknown.shape).map { [$0] } ?? []
        case .null, .void, .tuple, .function, .type: []
        }
    }

    /// The types of which a real number may be a value. A priority and a font's weight are plain numbers here.
    static let realTypes: [Name] = ["CGFloat", "Double", "Float", "UILayoutPriority"]

    func type(of shape: Shape) -> TypeInfo? {
        switch shape.wrapped {
        case .array: program.builtIn("Array")
        case .dictionary: program.builtIn("Dictionary")
        default: shape.type
        }
    }
}

extension Unknown {
    /// Marks it as coming from code whose source is absent.
    var foreign: Unknown {
        isData = false
        return self
    }
}
