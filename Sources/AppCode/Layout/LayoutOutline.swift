import LayoutDocuments
import LayoutModel

/// The places where a storyboard or a xib meets the rest of its app: outlets, classes, keys and images.
struct LayoutOutline {
    /// A property of one object that leads to a view or a constraint.
    struct Outlet {
        let owner: MarkupElement
        let property: String
        let destination: MarkupElement
        let id: String
    }

    /// A runtime attribute that looks as if it holds the key of a text.
    struct KeyAttribute {
        let id: String
        let slot: ShownText.Slot
        let key: String
        /// Whether its name speaks of translation, and not only of a key.
        let isSure: Bool
        let line: Int
    }

    let path: String
    /// The views and constraints, in the file's order.
    private(set) var objects: [(id: String, element: MarkupElement)] = []
    private(set) var outlets: [Outlet] = []
    private(set) var keyAttributes: [KeyAttribute] = []
    private(set) var imageNames: [String] = []
    /// Everything that has an id.
    private(set) var elements: [String: MarkupElement] = [:]

    init(_ document: MarkupElement, path: String) {
        self.path = path
        for element in document.descendants {
            guard let id = element["id"], elements[id] == nil else { continue }
            elements[id] = element
            if element.isViewOrConstraint { objects.append((id, element)) }
        }
        for element in document.descendants {
            switch element.name {
            case "outlet", "outletCollection": addOutlet(element)
            case "userDefinedRuntimeAttribute": addAttribute(element)
            case "image" where element.parent?.name == "resources" && element["catalog"] != "system":
                if let name = element["name"] { imageNames.append(name) }
            default:
                if let name = element["image"], element["catalog"] == nil { imageNames.append(name) }
            }
        }
        imageNames = imageNames.uniqued()
    }

    /// By destination: the first outlet's property.
    var outletNames: [String: String] {
        Dictionary(outlets.map { ($0.id, $0.property) }) { first, _ in first }
    }

    private mutating func addOutlet(_ element: MarkupElement) {
        guard let owner = element.parent?.parent, let property = element["property"],
            !["delegate", "dataSource"].contains(property), let id = element["destination"],
            let destination = elements[id], destination.isViewOrConstraint
        else { return }
        outlets.append(Outlet(owner: owner, property: property, destination: destination, id: id))
    }

    private mutating func addAttribute(_ element: MarkupElement) {
        guard element["type"] == "string", let view = element.parent?.parent, let id = view["id"],
            let name = element["keyPath"]?.lowercased(), !name.hasPrefix("acc"),
            case let isSure = ["locali", "lockey", "l10n", "i18n", "translat"].contains(where: {
                name.contains($0)
            }),
            isSure || name.contains("key"),
            let key = element["value"], let main = view.textSlot
        else { return }
        let isPlaceholder = name.contains("placeholder") || view.name == "textField" && !name.contains("text")
        keyAttributes.append(
            KeyAttribute(
                id: id, slot: isPlaceholder ? .placeholder : main, key: key, isSure: isSure,
                line: element.line))
    }
}
