import LayoutEngine
import LayoutModel

/// Views that leave the screen, their parent or the safe area. Content may leave its scroll view, and a view inside
/// one that has left the screen is not reported again.
extension Regressions {
    func boundsFacts() -> [Fact] {
        var facts: [Fact] = []
        var hasLeft = [Bool](repeating: false, count: now.frames.count)
        for view in now.frames.indices.dropFirst() where now.isShown[view] {
            let parent = Int(scene.records[view].parent)
            hasLeft[view] = hasLeft[parent]
            guard now.isSolid[view], !now.blendsIn(view) else { continue }
            var outside: Fact?
            if now.scrollers[view] < 0, !hasLeft[view] {
                outside = leavingRoot(view)
                hasLeft[view] = outside != nil && !isExhaustive
                if let fact = outside ?? leavingSafeArea(view) { facts.append(fact) }
            } else if now.liesInOuterScrollView(view), let fact = leavingSafeArea(view) {
                facts.append(fact)
            }
            let holder =
                (isVariation && !isAbsolute) || scene.isOfApp
                ? visibleHolder(of: view) : parent
            if holder > 0, now.scrollers[view] != holder, let fact = leaving(holder, view),
                abs((fact.amount ?? 0) - (outside?.amount ?? 0)) > 1e-6
            {
                facts.append(fact)
            }
        }
        return facts
    }

    /// The nearest view around one that draws, clips or scrolls, past any that only arrange.
    private func visibleHolder(of view: Int) -> Int {
        var holder = Int(scene.records[view].parent)
        while holder > 0, !showsEdges(holder), !scene.records[holder].flags.contains(.clips) {
            holder = Int(scene.records[holder].parent)
        }
        return holder
    }

    /// A scroll view's content has edges whatever its colour, since nobody can scroll past them.
    private func showsEdges(_ view: Int) -> Bool {
        let record = scene.records[view]
        return (now.isSolid[view] && !now.blendsIn(view))
            || (scene.isOfApp && record.kind == .view && record.parent == now.scrollers[view])
    }

    /// Whether a view of an app is a band from edge to edge, of which only what it holds can be missed.
    private func isBand(_ view: Int, leavingBy side: Side) -> Bool {
        let across = side.axis.crossing
        return scene.isOfApp && scene.records[view].kind == .view
            && scene[details: view].appearance.cornerRadius == 0
            && side.axis == .vertical && now.frames[view].size[across] >= now.frames[0].size[across] - 1
            && (side == .top || !now.layout.children(of: view).isEmpty)
    }

    /// The overhang here and on the baseline, if there is one. A view that is wholly outside there is left to `PlainInDesign`.
    private func overhang(of view: Int, in holder: Int, clipped: Bool) -> (now: Overhang, was: Double)? {
        let overhang = Overhang((clipped ? now.unclipped : now.frames)[view], beyond: now.frames[holder])
        guard overhang.sticksOut else { return nil }
        if scene.records[view].kind == .label || scene.records[view].kind == .image {
            let ink = clipped ? now.visibleInk(of: view) : now.ink(of: view)
            guard Overhang(ink, beyond: now.frames[holder]).sticksOut else { return nil }
        }
        let (own, around) = (twin(view), twin(holder))
        guard baseline.isShown[own], own == view || baseline.layout.ancestry.holds(Int32(around), Int32(own))
        else { return (overhang, 0) }
        let frame = (clipped ? baseline.unclipped : baseline.frames)[own]
        let inside = frame.intersection(baseline.frames[around])
        let was = Overhang(frame, beyond: baseline.frames[around]).amount
        return was > 0 && min(inside.width, inside.height) <= Allowance.unseen ? nil : (overhang, was)
    }

    private func leavingRoot(_ view: Int) -> Fact? {
        guard let (overhang, was) = overhang(of: view, in: 0, clipped: true),
            !isBand(view, leavingBy: overhang.side)
        else { return nil }
        let (presentation, side) = (scene.presentation, overhang.side)
        let isScreenEdge =
            side.axis == .vertical
            ? presentation.height == nil && !presentation.sizesItself : presentation.width == nil
        return fact(
            isScreenEdge ? .leavesScreen(side) : .leavesRoot(side), isScreenEdge ? [view] : [view, 0],
            amount: overhang.amount, was: was, along: side.axis)
    }

    /// Outside a parent that neither draws nor clips, a view looks right; only its touches are lost.
    private func leaving(_ parent: Int, _ view: Int) -> Fact? {
        guard
            scene.records[parent].flags.contains(.clips) || showsEdges(parent)
                || scene.records[view].kind.isTappable,
            let (overhang, was) = overhang(of: view, in: parent, clipped: false)
        else { return nil }
        return fact(
            .leavesParent(overhang.side), [view, parent], amount: overhang.amount, was: was,
            along: overhang.side.axis)
    }

    /// What lies over 10 pt under the baseline's own inset was never meant to keep out of it.
    private func leavingSafeArea(_ view: Int) -> Fact? {
        let kind = scene.records[view].kind
        guard kind != .scroll, kind != .list, kind != .bar, now.layout.children(of: view).isEmpty else {
            return nil
        }
        let intrusion = intrusion(of: view, in: now)
        guard intrusion.sticksOut else { return nil }
        let was = baseline.isShown[twin(view)] ? self.intrusion(of: twin(view), in: baseline).amount : 0
        return was > 10
            ? nil : fact(.underSafeArea(intrusion.side), [view], amount: intrusion.amount, was: was)
    }

    /// How far content lies under the root's insets. A background that runs to the screen's edge is meant to.
    private func intrusion(of view: Int, in survey: Survey) -> Overhang {
        let (screen, insets) = (survey.frames[0], survey.layout.root.safeArea)
        let isInked = scene.records[view].kind == .label || scene.records[view].kind == .image
        let frame = (isInked ? survey.visibleInk(of: view) : survey.unclipped[view]).intersection(
            survey.frames[max(0, Int(survey.scrollers[view]))]
        )
        .intersection(screen)
        var worst = Overhang()
        guard frame.width > 0, frame.height > 0 else { return worst }
        let travel = survey.travel(of: view)
        let kind = scene.records[view].kind
        let isBackground = kind == .view || kind == .image || kind == .textView
        func consider(_ inset: Double, gap: Double, _ side: Side) {
            if !isBackground || gap > Allowance.unseen { worst.consider(inset - gap, side) }
        }
        consider(insets.top, gap: frame.y, .top)
        consider(insets.left, gap: frame.x, .left)
        consider(insets.bottom, gap: screen.maxY - frame.maxY + travel.height, .bottom)
        consider(insets.right, gap: screen.maxX - frame.maxX + travel.width, .right)
        return worst
    }
}
