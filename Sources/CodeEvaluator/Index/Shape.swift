import SourceSyntax

/// A type whose names have been looked up.
indirect enum Shape {
    /// Nothing is known of it.
    case any
    case named(TypeInfo, [Shape] = [])
    case optional(Shape)
    case array(Shape)
    case dictionary(key: Shape, value: Shape)
    case tuple([Shape], labels: [Name?])
    case function([Shape], result: Shape)
    case metatype(Shape)
    /// A generic parameter, or `Self`, with what is known of every type that it may stand for.
    case generic(Name, bound: Shape)

    /// What is expected of an expression that is a statement by itself.
    static var unused: Shape { .tuple([], labels: []) }

    var isUnused: Bool { if case .tuple(let elements, _) = self { elements.isEmpty } else { false } }

    /// The shape without its question marks.
    var wrapped: Shape { if case .optional(let inner) = self { inner.wrapped } else { self } }

    var isOptional: Bool { if case .optional = self { true } else { false } }

    var isAny: Bool { if case .any = self { true } else { false } }

    var isFunction: Bool { if case .function = wrapped { true } else { false } }

    /// The type whose members a value of this shape has.
    var type: TypeInfo? {
        switch self {
        case .named(let type, _): type
        case .optional(let inner), .generic(_, let inner): inner.type
        default: nil
        }
    }

    /// The shape with types in place of its generic parameters.
    func binding(_ argument: (Name) -> Shape?) -> Shape {
        switch self {
        case .generic(let name, _): argument(name) ?? self
        case .optional(let inner): .optional(inner.binding(argument))
        case .array(let inner): .array(inner.binding(argument))
        case .metatype(let inner): .metatype(inner.binding(argument))
        default: self
        }
    }
}
