/// Something that a file or a type declares.
package enum Declaration: Sendable {
    case type(TypeDeclaration)
    case function(FunctionDeclaration)
    case property(PropertyDeclaration)
    case enumCase(CaseDeclaration)
    /// A `typealias`, or an `associatedtype` with a default.
    case alias(Name, TypeSyntax)
}

/// The words in front of a declaration that change what it means here.
package struct Modifiers: OptionSet, Sendable {
    package let rawValue: UInt16

    package init(rawValue: UInt16) { self.rawValue = rawValue }

    /// `static` or `class`.
    package static let isStatic = Modifiers(rawValue: 1 << 0)
    /// `private` or `fileprivate`, also through its extension.
    package static let isPrivate = Modifiers(rawValue: 1 << 1)
    /// `private(set)` or `fileprivate(set)`.
    package static let hasPrivateSetter = Modifiers(rawValue: 1 << 2)
    package static let isOverride = Modifiers(rawValue: 1 << 3)
    package static let isLazy = Modifiers(rawValue: 1 << 4)
    package static let isMutating = Modifiers(rawValue: 1 << 5)
    package static let isConvenience = Modifiers(rawValue: 1 << 6)
    /// `weak` or `unowned`.
    package static let isWeak = Modifiers(rawValue: 1 << 7)
    /// `let`.
    package static let isConstant = Modifiers(rawValue: 1 << 8)
    /// `prefix` or `postfix`.
    package static let isUnary = Modifiers(rawValue: 1 << 9)
    /// `@available(*, unavailable)`.
    package static let isUnavailable = Modifiers(rawValue: 1 << 10)
}

/// `@Name(arguments)`. Only one whose name starts with a capital has its arguments read, and `@objc(Name)`.
package struct Attribute: Sendable {
    /// Without the `@` and any module.
    package let name: Name
    package let arguments: [Argument]
}

/// A class, a struct, an enum, an actor or a protocol, or an extension of one.
package final class TypeDeclaration: Sendable {
    /// Its keyword. An actor is a class.
    package enum Kind: Sendable { case `class`, `struct`, `enum`, `protocol`, `extension` }

    package let kind: Kind
    /// Its name. Only an extension may have several: `extension Outer.Inner`. `extension [T]` is of `Array`.
    package let path: [Name]
    package let generics: [GenericParameter]
    /// The superclass or the raw type, and the protocols.
    package let inherited: [TypeSyntax]
    /// The `where` clause: `Self: UIView` and `Element == String` alike.
    package let requirements: [GenericParameter]
    package let members: [Declaration]
    package let modifiers: Modifiers
    package let attributes: [Attribute]
    /// The line of its keyword.
    package let line: Int

    init(
        kind: Kind, path: [Name], generics: [GenericParameter], inherited: [TypeSyntax],
        requirements: [GenericParameter], members: [Declaration], modifiers: Modifiers,
        attributes: [Attribute], line: Int
    ) {
        (self.kind, self.path, self.generics, self.inherited) = (kind, path, generics, inherited)
        (self.requirements, self.members, self.modifiers) = (requirements, members, modifiers)
        (self.attributes, self.line) = (attributes, line)
    }
}

/// `T` or `T: Bound`.
package struct GenericParameter: Sendable {
    /// For a requirement on `A.B`, the last name.
    package let name: Name
    package let bound: TypeSyntax?
}

/// A function or an operator; an initialiser, named `init`; or a subscript, named `subscript`.
package final class FunctionDeclaration: Sendable {
    /// One of its parameters.
    package struct Parameter: Sendable {
        /// What a call writes. An operator's have none, and a subscript's only if it gives two names.
        package let label: Name?
        package let name: Name
        package let type: TypeSyntax
        package let defaultValue: Expression?
        package let isVariadic: Bool
        package let isInout: Bool
        package let isAutoclosure: Bool
        package let attributes: [Attribute]
    }

    package let name: Name
    /// With the bounds that its `where` clause gives.
    package let generics: [GenericParameter]
    package let parameters: [Parameter]
    package let result: TypeSyntax?
    /// A subscript's is its getter. Nil for a protocol's requirement.
    package let body: Block?
    package let setter: Accessor?
    package let modifiers: Modifiers
    package let attributes: [Attribute]
    package let line: Int

    init(
        name: Name, generics: [GenericParameter], parameters: [Parameter], result: TypeSyntax?, body: Block?,
        setter: Accessor?, modifiers: Modifiers, attributes: [Attribute], line: Int
    ) {
        (self.name, self.generics, self.parameters, self.result) = (name, generics, parameters, result)
        (self.body, self.setter, self.modifiers, self.attributes, self.line) = (
            body, setter, modifiers, attributes, line
        )
    }
}

/// `set`, `willSet` or `didSet`.
package struct Accessor: Sendable {
    /// `newValue` or `oldValue`, unless it names another.
    package let parameter: Name
    package let body: Block
}

/// One name of a `let` or a `var`. In `var a, b: Int` both have the type.
package final class PropertyDeclaration: Sendable {
    /// The code in its braces. A protocol's `{ get set }` has none.
    package struct Accessors: Sendable {
        package var get: Block?
        package var set: Accessor?
        package var willSet: Accessor?
        package var didSet: Accessor?
    }

    package let name: Name
    package let type: TypeSyntax?
    package let initialValue: Expression?
    package let accessors: Accessors
    package let modifiers: Modifiers
    package let attributes: [Attribute]
    package let line: Int

    init(
        name: Name, type: TypeSyntax?, initialValue: Expression?, accessors: Accessors, modifiers: Modifiers,
        attributes: [Attribute], line: Int
    ) {
        (self.name, self.type, self.initialValue, self.accessors) = (name, type, initialValue, accessors)
        (self.modifiers, self.attributes, self.line) = (modifiers, attributes, line)
    }
}

/// One case of an enum.
package struct CaseDeclaration: Sendable {
    package let name: Name
    package let payload: [(label: Name?, type: TypeSyntax, defaultValue: Expression?)]
    package let rawValue: Expression?
}
