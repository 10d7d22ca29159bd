import LayoutModel
import SourceSyntax

/// Reading off the heap how a scene applies its plan.
extension Machine {
    func planUse(of stage: Stage, as scene: LayoutScene) -> PlanUse {
        var use = PlanUse()
        guard let root = stage.root.view?.item else { return use }
        func late(_ watch: PlanWatch?) -> PlanUse.Late {
            watch?.late(under: root, in: views.graph, as: scene) ?? [:]
        }
        // A call on a view around the root serves as well, and so does one on a cell's content view.
        let holders = Array(sequence(first: stage.root, next: views.parent(of:))).compactMap { $0.view?.item }
        let contents = views.graph.subviews(of: root).filter {
            views.graph[$0].description.record.flags.contains(.systemPlaced)
        }
        if let watch = (holders + contents).compactMap({ views.watches[.call($0)] }).max(by: {
            $0.order < $1.order
        }) {
            use.call = watch.call
            use.call?.late = late(watch)
        }
        (use.lateAfterLoading, use.lateInLayout) = (
            late(views.watches[.loaded]), late(views.watches[.layout])
        )
        use.inner = innerScenes(of: stage.root, in: scene)

        return use
    }

    /// The views under a root at which another scene may start, by their ids in the root's scene.
    func innerScenes(of root: Instance, in scene: LayoutScene) -> [String: PlanUse.Inner] {
        var inner: [String: PlanUse.Inner] = [:]
        for (item, id) in zip(root.view.map { views.graph.items(from: $0.item) } ?? [], scene.identifiers)
            .dropFirst()
        {
            guard let view = views.instances[item] else { continue }
            let isContent = views.graph[item].description.record.flags.contains(.systemPlaced)
            let call = views.watches[.call(item)]?.call.flatMap { $0.isStanding || isContent ? nil : $0 }
            let found = PlanUse.Inner(
                classes: view.classNames, isController: view.view?.controller != nil, call: call)
            if found.isApart || view.type.isApps { inner[id] = found }
        }
        return inner
    }

    /// What an app's plan may know a view by besides its classes.
    func identifiers(of view: Instance) -> [String] {
        guard let (path, id) = view.view?.origin, let nib = views.ownNib, nib.path == path else { return [] }
        return nib.objects[id]?.identifiers.map { "#" + $0 } ?? []
    }

    func owner(of stage: Stage) -> SceneOwner? {
        let others = stage.owners.filter { $0 !== stage.root }
        let candidates = [stage.root.view?.controller, stage.root].compactMap { $0 } + others
        guard let object = candidates.first(where: \.type.isApps) else { return nil }
        let cells: [Name] = [
            "UITableViewCell", "UITableViewHeaderFooterView", "UICollectionReusableView",
            "UICollectionViewCell",
        ]
        let role: SceneOwner.Role =
            object === stage.root.view?.controller
            ? .controller
            : object.view == nil ? .keeper : cells.contains(where: object.type.inherits) ? .cell : .view
        let classes = object.type.lineage.filter(\.isApps).compactMap { type in
            type.origin.map { (type.name.text, Place(file: $0.file.path, line: $0.declaration.line)) }
        }
        return SceneOwner(role: role, isRoot: object === stage.root, classes: classes)
    }
}

extension Instance {
    /// The app's classes of a view's controller and of the view, nearest first.
    var classNames: [String] {
        [view?.controller, self].flatMap { $0?.type.lineage.filter(\.isApps).map(\.name.text) ?? [] }
    }
}
