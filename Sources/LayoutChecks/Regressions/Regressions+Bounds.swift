import LayoutEngine
import LayoutModel

/// Views that leave the screen, their parent or the safe area.
extension Regressions {
    /// How far a rectangle sticks out of another, at the edge where it does so most.
    private struct Overhang {
        var amount = 0.0
        var edge = "top"

        var isVertical: Bool { edge == "top" || edge == "bottom" }

        init() {}

        init(_ rect: LayoutRect, beyond bounds: LayoutRect) {
            guard rect.width > 0, rect.height > 0 else { return }
            consider(bounds.y - rect.y, "top")
            consider(bounds.x - rect.x, "left")
            consider(rect.maxY - bounds.maxY, "bottom")
            consider(rect.maxX - bounds.maxX, "right")
        }

        mutating func consider(_ distance: Double, _ name: String) {
            if distance > amount { (amount, edge) = (distance, name) }
        }
    }

    func boundsFindings() -> [Finding] {
        var findings: [Finding] = []
        // Whether a view, or the solid view around it, has been reported for leaving the root.
        var hasLeft = [Bool](repeating: false, count: now.frames.count)
        for view in now.frames.indices.dropFirst() where now.isShown[view] {
            let parent = Int(scene.records[view].parent)
            hasLeft[view] = hasLeft[parent]
            guard now.isSolid[view] else { continue }
            var outside: Finding?
            if now.scrollers[view] < 0, !hasLeft[view] {
                outside = leavingRoot(view)
                hasLeft[view] = outside != nil
                if let finding = outside ?? leavingSafeArea(view) { findings.append(finding) }
            } else if now.liesInOuterScrollView(view), let finding = leavingSafeArea(view) {
                findings.append(finding)
            }
            let holder = isVariation && !isAbsolute ? visibleHolder(of: view) : parent
            if holder > 0, now.scrollers[view] != holder, let finding = leaving(holder, view),
                abs((finding.amount ?? 0) - (outside?.amount ?? 0)) > 1e-6
            {
                findings.append(finding)
            }
        }
        return findings
    }

    /// The nearest view around one that draws, clips or scrolls, past any that only arrange.
    private func visibleHolder(of view: Int) -> Int {
        var holder = Int(scene.records[view].parent)
        while holder > 0, !now.isSolid[holder], !scene.records[holder].flags.contains(.clips) {
            holder = Int(scene.records[holder].parent)
        }
        return holder
    }

    /// The overhang here and on the baseline, if it is a regression. A view parked wholly outside is design.
    private func worsened(_ view: Int, in holder: Int, clipped: Bool) -> (now: Overhang, was: Double)? {
        let overhang = Overhang((clipped ? now.unclipped : now.frames)[view], beyond: now.frames[holder])
        guard overhang.amount > Allowance.unseen else { return nil }
        if scene.records[view].kind == .label {
            let ink = clipped ? now.visibleInk(of: view) : now.ink(of: view)
            guard Overhang(ink, beyond: now.frames[holder]).amount > Allowance.unseen else { return nil }
        }
        guard baseline.isShown[view] else { return (overhang, 0) }
        let frame = (clipped ? baseline.unclipped : baseline.frames)[view]
        let inside = frame.intersection(baseline.frames[holder])
        let was = Overhang(frame, beyond: baseline.frames[holder]).amount
        let isParked = was > 0 && min(inside.width, inside.height) <= Allowance.unseen
        return isParked || overhang.amount <= allowance.limit(baseline: was) ? nil : (overhang, was)
    }

    private func leavingRoot(_ view: Int) -> Finding? {
        guard let (overhang, was) = worsened(view, in: 0, clipped: true) else { return nil }
        let presentation = scene.presentation
        let isScreenEdge =
            overhang.isVertical
            ? presentation.height == nil && !presentation.sizesItself : presentation.width == nil
        return finding(
            isScreenEdge ? .offscreen : .clipped, .error, isScreenEdge ? [view] : [view, 0],
            amount: overhang.amount, was: was, along: overhang.isVertical ? .vertical : .horizontal,
            "is \(overhang.amount.pointsText) pt past the \(overhang.edge) edge of "
                + (isScreenEdge ? "the screen" : scene.mention(0)),
            remedy: overhang.isVertical && isScreenEdge
                ? "Lower the priority of a spacing or a height, or put the content in a scroll view."
                : "Add a minimum spacing to that edge, and lower the priority of a spacing or a size.")
    }

    private func leaving(_ parent: Int, _ view: Int) -> Finding? {
        let clips = scene.records[parent].flags.contains(.clips)
        // Outside a parent that neither draws nor clips, a view looks right; only its touches are lost.
        guard clips || now.isSolid[parent] || scene.records[view].kind.isTappable,
            let (overhang, was) = worsened(view, in: parent, clipped: false)
        else { return nil }
        return finding(
            .clipped, .error, [view, parent], amount: overhang.amount, was: was,
            along: overhang.isVertical ? .vertical : .horizontal,
            "\(clips ? "is cut off" : "sticks out") by \(overhang.amount.pointsText) pt at the \(overhang.edge) "
                + "edge of \(scene.mention(parent))",
            remedy: "Add a minimum spacing to that edge, or make the superview larger.")
    }

    private func leavingSafeArea(_ view: Int) -> Finding? {
        let kind = scene.records[view].kind
        guard kind != .scroll, kind != .list, kind != .bar, now.layout.children(of: view).isEmpty
        else { return nil }
        let intrusion = intrusion(of: view, in: now)
        guard intrusion.amount > Allowance.unseen else { return nil }
        let was = baseline.isShown[view] ? self.intrusion(of: view, in: baseline).amount : 0
        // What lies well under the baseline's own inset was never meant to keep out of it.
        guard was <= 10, intrusion.amount > allowance.limit(baseline: was) else { return nil }
        return finding(
            .unsafeArea, .warning, [view], amount: intrusion.amount, was: was,
            "reaches \(intrusion.amount.pointsText) pt past the \(intrusion.edge) of the safe area",
            remedy: now.scrollers[view] < 0
                ? "Constrain it to the safe area, not to the superview."
                : "Set its scroll view's Content Insets to Always, or constrain that view to the safe area.")
    }

    /// How far content lies under the root's insets. A background that runs to the screen's edge is meant to.
    private func intrusion(of view: Int, in survey: Survey) -> Overhang {
        let (screen, insets) = (survey.frames[0], survey.layout.root.safeArea)
        let frame = survey.unclipped[view].intersection(survey.frames[max(0, Int(survey.scrollers[view]))])
            .intersection(screen)
        var worst = Overhang()
        guard frame.width > 0, frame.height > 0 else { return worst }
        let travel = survey.travel(of: view)
        let kind = scene.records[view].kind
        let isBackground = kind == .view || kind == .image || kind == .textView
        func consider(_ inset: Double, gap: Double, _ edge: String) {
            if !isBackground || gap > Allowance.unseen { worst.consider(inset - gap, edge) }
        }
        consider(insets.top, gap: frame.y, "top")
        consider(insets.left, gap: frame.x, "left")
        consider(insets.bottom, gap: screen.maxY - frame.maxY + travel.height, "bottom")
        consider(insets.right, gap: screen.maxX - frame.maxX + travel.width, "right")
        return worst
    }
}
