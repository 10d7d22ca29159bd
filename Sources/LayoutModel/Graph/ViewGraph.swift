/// Views, guides and constraints that can be changed in any order, as code changes UIKit's, and then be made into a
/// scene with `scene(from:)`.
package struct ViewGraph: Sendable {
    /// A view or a layout guide, whether or not it is in a hierarchy. A constraint's anchors name these.
    package typealias Item = Int32

    /// The views and guides inside a view, the constraints that it holds, and the view that it is in.
    struct Links: Sendable {
        var parent: Item?
        /// From back to front.
        var subviews: [Item] = []
        var arranged: [Item] = []
        var isArranged = false
        var guides: [Item] = []
        /// Set for a guide that UIKit makes.
        var role: StandardGuide?
        var held: [ConstraintID] = []
    }

    /// What each scene of the graph starts from: a name, a baseline, a presentation and files, but no views.
    package var blank: LayoutScene
    /// What could not be modelled, beyond each view's own notes. They name items.
    package var notes: [SceneNote] = []
    /// The constraints that a reader left out. Their owners are items.
    package var danglingConstraints: [DanglingConstraint] = []

    var views: [GraphView] = []
    var links: [Links] = []
    var constraints: [GraphConstraint] = []
    var viewsByInterfaceID: [String: Item] = [:]
    var constraintsByInterfaceID: [String: ConstraintID] = [:]

    package init(name: String, baseline: Device, file: String?) {
        blank = LayoutScene(name: name, baseline: baseline, file: file)
    }

    /// How many views, guides and constraints it has.
    package var size: Int { views.count + constraints.count }

    /// A view's or a guide's own settings.
    package subscript(item: Item) -> GraphView {
        _read { yield views[Int(item)] }
        _modify { yield &views[Int(item)] }
    }

    /// Makes a view, or a guide if that is its kind, which has no parent yet.
    package mutating func make(_ view: GraphView, interfaceID: String? = nil) -> Item {
        let item = Item(clamping: views.count)
        views.append(view)
        links.append(Links())
        if let interfaceID { viewsByInterfaceID[interfaceID] = item }
        return item
    }

    /// The view that has an id in Interface Builder, by which an outlet names it.
    package func view(withInterfaceID id: String) -> Item? { viewsByInterfaceID[id] }

    /// One of UIKit's own guides of a view, made on first use.
    package mutating func guide(_ role: StandardGuide, of view: Item) -> Item {
        if let made = links[Int(view)].guides.first(where: { links[Int($0)].role == role }) { return made }
        let guide = make(GraphView("\(role)Guide", ViewDescription(kind: .guide)))
        (links[Int(guide)].role, links[Int(guide)].parent) = (role, view)
        links[Int(view)].guides.append(guide)
        return guide
    }

    package func isGuide(_ item: Item) -> Bool { self[item].description.record.kind == .guide }

    /// The view itself, or the one that owns the guide.
    func view(behind item: Item) -> Item { isGuide(item) ? parent(of: item) ?? item : item }
}
