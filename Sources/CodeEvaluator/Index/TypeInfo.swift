import SourceSyntax

/// A type, with all of its extensions. Its members are gathered when they are first asked for.
final class TypeInfo {
    /// A declaration of the type, or an extension.
    struct Part {
        let declaration: TypeDeclaration
        let file: SwiftFile
    }

    /// The kinds of value that several of Swift's types share here.
    enum Family { case integer, real, text, bool }

    /// The most superclasses and protocols that one type is taken to have.
    private static let mostAncestors = 100

    let name: Name
    /// The type that it is declared in.
    let outer: TypeInfo?
    /// Nil for a foreign type: one that neither the app's Swift nor our own descriptions declare.
    let origin: Part?
    private unowned let program: Program
    private var inheritedMembers: [Name: [Member]] = [:]
    private var nestedShapes: [Name: Shape?] = [:]
    private var knownParents: [Shape]?
    /// The calls of its initialisers that have been looked for, by their labels.
    var firstCalls: [[Name?]: Program.CallSite?] = [:]

    init(_ name: Name, in outer: TypeInfo?, origin: Part?, parents: [Shape]? = nil, of program: Program) {
        knownParents = parents
        (self.name, self.outer, self.origin, self.program) = (name, outer, origin, program)
    }

    var kind: TypeDeclaration.Kind? { origin?.declaration.kind }
    var isForeign: Bool { origin == nil }
    var isBuiltIn: Bool { origin?.file.path.isEmpty == true }
    var isApps: Bool { !isForeign && !isBuiltIn }

    /// The app's extensions come before a built-in declaration, so that the app's own `scale()` hides ours.
    private(set) lazy var parts: [Part] = {
        let (own, added) = (origin.map { [$0] } ?? [], program.extensions(of: self))
        return isApps ? own + added : added + own
    }()

    /// What its parts declare, in order.
    private(set) lazy var ownMembers: [Member] = parts.flatMap { part in
        let context = Context(file: part.file, owner: self)
        return part.declaration.members.compactMap {
            Member($0, in: context, part: part.declaration, of: program)
        }
    }

    private lazy var ownMembersByName = Dictionary(grouping: ownMembers, by: \.name)

    private(set) lazy var cases: [Member] = ownMembers.filter { $0.enumCase != nil }

    /// The places of those, with the ones that a screen is seldom in last.
    private(set) lazy var casesByLikelihood: [Int] =
        cases.indices.filter { !cases[$0].isUnusualCase } + cases.indices.filter { cases[$0].isUnusualCase }

    /// The superclass or the raw type, and the protocols. While they are being looked up there are none, which ends cycles.
    var parents: [Shape] {
        if let knownParents { return knownParents }
        knownParents = []
        let named = parts.flatMap { part in
            let context = Context(file: part.file, owner: outer, generics: origin?.declaration.generics ?? [])
            return part.declaration.inherited.flatMap { syntax in
                if case .composition(let all) = syntax { all } else { [syntax] }
            }.map { (part.declaration.kind, program.shape(of: $0, in: context)) }
        }
        // A superclass is named by the declaration itself, which need not be the first part.
        let all = named.filter { $0.0 != .extension }.map(\.1) + named.filter { $0.0 == .extension }.map(\.1)
        knownParents = isForeign ? program.standIn(for: name).map { [.named($0)] + all } ?? all : all
        return knownParents ?? []
    }

    var superclass: TypeInfo? {
        guard kind == .class || isForeign, let first = parents.first?.type else { return nil }
        return first.kind == .class || first.isForeign ? first : nil
    }

    /// The type and its superclasses, the nearest first.
    private(set) lazy var lineage: [TypeInfo] = Array(
        sequence(first: self, next: \.superclass).prefix(Self.mostAncestors))

    /// Those, and then every protocol.
    private(set) lazy var ancestors: [TypeInfo] = {
        var (all, next) = (lineage, 0)
        while next < min(all.count, Self.mostAncestors) {
            // An enum has none of its raw type's members.
            for case let parent? in all[next].parents.map(\.type)
            where parent.kind != .struct && !all.contains(where: { $0 === parent }) {
                all.append(parent)
            }
            next += 1
        }
        return all
    }()

    private(set) lazy var isView: Bool = inherits("UIView")
    private(set) lazy var isController: Bool = inherits("UIViewController")

    private(set) lazy var family: Family? = {
        guard isBuiltIn, kind == .struct else { return nil }
        return inherits("BinaryInteger")
            ? .integer
            : inherits("FloatingPoint")
                ? .real : inherits("StringProtocol") ? .text : name == "Bool" ? .bool : nil
    }()

    func inherits(_ name: Name) -> Bool { ancestors.contains { $0.name == name } }

    func inherits(_ type: TypeInfo) -> Bool { ancestors.contains { $0 === type } }

    /// Its own members of a name and those that it inherits, the most derived first and mere requirements last.
    func members(named name: Name) -> [Member] {
        if let known = inheritedMembers[name] { return known }
        let all = ancestors.flatMap { $0.ownMembersByName[name] ?? [] }.filter { member in
            // An extension of a protocol may be for some of the conforming types only.
            guard kind != .protocol,
                let required = program.shape(of: member.requirement, in: member.context).type
            else { return true }
            return required.isForeign || inherits(required)
        }
        // Our model of a library wins over a copy of its source.
        let models = all.filter { $0.context.isBuiltIn && $0.has(attribute: "Model") }
        let found = models.isEmpty ? all.filter { !$0.isRequirement } + all.filter(\.isRequirement) : models
        inheritedMembers[name] = found
        return found
    }

    /// A type or an alias that is declared in this one, or in one that it inherits from.
    func nested(_ name: Name) -> Shape? {
        if let known = nestedShapes[name] { return known }
        nestedShapes[name] = .some(nil)
        let found = ownNested(name) ?? ancestors.dropFirst().lazy.compactMap { $0.nested(name) }.first
        nestedShapes[name] = .some(found)
        return found
    }

    private func ownNested(_ name: Name) -> Shape? {
        for part in parts {
            for member in part.declaration.members {
                switch member {
                case .type(let type) where type.path == [name]:
                    return .named(
                        program.type(declaredBy: Part(declaration: type, file: part.file), in: self))
                case .alias(name, let syntax):
                    return program.shape(of: syntax, in: Context(file: part.file, owner: self))
                default: continue
                }
            }
        }
        return nil
    }
}

extension Member {
    /// Whether a case is one that a screen is seldom in.
    fileprivate var isUnusualCase: Bool {
        name.text.speaks(of: [
            "loading", "error", "fail", "empty", "none", "unknown", "initial", "idle", "hidden",
            "placeholder",
        ])
    }
}
