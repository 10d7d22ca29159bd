#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// How a plan tells one scene from the next.
extension UIView {
    /// What an app's plan may call the scene whose root this is, the most particular first.
    var sceneNames: [String] {
        let controller = next as? UIViewController
        let identifiers = [restorationIdentifier, cellIdentifier].compactMap { $0.map { "#" + $0 } }
        return identifiers + (controller.map(Self.classNames) ?? []) + Self.classNames(of: self)
    }

    /// Whether it has a call of its own to scale it, or should have: another controller's view, a listed cell, or a view
    /// that has been given a plan.
    var startsScene: Bool {
        next is UIViewController || Ledger.shared[self].ownRule != nil
            || isSystemPlaced && (superview is UITableView || superview is UICollectionView)
    }

    private var cellIdentifier: String? {
        #if os(iOS)
            if let item = self as? UICollectionReusableView { return item.reuseIdentifier }
        #endif
        return (self as? UITableViewCell)?.reuseIdentifier
            ?? (self as? UITableViewHeaderFooterView)?.reuseIdentifier
    }

    /// The object's class and those above it, with no module and no generic arguments.
    private static func classNames(of object: AnyObject) -> [String] {
        let key = ObjectIdentifier(type(of: object))
        if let known = Ledger.shared.classNames[key] { return known }
        let names = sequence(first: Mirror(reflecting: object), next: \.superclassMirror).map {
            String(String(describing: $0.subjectType).prefix { $0 != "<" })
        }
        Ledger.shared.classNames[key] = names
        return names
    }
}
