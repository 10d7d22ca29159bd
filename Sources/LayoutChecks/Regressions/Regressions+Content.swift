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
                findings += [truncation(of: view, fit) ?? splitting(of: view, fit), smallText(view, fit)]
                    .compactMap { $0 }
            }
            if !isGone[view], let finding = squeezing(view) ?? cutSegments(view) ?? smallTarget(view) {
                findings.append(finding)
            }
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
            scene.records[view].kind == .view && now.layout.isArranged(view) && exact < 1e-6
            && scene[details: view].appearance.fill == nil && now.layout.children(of: view).isEmpty
            && now.layout.intrinsicLength(of: view, along: axis) == nil
        guard !isSpacer else { return nil }
        return finding(
            .vanished, .warning, [view], amount: was[axis], along: axis,
            "covers no pixel: its \(axis.lengthName) is \(exact.pointsText) pt, and \(was[axis].pointsText) pt "
                + elsewhere,
            remedy: exact > 1e-6
                ? "Mark that length as unscaled, or set a floor."
                : "Constrain it to a minimum \(axis.lengthName).")
    }

    /// How a view's text fits. A stated intrinsic width stands for the text of a single line.
    private func fit(of view: Int, in survey: Survey) -> TextFit? {
        guard survey.isShown[view], let (box, measured) = survey.layout.text(of: view) else { return nil }
        var fit = measured
        let record = survey.scene.records[view]
        if record.intrinsic.horizontal != ViewRecord.measured {
            // A button with no title has the size of its image.
            let hasText = box.kind != .button || !box.shaped.isEmpty
            let shrunk = record.intrinsic.horizontal * survey.scene[details: view].minimumScale
            let missing = box.lines == 1 && hasText ? max(0, shrunk - survey.frames[view].width) : 0
            fit.shortage = LayoutSize(width: missing, height: 0)
            fit.isBorderline = false
        }
        if record.flags.contains(.estimatedSize) {
            fit.isBorderline = true
            // Code that sets a label's frame also makes it tall enough.
            if survey.scene[details: view].placement != nil { fit.shortage.height = 0 }
        }
        if box.kind == .textField { fit.shortage.height = 0 }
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
        // Only a label has Lines and Autoshrink, and neither helps one line that is too low.
        let (lines, isLabel) = (scene[details: view].lines, scene.records[view].kind == .label)
        let settings =
            !isLabel || lines == 0 || (lines == 1 && axis == .vertical)
            ? "" : lines == 1 ? ", set Lines to 0, or turn on Autoshrink" : ", or set Lines to 0"
        var found = finding(
            .truncated,
            fit.isBorderline || (scene.records[view].kind == .textField && !isVariation) ? .warning : .error,
            [view], amount: amount, was: was, along: axis,
            "needs \(amount.pointsText) pt more \(axis.lengthName) for its text\(doubt)",
            remedy: "Give it more room or a higher compression resistance\(settings).")
        found.cutsAnyText = axis == .vertical && scene[details: view].lines == 1
        return found
    }

    private func splitting(of view: Int, _ fit: TextFit) -> Finding? {
        guard fit.splitWord > max(1, 0.02 * now.frames[view].width) else { return nil }
        let was = self.fit(of: view, in: baseline)?.splitWord ?? 0
        guard fit.splitWord > allowance.limit(baseline: was) else { return nil }
        return finding(
            .truncated, isVariation ? .error : .warning, [view], amount: fit.splitWord, was: was,
            along: .horizontal,
            "splits a word that is \(fit.splitWord.pointsText) pt wider than itself",
            remedy: "Give it more width.")
    }

    private func smallText(_ view: Int, _ fit: TextFit) -> Finding? {
        let amount = Self.leastFont - fit.fontSize
        guard amount > Allowance.unseen else { return nil }
        let was = Self.leastFont - (self.fit(of: view, in: baseline)?.fontSize ?? Self.leastFont)
        guard amount > Allowance(factor: 1, slack: 1).limit(baseline: was) else { return nil }
        return finding(
            .smallText, .warning, [view], amount: amount,
            "has \(fit.fontSize.pointsText) pt text, under the \(Self.leastFont.pointsText) pt that is legible",
            remedy: fit.fontScale < 1
                ? "Give it more room, or raise its Minimum Font Scale." : "Set a floor for font sizes.")
    }

    private func cutSegments(_ view: Int) -> Finding? {
        guard let amount = now.layout.segmentShortage(of: view) else { return nil }
        let was = baseline.isShown[view] ? baseline.layout.segmentShortage(of: view) ?? 0 : 0
        guard amount > allowance.limit(baseline: was) else { return nil }
        return finding(
            .truncated, isVariation ? .error : .warning, [view], amount: amount, was: was, along: .horizontal,
            "needs \(amount.pointsText) pt more width for its titles",
            remedy: "Give it more room, shorten a title, or set Auto-Size Mode to Proportional to Content.")
    }

    /// UIKit draws a switch or a stepper at its one size, whatever frame it gets.
    private func squeezing(_ view: Int) -> Finding? {
        guard [.switch, .stepper].contains(scene.records[view].kind),
            let content = now.layout.intrinsicLength(of: view, along: .horizontal)
        else { return nil }
        let width = content + scene.alignmentInsets(of: view).sum(.horizontal)
        let amount = width - now.frames[view].width
        let was = baseline.isShown[view] ? width - baseline.frames[view].width : 0
        guard amount > max(4, allowance.limit(baseline: was)) else { return nil }
        return finding(
            .clipped, isVariation ? .error : .warning, [view], amount: amount, was: was, along: .horizontal,
            "is squeezed by \(amount.pointsText) pt, and cannot draw any narrower",
            remedy: "Give it a higher compression resistance than the views beside it.")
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
                + "that a finger needs", remedy: "Constrain it to a minimum size, and mark that as unscaled.")
    }
}
