import SourceSyntax

/// Where names are looked up from: a file, and the type around the code.
struct Context {
    let file: SwiftFile
    var owner: TypeInfo?
    var generics: [GenericParameter] = []

    /// Whether the code is one of our own descriptions of Swift and UIKit.
    var isBuiltIn: Bool { file.path.isEmpty }
}

/// A property, a function or a case, in a type or outside every one.
final class Member {
    let name: Name
    let declaration: Declaration
    let context: Context
    let modifiers: Modifiers
    /// Whether it is only a protocol's requirement.
    let isRequirement: Bool
    /// What its extension asks of `Self`.
    let requirement: TypeSyntax?
    /// What an instance stores it under. A private property is apart from any of its name in a superclass.
    let key: Name
    /// The code that stands for a built-in one with no body, and for its setter.
    let intrinsic: Intrinsic?
    let intrinsicSetter: Intrinsic?
    private unowned let program: Program

    init?(_ declaration: Declaration, in context: Context, part: TypeDeclaration? = nil, of program: Program)
    {
        var context = context
        switch declaration {
        case .function(let function):
            (name, modifiers) = (function.name, function.modifiers)
            context.generics = function.generics + context.generics
        case .property(let property): (name, modifiers) = (property.name, property.modifiers)
        case .enumCase(let enumCase): (name, modifiers) = (enumCase.name, .isStatic)
        case .type, .alias: return nil
        }
        (self.declaration, self.context, self.program) = (declaration, context, program)
        isRequirement = part?.kind == .protocol && !context.isBuiltIn
        requirement = part?.requirements.first { $0.name == "Self" }?.bound
        let qualified = "\(context.owner?.name.text ?? "").\(name)"
        key = modifiers.contains(.isPrivate) ? Name(qualified) : name
        intrinsic = context.isBuiltIn ? Intrinsics.all[qualified] : nil
        intrinsicSetter = context.isBuiltIn ? Intrinsics.all[qualified + "="] : nil
    }

    var owner: TypeInfo? { context.owner }
    var isStatic: Bool { modifiers.contains(.isStatic) }
    var isPrivate: Bool { modifiers.contains(.isPrivate) }

    var function: FunctionDeclaration? {
        if case .function(let function) = declaration { function } else { nil }
    }
    var property: PropertyDeclaration? {
        if case .property(let property) = declaration { property } else { nil }
    }
    var enumCase: CaseDeclaration? { if case .enumCase(let enumCase) = declaration { enumCase } else { nil } }

    /// Whether it is a property with a value of its own, and not one that is computed or only observed.
    var isStored: Bool {
        property.map { $0.accessors.get == nil } == true && !modifiers.contains(.isOverride) && !isRequirement
            && intrinsic == nil
    }

    /// The type of a property, or of a function's result.
    private(set) lazy var shape: Shape = program.shape(of: property?.type ?? function?.result, in: context)

    /// The types of a function's parameters, or of a case's payload.
    private(set) lazy var parameterShapes: [Shape] =
        (function?.parameters.map(\.type) ?? enumCase?.payload.map(\.type) ?? []).map {
            program.shape(of: $0, in: context)
        }

    /// The app's own property wrapper around it, with the arguments that it is given.
    private(set) lazy var wrapper: (type: TypeInfo, arguments: [Argument])? = property?.attributes.lazy
        .compactMap {
            [program, context] attribute in
            program.type(named: attribute.name, in: context).flatMap { type in
                type.members(named: "wrappedValue").isEmpty ? nil : (type, attribute.arguments)
            }
        }.first

    /// Whether it is the like of `view.scale()`, in the app's own extension of `UIView`.
    var scalesViews: Bool {
        !context.isBuiltIn && owner?.name == "UIView" && function?.result == nil
            && name.text.hasPrefix("scale")
    }

    func has(attribute name: Name) -> Bool {
        (function?.attributes ?? property?.attributes ?? []).contains { $0.name == name }
    }
}
