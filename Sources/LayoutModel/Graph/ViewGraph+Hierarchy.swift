extension ViewGraph {
    /// A view's superview, or a guide's owner.
    package func parent(of item: Item) -> Item? { links[Int(item)].parent }

    /// A view's subviews, from back to front.
    package func subviews(of view: Item) -> [Item] { links[Int(view)].subviews }

    /// The views that a stack arranges, in order.
    package func arrangedViews(of stack: Item) -> [Item] { links[Int(stack)].arranged }

    /// Adds a subview or a guide, at a place in the drawing order or at the nearest end.
    ///
    /// One that has another parent leaves it, and its constraints with views outside it are deactivated, unless the
    /// view that holds them also holds `parent`.
    ///
    /// - Throws: A `LayoutError` if the view would contain itself.
    package mutating func add(_ item: Item, to parent: Item, at index: Int = .max) throws(LayoutError) {
        let isLeaf = links[Int(item)].subviews.isEmpty && links[Int(item)].guides.isEmpty
        guard item != parent, isLeaf || !holds(item, parent) else {
            throw LayoutError(
                "\(mention(item)) cannot be added to itself or to a view inside it. Add it elsewhere.",
                at: blank.place(at: self[item].description.record.location))
        }
        if self.parent(of: item) == parent {
            unlist(item, from: parent)
        } else {
            detach(item, for: parent)
        }
        links[Int(item)].parent = parent
        if isGuide(item) {
            links[Int(parent)].guides.append(item)
        } else {
            links[Int(parent)].subviews.insert(item, nearest: index)
        }
    }

    /// Takes a view or a guide out of its parent, and deactivates its constraints with views outside it.
    package mutating func remove(_ item: Item) { detach(item, for: nil) }

    /// Has a stack arrange a view, at an index or at the nearest end. It becomes a subview that no longer
    /// translates its mask.
    ///
    /// - Throws: A `LayoutError` if the view would contain itself.
    package mutating func arrange(_ view: Item, in stack: Item, at index: Int = .max) throws(LayoutError) {
        if parent(of: view) != stack { try add(view, to: stack) }
        if links[Int(view)].isArranged { links[Int(stack)].arranged.removeAll { $0 == view } }
        links[Int(stack)].arranged.insert(view, nearest: index)
        links[Int(view)].isArranged = true
        self[view].configure { $0.translatesAutoresizingMask = false }
    }

    /// Has its stack stop arranging a view, which stays a subview and loses its custom spacing.
    package mutating func stopArranging(_ view: Item) {
        guard links[Int(view)].isArranged, let stack = parent(of: view) else { return }
        links[Int(stack)].arranged.removeAll { $0 == view }
        links[Int(view)].isArranged = false
        self[view].configure { $0.details.spacingAfter = nil }
    }

    /// Whether `item` is `holder` or lies inside it.
    package func holds(_ holder: Item, _ item: Item) -> Bool { lineage(of: item).contains(holder) }

    func commonAncestor(_ one: Item, _ other: Item) -> Item? {
        Ancestry.commonAncestor(one, other, parent: parent(of:))
    }

    func mention(_ item: Item) -> String { (self[item].identifier ?? self[item].name).quoted }

    /// An item, and then each view around it.
    package func lineage(of item: Item) -> some Sequence<Item> { sequence(first: item, next: parent(of:)) }

    private mutating func detach(_ item: Item, for destination: Item?) {
        guard let parent = parent(of: item) else { return }
        var (leaving, pending) = (Set<Item>(), [item])
        while let next = pending.popLast() {
            leaving.insert(next)
            pending += links[Int(next)].subviews + links[Int(next)].guides
        }
        // A guide takes no constraint with it.
        let kept = isGuide(item) ? nil : destination.flatMap { commonAncestor($0, parent) }
        for ancestor in Array(lineage(of: parent).prefix { $0 != kept }) {
            deactivateConstraints(heldBy: ancestor, naming: leaving)
        }
        stopArranging(item)
        unlist(item, from: parent)
        links[Int(item)].parent = nil
        self[item].configure { $0.details.placement?.parentSize = nil }
    }

    /// Only a parent's list keeps a view to some size classes.
    private mutating func unlist(_ item: Item, from parent: Item) {
        self[item].configure { $0.record.sizeClasses = .all }
        links[Int(parent)].subviews.removeAll { $0 == item }
        links[Int(parent)].guides.removeAll { $0 == item }
    }
}

extension Array {
    fileprivate mutating func insert(_ element: Element, nearest index: Int) {
        insert(element, at: Swift.min(Swift.max(0, index), count))
    }
}
