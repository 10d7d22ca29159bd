import LayoutModel

/// Finds the places where code names the outlets of one class.
struct OutletSearch {
    /// A word in a file.
    struct Place {
        let file: SourceFile
        let index: Int
    }

    private let index: SourceIndex
    private let className: String
    /// The class, its extensions and its relatives. It is empty if the class was not found.
    let family: [SourceIndex.Found<ClassPart>]
    private let names: Set<String>
    /// The properties and functions that give an object of the class. Code can use them without naming it.
    private let handles: [String]

    /// - Parameter withSubclasses: Whether the object may be of a subclass, as File's Owner may. Any other
    ///   object is of exactly the class that the file names.
    init(class className: String, withSubclasses: Bool, near path: String, index: SourceIndex) {
        self.index = index

        self.className = className
        let lineage = index.lineage(of: className, near: path)
        family = lineage + (withSubclasses && !lineage.isEmpty ? index.descendants(of: className) : [])
        names = Set(family.map(\.declaration.name))
        let members =
            lineage.isEmpty ? [] : index.files(with: .init(className)).flatMap(\.declarations.members)
        handles = Array(members.filter { $0.type == className }.map(\.name).uniqued().prefix(16))
    }

    /// Where the class and its relatives use their own property.
    /// - Parameter onAnyReceiver: Whether `other.property` counts as well.
    func ownUses(of property: String, onAnyReceiver: Bool = false) -> [Place] {
        family.flatMap { part in
            let (file, tokens) = (part.file, part.file.tokens)
            let spellings = [property, "_" + property]
            return spellings.flatMap { file.indices(of: $0, in: part.declaration.body) }.filter { use in
                guard file.type(around: use)?.body == part.declaration.body else { return false }
                if let receiver = tokens.receiver(of: use) { return onAnyReceiver || tokens.isSelf(receiver) }
                return tokens.isValue(use) && file.local(at: use) == nil
            }.map { Place(file: file, index: $0) }
        }
    }

    /// Where other code reaches the property, as in `cell.titleLabel`.
    func outsideUses(of property: String) -> [Place] {
        let declarations = index.members(named: property, in: family)
        guard !declarations.isEmpty else { return [] }
        let owners = ([className] + declarations.compactMap(\.declaration.owner)).uniqued()
        let isUnique =
            !Vocabulary.commonProperties.contains(property) && index.isRare(property)
            && index.members(named: property).allSatisfy { names.contains($0.declaration.owner ?? "") }
        let files =
            isUnique
            ? index.files(with: .init(property))
            : (owners + handles).flatMap { index.files(with: .init(property), .init($0)) }
        var seen: Set<String> = []
        return files.filter { seen.insert($0.path).inserted }.flatMap { file in
            file.indices(of: property).filter { isReached(at: $0, in: file, isUnique: isUnique) }
                .map { Place(file: file, index: $0) }
        }
    }

    /// Whether the `other.property` at an index is this class's.
    /// - Parameter isUnique: Whether no other class has a property of that name.
    private func isReached(at use: Int, in file: SourceFile, isUnique: Bool) -> Bool {
        guard let receiver = file.tokens.receiver(of: use), !file.tokens.isSelf(receiver) else {
            return false
        }
        let type = index.type(endingAt: receiver, in: file)
        if let type, !type.hasPrefix("UI"), !index.parts(of: type).isEmpty { return names.contains(type) }
        if let type, names.contains(type) { return true }
        // With no type to go by, a function that names the class is taken to mean it.
        return isUnique
            || type?.hasPrefix("UI") != true
                && file.member(around: use).map { !file.indices(of: className, in: $0.range).isEmpty } == true
    }
}
