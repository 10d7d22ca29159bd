import SourceSyntax

extension Program {
    /// What a type that is written in some place means.
    func shape(of syntax: TypeSyntax?, in context: Context) -> Shape {
        func inner(_ syntax: TypeSyntax) -> Shape { shape(of: syntax, in: context) }
        switch syntax {
        case nil: return .any
        case .optional(let wrapped, let isImplicit):
            return isImplicit ? inner(wrapped) : .optional(inner(wrapped))
        case .array(let element): return .array(inner(element))
        case .dictionary(let key, let value): return .dictionary(key: inner(key), value: inner(value))
        case .tuple(let elements, let labels): return .tuple(elements.map(inner), labels: labels)
        case .function(let parameters, let result):
            return .function(parameters.map(inner), result: inner(result))
        case .metatype(let instance): return .metatype(inner(instance))
        case .composition(let parts):
            let shapes = parts.map(inner)
            return shapes.first { $0.type?.kind == .class } ?? .named(composition(of: shapes))
        case .named(let path, let arguments):
            return specialize(shape(of: path, in: context), with: arguments.map(inner))
        }
    }

    func specialize(_ shape: Shape, with arguments: [Shape]) -> Shape {
        guard case .named(let type, _) = shape else { return shape }
        switch (type.isApps ? "" : type.name.text, arguments.first) {
        case ("Any", _), ("AnyObject", _), ("AnyHashable", _), ("CVarArg", _): return .any
        case ("Optional", let wrapped?): return .optional(wrapped)
        case ("Array", let element?), ("Set", let element?): return .array(element)
        case ("Dictionary", let key?): return .dictionary(key: key, value: arguments.last ?? .any)
        default: return arguments.isEmpty ? shape : .named(type, arguments)
        }
    }

    /// The declared type of one name, if there is one.
    func type(named name: Name, in context: Context) -> TypeInfo? { shape(named: name, in: context)?.type }

    /// What one name means as a type: a generic parameter, a type that is nested around the place, or a top-level one.
    func shape(named name: Name, in context: Context) -> Shape? {
        if name == "Self" { return .generic(name, bound: context.owner.map { .named($0) } ?? .any) }
        if let generic = generic(
            name, among: context.generics, in: Context(file: context.file, owner: context.owner))
        {
            return generic
        }
        var next = context.owner
        while let type = next {
            let parameters = type.origin?.declaration.generics ?? []
            if let generic = generic(
                name, among: parameters, in: Context(file: context.file, owner: type.outer))
            {
                return generic
            }
            if let nested = type.nested(name) { return nested }
            next = type.outer
        }
        return topLevel(name, from: context.file)
    }

    private func generic(_ name: Name, among parameters: [GenericParameter], in context: Context) -> Shape? {
        parameters.first { $0.name == name }.map { .generic(name, bound: shape(of: $0.bound, in: context)) }
    }

    private func shape(of path: [Name], in context: Context) -> Shape {
        var found: Shape?
        for (place, name) in path.enumerated() {
            if let outer = found?.type, !outer.isForeign {
                found = outer.nested(name) ?? (outer.kind == .protocol ? .any : .named(foreign(name)))
            } else {
                // What stands before a top-level name may be its module.
                let own =
                    place == 0
                    ? shape(named: name, in: context)
                    : found?.type?.nested(name) ?? topLevel(name, from: context.file)
                found = own ?? .named(foreign(name))
            }
        }
        return found ?? .any
    }
}
