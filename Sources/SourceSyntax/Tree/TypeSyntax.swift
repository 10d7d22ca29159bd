/// A type as it is written. Attributes, `any`, `some` and ownership words are left out.
package indirect enum TypeSyntax: Hashable, Sendable {
    /// `Outer.Inner<Argument>`. The arguments are those of the last name that has any.
    case named([Name], arguments: [TypeSyntax])
    /// `Wrapped?`, or `Wrapped!` if it is implicit.
    case optional(TypeSyntax, isImplicit: Bool)
    case array(TypeSyntax)
    case dictionary(key: TypeSyntax, value: TypeSyntax)
    /// Never one element alone: parentheses around a type are left out.
    case tuple([TypeSyntax], labels: [Name?])
    case function([TypeSyntax], result: TypeSyntax)
    /// `Instance.Type`.
    case metatype(TypeSyntax)
    /// `One & Other`.
    case composition([TypeSyntax])

    package init(_ name: Name) { self = .named([name], arguments: []) }
}
