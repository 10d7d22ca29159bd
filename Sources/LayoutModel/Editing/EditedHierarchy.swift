/// The order of a draft's views while they are moved and removed. They keep their indices until `orderedScene()`.
///
/// It drops the constraints that a `ViewGraph` would. A graph puts a scene's views and constraints in an order of its own,
/// which changes how ties and conflicts fall, and it visits every sibling in each edit. This does neither.
struct EditedHierarchy {
    private struct Node {
        var firstChild: Int32?
        var lastChild: Int32?
        var previous: Int32?
        var next: Int32?
        var isRemoved = false
        /// Those that name it.
        var constraints: [Int32] = []
    }

    private let draft: SceneDraft
    private var nodes: [Node] = []
    /// How many of the draft's constraints the nodes list.
    private var constraintCount = 0
    private(set) var removedIdentifiers: Set<String> = []

    init(of draft: SceneDraft) { self.draft = draft }

    static func complaint(aboutRemoved identifier: String) -> String {
        "An earlier edit removed \(identifier.quoted), or a view around it. Make this edit first, or leave one out."
    }

    func isRemoved(_ view: Int32) -> Bool { view < nodes.count && self[view].isRemoved }

    /// Takes in the views and constraints that the draft has gained.
    mutating func catchUp() {
        for view in Int32(nodes.count)..<Int32(draft.scene.records.count) {
            nodes.append(Node())
            guard let parent = parent(of: view) else { continue }
            refuseIfRemoved(parent, at: draft.scene.records[Int(view)].location)
            link(view, to: parent, before: nil)
        }
        for index in constraintCount..<draft.scene.constraintRecords.count {
            let record = draft.scene.constraintRecords[index]
            for view in record.views {
                refuseIfRemoved(view, at: record.location)
                self[view].constraints.append(Int32(index))
            }
            guard record.owner < 0 else { continue }
            let holders = record.views.map(draft.scene.holder(of:))
            let owner = Ancestry.commonAncestor(holders[0], holders[holders.count - 1], parent: parent(of:))
            draft.scene.constraintRecords[index].owner = owner ?? 0
        }
        constraintCount = draft.scene.constraintRecords.count
    }

    mutating func move(_ view: Int32, to parent: Int32, before sibling: Int32?) {
        catchUp()
        guard let former = self.parent(of: view) else {
            return refuse(view, "is the root, so it cannot move. Move the views inside it.")
        }
        if let sibling, self.parent(of: sibling) != parent {
            return refuse(
                view,
                "cannot go before \(mention(sibling)), which is no child of \(mention(parent)). Name one that is."
            )
        }
        guard !isGuide(parent) else {
            return refuse(view, "cannot go into \(mention(parent)), which is a layout guide. Name a view.")
        }
        guard sibling != view else { return }
        if parent != former {
            let leaving = subtree(of: view)
            guard !leaving.contains(parent) else {
                return refuse(
                    view,
                    "cannot go into itself or a view inside it. Move \(mention(parent)) out first, or name another."
                )
            }
            // A guide takes no constraint with it.
            let kept = isGuide(view) ? nil : Ancestry.commonAncestor(parent, former, parent: self.parent(of:))
            let left = Set(sequence(first: former, next: self.parent(of:)).prefix { $0 != kept })
            for index in leaving.flatMap({ self[$0].constraints }).map(Int.init)
            where left.contains(draft.scene.constraintRecords[index].owner) {
                draft.scene.apply(.remove(constraint: index))
            }
            draft.scene.apply(.parent(view: Int(view), Int(parent)))
        }
        unlink(view, from: former)
        link(view, to: parent, before: sibling)
    }

    mutating func remove(_ view: Int32) {
        catchUp()
        guard let parent = parent(of: view) else {
            return refuse(view, "is the root, so it cannot be removed. Remove the views inside it.")
        }
        unlink(view, from: parent)
        for inner in subtree(of: view) {
            let identifier = draft.scene.identifiers[Int(inner)]
            self[inner].isRemoved = true
            removedIdentifiers.insert(identifier)
            draft.scene.indexByIdentifier.updateValue(nil, forKey: identifier)
        }
    }

    /// The draft's scene without what was removed. A view keeps its turn, unless it must wait for its parent or for the
    /// sibling before it.
    func orderedScene() -> LayoutScene {
        var (order, places) = ([Int](), [Int32?](repeating: nil, count: nodes.count))
        for turn in 0..<Int32(nodes.count) where !self[turn].isRemoved {
            if let earlier = self[turn].previous ?? parent(of: turn), places[Int(earlier)] == nil { continue }
            var ready = [turn]
            while let view = ready.popLast() {
                places[Int(view)] = Int32(order.count)
                order.append(Int(view))
                for case let waiting? in [self[view].next, self[view].firstChild] where waiting < turn {
                    ready.append(waiting)
                }
            }
        }
        let whole = draft.scene
        var scene = whole
        (scene.records, scene.identifiers) = (
            order.map { whole.records[$0] }, order.map { whole.identifiers[$0] }
        )
        for view in order.indices.dropFirst() {
            scene.records[view].parent = places[Int(scene.records[view].parent)] ?? 0
        }
        scene.renumberViews { places[Int($0)] }
        scene.details = []
        scene.changeRecords { _, record, details in
            guard record.details >= 0 else { return }
            details.append(whole.details[Int(record.details)])
            record.details = Int32(details.count - 1)
        }
        return scene
    }

    private subscript(view: Int32) -> Node {
        _read { yield nodes[Int(view)] }
        _modify { yield &nodes[Int(view)] }
    }

    private func parent(of view: Int32) -> Int32? { view == 0 ? nil : draft.scene.records[Int(view)].parent }

    private func isGuide(_ view: Int32) -> Bool { draft.scene.records[Int(view)].kind == .guide }

    /// A view, and all that is inside it.
    private func subtree(of view: Int32) -> [Int32] {
        var (views, visited) = ([view], 0)
        while visited < views.count {
            if let first = self[views[visited]].firstChild {
                views += sequence(first: first) { self[$0].next }
            }
            visited += 1
        }
        return views
    }

    private mutating func link(_ view: Int32, to parent: Int32, before next: Int32?) {
        let previous = if let next { self[next].previous } else { self[parent].lastChild }
        join(previous, view, in: parent)
        join(view, next, in: parent)
    }

    private mutating func unlink(_ view: Int32, from parent: Int32) {
        join(self[view].previous, self[view].next, in: parent)
    }

    /// Makes neighbours of two siblings. `nil` is an end of their list.
    private mutating func join(_ earlier: Int32?, _ later: Int32?, in parent: Int32) {
        if let earlier { self[earlier].next = later } else { self[parent].firstChild = later }
        if let later { self[later].previous = earlier } else { self[parent].lastChild = earlier }
    }

    private func mention(_ view: Int32) -> String { draft.scene.mention(Int(view)) }

    private func refuse(_ view: Int32, _ predicate: String) {
        draft.fail("\(mention(view)) \(predicate)", at: draft.scene.records[Int(view)].location)
    }

    /// A handle outlives its view.
    private func refuseIfRemoved(_ view: Int32, at location: Location) {
        guard self[view].isRemoved else { return }
        draft.fail(Self.complaint(aboutRemoved: draft.scene.identifiers[Int(view)]), at: location)
    }
}
