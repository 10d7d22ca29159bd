import LayoutModel

/// The names of the properties in which an app's controllers and views hold views and guides.
@MainActor
struct PropertyNames {
    private var properties: [ObjectIdentifier: String] = [:]

    init(under root: UIView) {
        for view in root.subtree {
            if let controller = view.controller { learn(from: controller) }
            learn(from: view)
        }
        if root.controller != nil { properties[ObjectIdentifier(root)] = "view" }
    }

    subscript(object: AnyObject) -> String? { properties[ObjectIdentifier(object)] }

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
