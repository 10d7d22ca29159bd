import LayoutDocuments
import LayoutModel

/// What an app's Objective-C does to the views and constraints of one layout file.
struct LayoutScan {
    /// By id. Facts about text that could be worked out are not among them: those are `texts`.
    private(set) var facts: [String: [CodeFact]] = [:]
    private(set) var texts: [TextAssignment] = []
    /// The outlets whose owners' classes were all found.
    private(set) var scanned: Set<String> = []

    private let layout: LayoutOutline
    private let index: SourceIndex
    /// For a class in Swift, its nearest ancestor that is not.
    private let foreignBase: (String) -> String?
    /// By the place of an owner in the file.
    private var searches: [Int: OutletSearch] = [:]

    init(_ layout: LayoutOutline, index: SourceIndex, foreignBase: @escaping (String) -> String?) {
        (self.layout, self.index, self.foreignBase) = (layout, index, foreignBase)
        let outlets = Dictionary(grouping: layout.outlets, by: \.id)
        for (id, element) in layout.objects {
            let own = outlets[id] ?? []
            guard
                !own.isEmpty || element["customClass"] != nil || element["key"] != nil
                    || element.name == "tableViewCell"
            else { continue }
            var reader = UseReader(
                index: index, id: id, textSlot: element.textSlot,
                isConstraint: element.name == "constraint",
                className: element["customClass"])
            var places = builtInUses(of: element)
            for outlet in own {
                guard let search = search(in: outlet.owner) else { continue }
                places += search.ownUses(of: outlet.property) + search.outsideUses(of: outlet.property)
            }
            if !own.isEmpty, own.allSatisfy({ search(in: $0.owner) != nil }) { scanned.insert(id) }
            for place in places { reader.read(at: place.index, in: place.file) }
            readClass(of: element, with: &reader)
            // To show or hide a scene's root does nothing to the layout inside it.
            if element.isRoot {
                reader.facts.removeAll { [.hides, .shows, .setsAlpha, .removes, .escapes].contains($0.kind) }
            }
            let found = reader.facts + (element.name == "tableViewCell" ? rowHeights(of: element) : [])
            if !found.isEmpty { facts[id] = found }
            texts += reader.texts
        }
    }

    /// The search through an object's class, or nil if the app's code does not have that.
    private mutating func search(in owner: MarkupElement) -> OutletSearch? {
        guard let name = owner["customClass"] else { return nil }
        let search =
            searches[owner.index]
            ?? OutletSearch(
                class: foreignBase(name) ?? name, withSubclasses: owner.name == "placeholder",
                near: layout.path,
                index: index)
        searches[owner.index] = search
        return search.family.isEmpty ? nil : search
    }

    /// The uses of a view that UIKit connects with no outlet, such as a controller's `view`.
    private mutating func builtInUses(of view: MarkupElement) -> [OutletSearch.Place] {
        guard let key = view["key"], let parent = view.parent else { return [] }
        if key == "tableHeaderView" || key == "tableFooterView" {
            return controller(around: view).flatMap { search(in: $0) }?.ownUses(of: key, onAnyReceiver: true)
                ?? []
        }
        guard let search = search(in: parent) else { return [] }
        return [key, view.name].uniqued().filter { $0 == key || parent.name == $0 + "Controller" }
            .flatMap { search.ownUses(of: $0) }
    }

    /// Reads what a view of the app's own class does to itself, and where code embeds a xib's root.
    private mutating func readClass(of view: MarkupElement, with reader: inout UseReader) {
        guard let name = view["customClass"], let search = search(in: view) else { return }
        for part in search.family {
            reader.readOwnCode(part.declaration.body, in: part.file)
        }
        guard view.parent?.name == "objects" else { return }
        for word in [
            "addArrangedSubview", "insertArrangedSubview", "translatesAutoresizingMaskIntoConstraints",
        ] {
            for file in index.files(with: .init(name), .init(word)) {
                let tokens = file.tokens
                for use in file.indices(of: word) {
                    let object =
                        word.hasSuffix("Subview")
                        ? tokens.expression(from: use + 2).last : tokens.receiver(of: use)
                    if let object, index.type(endingAt: object, in: file) == name {
                        reader.add(.constrains, at: use, in: file)
                    }
                }
            }
        }
    }

    private func controller(around view: MarkupElement) -> MarkupElement? {
        view.ancestors.first { $0.name.hasSuffix("Controller") }
            ?? layout.elements["-1"]
    }

    /// How the classes that show a cell decide the heights of their rows.
    private mutating func rowHeights(of cell: MarkupElement) -> [CodeFact] {
        var families: [[SourceIndex.Found<ClassPart>]] = []
        if let table = cell.ancestors.first(where: { $0.name == "tableView" }) {
            let outlet = table.child(named: "connections")?.firstChild { $0["property"] == "delegate" }
            let delegate = outlet?["destination"].flatMap { layout.elements[$0] }
            families = [controller(around: table), delegate].compactMap {
                $0.flatMap { search(in: $0)?.family }
            }
        } else if let name = cell["customClass"] {
            for file in index.files(with: .init(name)) {
                let users = file.indices(of: name).compactMap { file.type(around: $0)?.name }.uniqued()
                families += users.filter { $0 != name }.map { index.lineage(of: $0, near: file.path) }
            }
        }
        return families.joined().flatMap { $0.file.rowHeights(in: $0.declaration.body) }
    }
}
