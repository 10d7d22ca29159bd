import LayoutModel

/// Gives each view and guide a unique id: its own identifier, else the name of the property that holds it,
/// else its class.
@MainActor
struct ViewNames {
    private var properties: [ObjectIdentifier: String] = [:]
    /// Identifiers that views state, which no other view may take.
    private var reserved: Set<String> = []
    private var taken: Set<String> = []
    private var counts: [String: Int] = [:]

    init(under root: UIView) {
        for view in root.subtree {
            if let controller = view.controller { learn(from: controller) }
            learn(from: view)
            for object in [view] + view.guides as [AnyObject] {
                if let identifier = Self.identifier(of: object) { reserved.insert(identifier) }
            }
        }
        if root.controller != nil { properties[ObjectIdentifier(root)] = "view" }
    }

    /// The id, which has `#2`, `#3` and so on after it if the name is in use.
    mutating func name(_ object: AnyObject, fallback: String) -> String {
        let stated = Self.identifier(of: object)
        if let stated, taken.insert(stated).inserted { return stated }
        let base = stated ?? properties[ObjectIdentifier(object)] ?? fallback
        while true {
            let count = counts[base, default: 0] + 1
            counts[base] = count
            let name = count == 1 ? base : "\(base)#\(count)"
            if !reserved.contains(name), taken.insert(name).inserted { return name }
        }
    }

    private static func identifier(of object: AnyObject) -> String? {
        let view = object as? UIView
        let identifier =
            view?.accessibilityIdentifier ?? view?.restorationIdentifier
            ?? (object as? UILayoutGuide)?.identifier
        return identifier?.isEmpty == false ? identifier : nil
    }

    private mutating func learn(from owner: UIResponder) {
        guard owner.isSubclassed else { return }
        for mirror in sequence(first: Mirror(reflecting: owner), next: \.superclassMirror) {
            guard !UIResponder.isBuiltIn(mirror.subjectType) else { return }
            for case (let label?, let value) in mirror.children {
                let name = String(label.trimmingPrefix("$__lazy_storage_$_"))
                if let object = NSLayoutConstraint.item(value) {
                    note(object, as: name)
                } else if let views = NSLayoutConstraint.unwrapped(value) as? [UIView] {
                    for (index, view) in views.enumerated() { note(view, as: "\(name)[\(index)]") }
                }
            }
        }
    }

    private mutating func note(_ object: AnyObject, as name: String) {
        if properties[ObjectIdentifier(object)] == nil { properties[ObjectIdentifier(object)] = name }
    }
}

extension UIResponder {
    var typeName: String { String(describing: type(of: self)) }

    /// Whether the class is an app's own, and so may override anything.
    var isSubclassed: Bool { !Self.isBuiltIn(type(of: self)) }

    private static var builtInTypes: [ObjectIdentifier: Bool] = [:]

    fileprivate static func isBuiltIn(_ type: Any.Type) -> Bool {
        if let known = builtInTypes[ObjectIdentifier(type)] { return known }
        let isBuiltIn = String(reflecting: type).hasPrefix("SimulatedUIKit.")
        builtInTypes[ObjectIdentifier(type)] = isBuiltIn
        return isBuiltIn
    }
}

extension UIView {
    /// What to call the view in a message.
    var mention: String { (accessibilityIdentifier ?? typeName).quoted }
}
