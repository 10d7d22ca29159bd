import LayoutModel
import ScalingFactors
import TextMetrics

/// The one walk that multiplies a scene's lengths. It keeps to the policy's exclusions and floors.
struct Scaler<Rule: Multipliers> {
    let policy: ScalingPolicy
    let multipliers: Rule

    func scale(_ design: LayoutScene, for screen: Device) -> LayoutScene {
        var scene = policy.markingExclusions(in: design)
        multipliers.prepare(&scene)
        for index in scene.constraintRecords.indices where scene.constraintRecords[index].constant != 0 {
            scene.constraintRecords[index].constant = constant(of: index, in: scene)
        }
        let shown = scene.resolved(for: screen.sizeClasses)
        scene.changeRecords { view, record, table in
            let lengths = lengths(of: view, record)
            for axis in LayoutAxis.allCases where record.intrinsic[axis] > 0 {
                record.intrinsic[axis] = lengths(record.intrinsic[axis], .intrinsicSize, axis)
            }
            guard record.details >= 0 else { return }
            let (index, stack) = (Int(record.details), Int(record.parent))
            if view > 0, let gap = table[index].spacingAfter {
                table[index].spacingAfter = lengths(
                    gap, .spacingAfter(stack: shown.records[stack].flags), shown[details: stack].stack.axis)
            }
            let designed = record.kind == .button ? table[index] : nil
            scaleMetrics(of: &table[index], by: lengths)
            scaleFrame(of: &table[index], by: lengths)
            scaleText(of: &table[index], by: lengths)
            if let designed { keepTarget(&table[index], as: designed, by: lengths) }
        }
        return scene
    }

    /// Scales the lengths of one view.
    private struct Lengths {
        let multipliers: Rule
        let view: Int
        let kind: ViewKind
        let flags: ViewFlags

        /// In true points, before the unit.
        func ratio(_ value: Double, _ role: SceneLength.Role, _ axis: LayoutAxis?) -> Double {
            let length = SceneLength(
                role: role, value: value, axis: axis, view: view, kind: kind, flags: flags)
            return length.isOutOfReach ? 1 : multipliers.multiplier(of: length)
        }

        func callAsFunction(_ value: Double, _ role: SceneLength.Role, _ axis: LayoutAxis? = nil) -> Double {
            value == 0 ? value : value * (ratio(value, role, axis) / multipliers.unit)
        }

        func callAsFunction(_ size: LayoutSize, _ role: SceneLength.Role) -> LayoutSize {
            LayoutSize(width: self(size.width, role, .horizontal), height: self(size.height, role, .vertical))
        }

        func callAsFunction(_ insets: LayoutInsets, _ role: SceneLength.Role) -> LayoutInsets {
            LayoutInsets(
                top: self(insets.top, role, .vertical), left: self(insets.left, role, .horizontal),
                bottom: self(insets.bottom, role, .vertical), right: self(insets.right, role, .horizontal))
        }
    }

    private func lengths(of view: Int, _ record: ViewRecord) -> Lengths {
        Lengths(multipliers: multipliers, view: view, kind: record.kind, flags: record.flags)
    }

    /// A fixed width or height that has been scaled, but no less than its floor.
    private func floored(_ scaled: Double, designed: Double, by lengths: Lengths) -> Double {
        guard scaled > 0 else { return scaled }
        let least = floors(of: lengths).length(
            designed, times: 0, isTappable: multipliers.isTarget(lengths.view, of: lengths.kind))
        return max(scaled, least / multipliers.unit)
    }

    private func floors(of lengths: Lengths) -> ScalingFloors {
        multipliers.floors(of: lengths.view, under: policy.floors)
    }

    private func constant(of index: Int, in scene: LayoutScene) -> Double {
        let constraint = scene.constraintRecords[index]
        guard policy.scales(constraint: index, of: scene) else {
            return constraint.constant * (1 / multipliers.unit)
        }
        let lengths = lengths(of: Int(constraint.first.view), scene.records[Int(constraint.first.view)])
        let scaled = lengths(
            constraint.constant, .constant(index, constraint), constraint.first.attribute.axis)
        return constraint.second == nil
            ? floored(scaled, designed: constraint.constant, by: lengths) : scaled
    }

    private func scaleMetrics(of details: inout ViewDetails, by lengths: Lengths) {
        details.preferredWidth = details.preferredWidth.map { lengths($0, .wrappingWidth, .horizontal) }
        details.imageSize = details.imageSize.map { lengths($0, .imageSize) }
        details.imagePadding = lengths(details.imagePadding, .padding, details.imageAxis)
        details.contentInsets = details.contentInsets.map { lengths($0, .padding) }
        details.titleInsets = details.titleInsets.map { lengths($0, .padding) }
        details.stack.spacing = lengths(details.stack.spacing, .spacing, details.stack.axis)
        details.margins = details.margins.map { lengths($0, .margin) }
        details.alignmentInsets = details.alignmentInsets.map { lengths($0, .alignmentInset) }
        details.centeredSize = details.centeredSize.map { lengths($0, .centeredSize) }
        details.appearance.borderWidth = lengths(details.appearance.borderWidth, .borderWidth)
        let radius = details.appearance.cornerRadius
        let least = floors(of: lengths).radius(
            radius, times: 0, isTappable: multipliers.isTarget(lengths.view, of: lengths.kind))
        details.appearance.cornerRadius = max(
            lengths(radius, .cornerRadius), multipliers.floorsFrames ? least : 0)
    }

    /// A button that its title and its insets made easy to hit stays so.
    private func keepTarget(_ button: inout ViewDetails, as designed: ViewDetails, by lengths: Lengths) {
        guard multipliers.design(of: lengths.view) != nil, designed.buttonStyle != .configured,
            let was = designed.contentInsets, was.sum(.vertical) > 0,
            let now = button.contentInsets, let font = designed.text?.runs.first?.font.size,
            let scaled = button.text?.runs.first?.font.size
        else { return }
        let extra = floors(of: lengths).extraPadding(
            font: (font, scaled), padding: (was.sum(.vertical), now.sum(.vertical)))
        button.contentInsets = now.merged(with: LayoutInsets(top: extra, bottom: extra), by: +)
    }

    /// A flexible width or height has no floor: an app sees it only once the mask has changed it.
    private func scaleFrame(of details: inout ViewDetails, by lengths: Lengths) {
        guard let (frame, mask) = details.placement.map({ ($0.frame, $0.mask) }) else { return }
        let gaps = AxisPair(
            horizontal: lengths.ratio(frame.x, .frameOrigin, .horizontal) / multipliers.unit,
            vertical: lengths.ratio(frame.y, .frameOrigin, .vertical) / multipliers.unit)
        details.placement?.scale(gaps: gaps) { length, axis in
            let scaled = lengths(length, .frameSize, axis)
            let isFixed =
                (length == frame.width && !mask.contains(.width))
                || (length == frame.height && !mask.contains(.height))
            return isFixed && multipliers.floorsFrames
                ? floored(scaled, designed: length, by: lengths) : scaled
        }
    }

    /// Fonts stay in true points wherever they do not follow the zoom; the engine zooms their boxes.
    private func scaleText(of details: inout ViewDetails, by lengths: Lengths) {
        guard let text = details.text, !lengths.flags.contains(.unscaled) else { return }
        let wanted = lengths.ratio(text.runs.first?.font.size ?? 0, .font, nil)
        var factor = policy.floors.fontFactor(wanted, smallest: text.smallestFontSize)
        if let zoom = multipliers.zoom {
            details.keepsTrueFont = factor != zoom
            if factor == zoom { factor /= multipliers.unit }
        }
        guard factor != 1 else { return }
        if lengths.kind.hasLineSettings(with: details.buttonStyle), details.lines != 0,
            let design = multipliers.design(of: lengths.view)
        {
            let size = text.smallestFontSize * factor
            details.minimumScale = min(
                details.minimumScale, design.leastScale(ofFont: size, scaledBy: factor, floors: policy.floors)
            )
        }
        (details.text, details.storedSize) = (text.scaled(by: factor), details.storedSize?.scaled(by: factor))
    }
}
