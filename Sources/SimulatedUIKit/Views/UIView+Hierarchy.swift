import LayoutModel

extension UIView {
    /// Adds a view just in front of a sibling, or in front of all if that is no subview.
    public func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
        adopt(view, at: place(of: sibling, without: view).map { $0 + 1 } ?? .max)
    }

    /// Adds a view just behind a sibling, or in front of all if that is no subview.
    public func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
        adopt(view, at: place(of: sibling, without: view) ?? .max)
    }

    /// Makes a subview the last. It changes pictures, and moves no frame.
    public func bringSubviewToFront(_ view: UIView) { if view.parent === self { adopt(view, at: .max) } }
    /// Makes a subview the first. It changes pictures, and moves no frame.
    public func sendSubviewToBack(_ view: UIView) { if view.parent === self { adopt(view, at: 0) } }

    /// Swaps two subviews in the drawing order. An index out of range does nothing.
    public func exchangeSubview(at first: Int, withSubviewAt second: Int) {
        if children.indices.contains(first), children.indices.contains(second) {
            children.swapAt(first, second)
        }
    }

    /// Whether this is `view`, or lies anywhere inside it.
    public func isDescendant(of view: UIView) -> Bool { lineage.contains { $0 === view } }
    /// The first view with that tag, depth first and starting with this one.
    public func viewWithTag(_ tag: Int) -> UIView? { subtree.first { $0.tag == tag } }
    /// Does nothing, and returns true.
    @discardableResult public func endEditing(_ force: Bool) -> Bool { true }

    /// The view, and then each of its ancestors.
    var lineage: some Sequence<UIView> { sequence(first: self) { $0.parent } }

    var topView: UIView { lineage.reduce(self) { $1 } }

    /// The view and everything in it, each parent before its children.
    var subtree: [UIView] {
        var (views, pending) = ([UIView](), [self])
        while let view = pending.popLast() {
            views.append(view)
            pending += view.children.reversed()
        }
        return views
    }

    /// The deepest view that holds both.
    func commonAncestor(with other: UIView) -> UIView? { Ancestry.commonAncestor(self, other) { $0.parent } }

    func adopt(_ view: UIView, at index: Int) {
        guard view.parent !== self else {
            children.removeAll { $0 === view }
            return children.insert(view, at: min(max(0, index), children.count))
        }
        guard view !== self, view.children.isEmpty || !isDescendant(of: view) else {
            return Misuse.report(
                "\(view.mention) cannot be added to itself or to a view inside it. Add it elsewhere.",
                on: [self, view])
        }
        view.willMove(toSuperview: self)
        view.detach(keepingConstraintsAbove: self)
        children.insert(view, at: min(max(0, index), children.count))
        view.parent = self
        view.margins.safeArea = .zero
        view.rebaseAutoresizing()
        cycle.needsLayout = true
        view.move(toWindow: self as? UIWindow ?? hostWindow)
        view.didMoveToSuperview()
        didAddSubview(view)
    }

    func leaveParent() {
        guard parent != nil else { return }
        willMove(toSuperview: nil)
        detach(keepingConstraintsAbove: nil)
        move(toWindow: nil)
        didMoveToSuperview()
    }

    /// Takes the view out of its parent. Ancestors lose their constraints on it, unless they also hold
    /// `destination`.
    private func detach(keepingConstraintsAbove destination: UIView?) {
        guard let parent else { return }
        parent.willRemoveSubview(self)
        let leaving = Set(subtree)
        let kept = destination?.commonAncestor(with: parent)
        for ancestor in parent.lineage.prefix(while: { $0 !== kept }) {
            ancestor.dropConstraints { $0.view.map(leaving.contains) ?? false }
        }
        (parent as? UIStackView)?.removeArrangedSubview(self)
        parent.children.removeAll { $0 === self }
        parent.cycle.needsLayout = true
        self.parent = nil
        LayoutPass.invalidate()
    }

    /// Deactivates the constraints held here that have a matching item.
    func dropConstraints(on matches: (LayoutItem) -> Bool) {
        for constraint in held where constraint.items.contains(where: matches) { constraint.holder = nil }
        held.removeAll { $0.holder == nil }
    }

    private func move(toWindow window: UIWindow?) {
        guard window !== hostWindow else { return }
        let views = subtree
        for view in views { view.willMove(toWindow: window) }
        for view in views { view.hostWindow = window }
        for view in views.reversed() { view.didMoveToWindow() }
    }

    private func place(of sibling: UIView, without view: UIView) -> Int? {
        children.filter { $0 !== view }.firstIndex(of: sibling)
    }
}
