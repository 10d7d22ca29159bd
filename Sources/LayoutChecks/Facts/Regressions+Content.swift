import LayoutEngine
import LayoutModel
import ScalingFactors

/// Text that no longer fits, and things that have become too small.
extension Regressions {
    func contentFacts() -> [Fact] {
        var facts: [Fact] = []
        var isGone = [Bool](repeating: false, count: now.frames.count)
        for view in now.frames.indices.dropFirst() {
            isGone[view] = isGone[Int(scene.records[view].parent)]
            guard now.isSolid[view] else { continue }
            if let fact = vanishing(view) {
                if !isGone[view] { facts.append(fact) }
                isGone[view] = true
            }
            if let fact = sidewaysScrolling(view) { facts.append(fact) }
            guard scene.records[view].kind != .view else { continue }
            if let fit = fit(of: view, in: now) {
                facts += [truncation(of: view, fit) ?? splitting(of: view, fit), smallText(view, fit)]
                    .compactMap { $0 }
            }
            if !isGone[view], let fact = squeezing(view) ?? cutSegments(view) ?? smallTarget(view) {
                facts.append(fact)
            }
        }
        return facts
    }

    private func vanishing(_ view: Int) -> Fact? {
        let (size, was) = (now.layout.frames[view].size, baseline.layout.frames[twin(view)].size)
        guard size.width == 0 || size.height == 0, baseline.isShown[twin(view)], was.width > 0, was.height > 0
        else { return nil }
        let axis: LayoutAxis = size.width == 0 ? .horizontal : .vertical
        let exact = now.frames[view].size[axis]
        let isSpacer =
            scene.records[view].kind == .view && now.layout.isArranged(view) && exact < 1e-6
            && scene[details: view].appearance.fill == nil && now.layout.children(of: view).isEmpty
            && now.layout.intrinsicLength(of: view, along: axis) == nil
        guard !isSpacer else { return nil }
        return Fact(.vanished, [view], in: scene, amount: was[axis], along: axis)
    }

    /// A low strip of chips or pictures is there to scroll sideways once it is full. A page is not.
    private func sidewaysScrolling(_ view: Int) -> Fact? {
        guard scene.records[view].kind == .scroll, baseline.isShown[twin(view)],
            !scene[details: view].scroll.bouncesHorizontally,
            now.frames[view].height >= now.frames[view].width / 2
        else { return nil }
        func excess(of view: Int, in survey: Survey) -> Double? {
            survey.layout.contentLength(of: view, along: .horizontal).map { $0 - survey.frames[view].width }
        }
        guard let amount = excess(of: view, in: now), let was = excess(of: twin(view), in: baseline),
            amount > 2, was <= 0.5
        else { return nil }
        return Fact(.scrollsSideways, [view], in: scene, amount: amount, along: .horizontal)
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
            fit.isBorderline =
                fit.isBorderline || fit.shortage.width <= Self.cellMarginError
                || !spansItsCell(view, in: survey)
            // Code that sets a label's frame also makes it tall enough.
            if survey.scene[details: view].placement != nil { fit.shortage.height = 0 }
        }
        if box.kind == .textField { fit.shortage.height = 0 }
        if box.shaped.isEmpty { fit.fontSize = .infinity }
        return fit
    }

    /// How far the margins of a built-in cell style may be from ours, in points.
    private static var cellMarginError: Double { 12 }

    /// Whether a label of a built-in cell style has its row to itself, so that its room does not hang on another's text.
    private func spansItsCell(_ view: Int, in survey: Survey) -> Bool {
        guard survey.scene.records[view].flags.contains(.systemPlaced),
            survey.scene[details: view].placement?.mask == .width,
            survey.scene[details: view].lines == 1
        else { return false }
        let frame = survey.frames[view]
        return !survey.layout.children(of: Int(scene.records[view].parent)).contains { other in
            Int(other) != view && scene.records[Int(other)].kind == .label
                && frame.intersection(survey.frames[Int(other)]).height > 4
        }
    }

    private func truncation(of view: Int, _ fit: TextFit) -> Fact? {
        let axis: LayoutAxis = fit.shortage.width > Allowance.unseen ? .horizontal : .vertical
        guard fit.shortage[axis] > Allowance.unseen else { return nil }
        // A cut that may not be there excuses none that surely is.
        let earlier = self.fit(of: twin(view), in: baseline)
        let was = earlier?.isBorderline == true && !fit.isBorderline ? 0 : earlier?.shortage[axis] ?? 0
        return fact(
            .cutText(isBorderline: fit.isBorderline), [view], amount: fit.shortage[axis], was: was,
            along: axis)
    }

    /// A word must be too wide by 1 pt and by 2%, which is the text model's error.
    private func splitting(of view: Int, _ fit: TextFit) -> Fact? {
        guard fit.splitWord > max(1, 0.02 * now.frames[view].width), hasWords(view) else { return nil }
        let was = self.fit(of: twin(view), in: baseline)?.splitWord ?? 0
        return fact(.splitWord, [view], amount: fit.splitWord, was: was, along: .horizontal)
    }

    /// An address or a hash is meant to break anywhere, and Thai, Lao, Burmese and Khmer have no spaces to tell words by.
    private func hasWords(_ view: Int) -> Bool {
        let longest =
            scene[details: view].text?.string.split(whereSeparator: \.isWhitespace).max {
                $0.count < $1.count
            } ?? ""
        let unspaced: [ClosedRange<UInt32>] = [0x0E00...0x0EFF, 0x1000...0x109F, 0x1780...0x17FF]
        let isCode = longest.count >= 16 && longest.contains { $0.isNumber || $0 == "/" }
        return !isCode
            && !longest.unicodeScalars.contains { scalar in unspaced.contains { $0.contains(scalar.value) } }
    }

    private func smallText(_ view: Int, _ fit: TextFit) -> Fact? {
        let least = ScalingFloors().fontSize
        guard least - fit.fontSize > Allowance.unseen else { return nil }
        let was = least - (self.fit(of: twin(view), in: baseline)?.fontSize ?? least)
        guard least - fit.fontSize > Allowance(for: .smallText).limit(baseline: was) else { return nil }
        return Fact(.smallText(fit), [view], in: scene, amount: least - fit.fontSize)
    }

    private func cutSegments(_ view: Int) -> Fact? {
        guard let amount = now.layout.segmentShortage(of: view) else { return nil }
        let was = baseline.isShown[twin(view)] ? baseline.layout.segmentShortage(of: twin(view)) ?? 0 : 0
        return fact(.cutSegments, [view], amount: amount, was: was, along: .horizontal)
    }

    /// UIKit draws a switch or a stepper at its one size, whatever frame it gets. Up to 4 pt less does not show.
    private func squeezing(_ view: Int) -> Fact? {
        let isIcon = scene.records[view].kind == .image && scene.isFromCode && isVariation && !isAbsolute
        guard isIcon || [.switch, .stepper].contains(scene.records[view].kind) else { return nil }
        func lack(of view: Int, in survey: Survey) -> Double {
            guard let content = survey.layout.intrinsicLength(of: view, along: .horizontal) else { return 0 }
            return content + survey.layout.alignmentInsets(of: view).sum(.horizontal)
                - survey.frames[view].width
        }
        let (amount, was) = (
            lack(of: view, in: now), baseline.isShown[twin(view)] ? lack(of: twin(view), in: baseline) : 0
        )
        guard amount > 4 else { return nil }
        // An image that had its own width until some text grew has lost a tie of priorities.
        if isIcon {
            return abs(was) > 0.5
                ? nil
                : fact(
                    .squeezedControl(collides: false), [view], amount: amount, was: was, along: .horizontal)
        }
        var drawn = now.frames[view]
        drawn.width += amount
        let holder =
            scene.viewsUpward(from: view).dropFirst().first {
                $0 == 0 || scene.records[$0].flags.contains(.clips)
            } ?? 0
        let collides =
            Overhang(drawn, beyond: now.frames[holder], along: .horizontal).amount > 2
            || now.layout.children(of: Int(scene.records[view].parent)).map(Int.init).contains { other in
                let shared = drawn.intersection(now.visibleInk(of: other))
                return other != view && now.isSolid[other] && scene.records[other].kind.isForeground
                    && min(shared.width, shared.height) > 2
            }
        return fact(
            .squeezedControl(collides: collides), [view], amount: amount, was: was, along: .horizontal)
    }

    private func smallTarget(_ view: Int) -> Fact? {
        guard scene.records[view].kind.isTappable, baseline.isShown[twin(view)] || isExhaustive else {
            return nil
        }
        func lack(of view: Int, in survey: Survey) -> Double {
            ScalingFloors().tapTarget - min(survey.frames[view].width, survey.frames[view].height)
        }
        guard
            lack(of: view, in: now)
                > allowance.limit(baseline: isExhaustive ? 0 : lack(of: twin(view), in: baseline))
        else { return nil }
        return Fact(.smallTarget, [view], in: scene, amount: lack(of: view, in: now))
    }
}
