import LayoutModel
import ScalingFactors
import SourceSyntax

/// Finds an app's types, functions and variables by name, and parses only the files that it takes for that.
///
/// It remembers what it has found, and serves one thread at a time.
final class Program {
    private typealias Declared = (declaration: Declaration, file: SwiftFile)

    let app: any EvaluatedApp
    /// The scaling plans that the app declares, by their members.
    var plans: [ObjectIdentifier: ScalingPlan] = [:]

    private var types: [ObjectIdentifier: TypeInfo] = [:]
    private var foreignTypes: [Name: TypeInfo] = [:]
    private var typeDeclarations: [Name: [Declared]] = [:]
    /// By a name, and then by the path of the file that asks.
    private var topShapes: [Name: [Name: Shape?]] = [:]
    private var globals: [Name: [Member]] = [:]
    private var builtInTypes: [Name: TypeInfo] = [:]
    private var harmless: [Name: Bool] = [:]

    init(_ app: any EvaluatedApp) { self.app = app }

    /// One of the types that our own descriptions declare.
    func builtIn(_ name: Name) -> TypeInfo {
        if let known = builtInTypes[name] { return known }
        let found = topLevel(name, from: Interfaces.file)?.type ?? foreign(name)
        builtInTypes[name] = found
        return found
    }

    func type(declaredBy part: TypeInfo.Part, in outer: TypeInfo?) -> TypeInfo {
        let key = ObjectIdentifier(part.declaration)
        let type = types[key] ?? TypeInfo(part.declaration.path.last ?? "", in: outer, origin: part, of: self)
        types[key] = type
        return type
    }

    func foreign(_ name: Name) -> TypeInfo {
        let type = foreignTypes[name] ?? TypeInfo(name, in: nil, origin: nil, of: self)
        foreignTypes[name] = type
        return type
    }

    /// `One & Other`, as a protocol that inherits from both.
    func composition(of parts: [Shape]) -> TypeInfo {
        let name = Name(parts.map { $0.type?.name.text ?? "Any" }.joined(separator: " & ") + " ")
        let type = foreignTypes[name] ?? TypeInfo(name, in: nil, origin: nil, parents: parts, of: self)
        foreignTypes[name] = type
        return type
    }

    /// The class that a foreign one inherits from: what the app's Objective-C says, or else what its name ends with.
    func standIn(for name: Name) -> TypeInfo? {
        if let stated = app.superclass(ofObjectiveC: name.text).map({ Name($0) }) {
            return topLevel(stated, from: Interfaces.file)?.type ?? foreign(stated)
        }
        return ViewNames.standIn(for: name.text).map { builtIn(Name($0)) }
    }

    /// Whether a member that no Swift declares is known to move no frame.
    func isHarmless(_ name: Name) -> Bool {
        if let known = harmless[name] { return known }
        let word = name.text.lowercased()
        let found =
            Interfaces.harmless.contains(name)
            || ["color", "delegate", "datasource", "target", "handler"].contains(where: word.hasSuffix)
            || word.speaks(of: ["accessib", "observer", "gesture", "shadow", "corner"])
            || app.isHarmless(inObjectiveC: name.text)
        harmless[name] = found
        return found
    }

    /// The functions and variables of a name outside every type: the app's, the nearest first, and then our own.
    func globals(named name: Name, from file: SwiftFile) -> [Member] {
        let all = globals[name] ?? findGlobals(named: name)
        guard all.count > 1 || all.first?.isPrivate == true || file.path.isEmpty else { return all }
        let seen = all.filter {
            $0.context.isBuiltIn || !file.path.isEmpty && (!$0.isPrivate || $0.context.file === file)
        }
        return seen.sorted {
            nearness(of: $0.context.file, to: file) > nearness(of: $1.context.file, to: file)
        }
    }

    /// The extensions of a type, in the app and in our own descriptions.
    func extensions(of type: TypeInfo) -> [TypeInfo.Part] {
        declarations(ofType: type.name).compactMap { declared, file in
            guard case .type(let part) = declared, part.kind == .extension else { return nil }
            let isMeant =
                part.path.count == 1 && type.outer == nil
                ? topLevel(type.name, from: file)?.type ?? foreignTypes[type.name] === type
                : part.path.count > 1 && part.path.dropLast().last == type.outer?.name
                    && shape(of: .named(part.path, arguments: []), in: Context(file: file)).type === type
            return isMeant ? TypeInfo.Part(declaration: part, file: file) : nil
        }
    }

    /// The type or alias of a name outside every type. Of several, the nearest to a file is meant.
    func topLevel(_ name: Name, from file: SwiftFile) -> Shape? {
        if let known = topShapes[name]?[file.key] { return known }
        topShapes[name, default: [:]][file.key] = .some(nil)
        let all = file.path.isEmpty ? Self.declarations(of: name, in: file) : declarations(ofType: name)
        let originals = all.filter { declared, home in
            guard case .type(let type) = declared else { return true }
            return type.kind != .extension && (home === file || !type.modifiers.contains(.isPrivate))
        }
        var found: Shape?
        let nearest = originals.max { nearness(of: $0.file, to: file) < nearness(of: $1.file, to: file) }
        switch nearest {
        case (.type(let type), let home)?:
            found = .named(self.type(declaredBy: .init(declaration: type, file: home), in: nil))
        // An alias such as `typealias Color = Kit.Color` must not find itself.
        case (.alias(_, let syntax), let home)?: found = shape(of: syntax, in: Context(file: home))
        default: break
        }
        topShapes[name, default: [:]][file.key] = .some(found)
        return found
    }

    private func nearness(of home: SwiftFile, to file: SwiftFile) -> Int {
        home === file
            ? .max
            : home.path.isEmpty
                ? -1 : zip(home.path.utf8, file.path.utf8).prefix(while: ==).count { $0.0 == 47 }
    }

    private func declarations(ofType name: Name) -> [Declared] {
        if let known = typeDeclarations[name] { return known }
        let found = (app.files(with: name.text, as: .type) + [Interfaces.file]).flatMap {
            Self.declarations(of: name, in: $0)
        }
        typeDeclarations[name] = found
        return found
    }

    private static func declarations(of name: Name, in file: SwiftFile) -> [Declared] {
        file.declarations.filter {
            switch $0 {
            case .type(let type): type.path.last == name
            case .alias(let alias, _): alias == name
            default: false
            }
        }.map { ($0, file) }
    }

    private func findGlobals(named name: Name) -> [Member] {
        let word = name.text.utf8.first?.isWordByte == true ? name.text : "operator"
        let found = (app.files(with: word, as: .global) + [Interfaces.file]).flatMap { file in
            file.declarations.filter {
                switch $0 {
                case .function(let function): function.name == name
                case .property(let property): property.name == name
                default: false
                }
            }.compactMap { Member($0, in: Context(file: file), of: self) }
        }
        globals[name] = found
        return found
    }
}
