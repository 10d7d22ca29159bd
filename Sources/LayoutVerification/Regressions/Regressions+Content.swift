import LayoutEngine
import LayoutModel

/// Text that no longer fits, and things that have become too small.
extension Regressions {
    /// The least side of a tap target and the least font size, from Apple's Human Interface Guidelines.
    private static var leastTarget: Double { 44 }
    private static var leastFont: Double { 11 }

    func contentFindings() -> [Finding] {
        var findings: [Finding] = []
        var isGone = [Bool](repeating: false, count: now.frames.count)
        for view in now.frames.indices.dropFirst() {
            isGone[view] = isGone[Int(scene.records[view].parent)]
            guard now.isSolid[view] else { continue }
            if let finding = vanishing(view) {
                if !isGone[view] { findings.append(finding) }
                isGone[view] = true
            }
            guard scene.records[view].kind != .view else { continue }
            if let fit = fit(of: view, in: now) {
                findings += [truncation(of: view, fit), smallText(view, fit)].compactMap { $0 }
            }
            if !isGone[view], let finding = smallTarget(view) { findings.append(finding) }
        }
        return findings
    }

    private func vanishing(_ view: Int) -> Finding? {
        let (size, was) = (now.layout.frames[view].size, baseline.layout.frames[view].size)
        guard size.width == 0 || size.height == 0, baseline.isShown[view], was.width > 0, was.height > 0
        else { return nil }
        let axis: LayoutAxis = size.width == 0 ? .horizontal : .vertical
        let exact = now.frames[view].size[axis]
        let isSpacer =
            scene.records[view].kind == .view && now.layout.lowering.isArranged(view) && exact < 1e-6
            && scene[details: view].appearance.background == nil && now.layout.lowering.children[view].isEmpty
            && now.layout.lowering.intrinsicLength(of: view, along: axis) == nil
        guard !isSpacer else { return nil }
        return finding(
            .vanished, .warning, [view], amount: was[axis],
            "covers no pixel: its \(axis.lengthName) is \(exact.pointsText) pt, and \(was[axis].pointsText) pt on "
                + "the baseline",
            remedy: exact > 1e-6 ? "Mark that length as unscaled, or set a floor." : "Give it a least size.")
    }

    /// How a view's text fits. A stated intrinsic width stands for the text of a single line.
    private func fit(of view: Int, in survey: Survey) -> TextFit? {
        guard survey.isShown[view], let (box, measured) = survey.layout.text(of: view) else { return nil }
        var fit = measured
        let record = survey.scene.records[view]
        if record.intrinsic.horizontal != ViewRecord.measured {
            let shrunk = record.intrinsic.horizontal * survey.scene[details: view].minimumScale
            let missing = box.lines == 1 ? max(0, shrunk - survey.frames[view].width) : 0
            fit.shortage = LayoutSize(width: missing, height: 0)
            fit.isBorderline = false
        }
        if record.flags.contains(.estimatedSize) {
            fit.isBorderline = true
            // Code that sets a label's frame also makes it tall enough.
            if survey.scene[details: view].placement != nil { fit.shortage.height = 0 }
        }
        if box.kind == .textField { fit.shortage = .zero }
        if box.shaped.isEmpty { fit.fontSize = .infinity }
        return fit
    }

    private func truncation(of view: Int, _ fit: TextFit) -> Finding? {
        let axis: LayoutAxis = fit.shortage.width > Allowance.unseen ? .horizontal : .vertical
        let amount = fit.shortage[axis]
        guard amount > Allowance.unseen else { return nil }
        let was = self.fit(of: view, in: baseline)?.shortage[axis] ?? 0
        guard amount > allowance.limit(baseline: was) else { return nil }
        let doubt = fit.isBorderline ? ", which is within the text model's error" : ""
        let isOneLine = scene[details: view].lines == 1 && axis == .horizontal
        return finding(
            .truncated, fit.isBorderline ? .warning : .error, [view], amount: amount, was: was,
            "needs \(amount.pointsText) pt more \(axis.lengthName) for its text\(doubt)",
            remedy: isOneLine
                ? "Give it more room, let it wrap, or let its font shrink to fit."
                : "Give it more room or more lines.")
    }

    private func smallText(_ view: Int, _ fit: TextFit) -> Finding? {
        let amount = Self.leastFont - fit.fontSize
        guard amount > Allowance.unseen else { return nil }
        let was = Self.leastFont - (self.fit(of: view, in: baseline)?.fontSize ?? Self.leastFont)
        guard amount > Allowance(factor: 1, slack: 1).limit(baseline: was) else { return nil }
        return finding(
            .smallText, .warning, [view], amount: amount,
            "has \(fit.fontSize.pointsText) pt text, under the \(Self.leastFont.pointsText) pt that is legible",
            remedy: fit.fontScale < 1 ? "Give it more room." : "Set a floor for font sizes.")
    }

    private func smallTarget(_ view: Int) -> Finding? {
        guard scene.records[view].kind.isTappable else { return nil }
        func lack(_ survey: Survey) -> Double {
            Self.leastTarget - min(survey.frames[view].width, survey.frames[view].height)
        }
        guard baseline.isShown[view], lack(now) > allowance.limit(baseline: lack(baseline)) else {
            return nil
        }
        let size = now.frames[view].size
        return finding(
            .smallTarget, .warning, [view], amount: lack(now),
            "is \(size.width.pointsText) x \(size.height.pointsText) pt, under the \(Self.leastTarget.pointsText) pt "
                + "that a finger needs", remedy: "Give it an unscaled least size.")
    }
}
