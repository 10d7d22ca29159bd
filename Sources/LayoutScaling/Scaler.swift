import LayoutModel
import TextMetrics

/// Multiplies a scene's lengths, and gives the result in multiples of `unit` points.
struct Scaler {
    let policy: ScalingPolicy
    let inputs: ScaledInputs
    let factor: Double
    let unit: Double

    func scale(_ design: LayoutScene) -> LayoutScene {
        guard factor != 1 else { return design }
        var scene = design
        scene.origin = [design]
        scene.factor = factor
        scene.metricScale *= multiplier(.metrics)
        scene.pointScale = 1 / unit
        scene.presentation.width = design.presentation.width.map { $0 * (factor / unit) }
        let isRowHeight = design.presentation.width == nil
        scene.presentation.height = design.presentation.height.map {
            $0 * (isRowHeight ? multiplier(.metrics) : factor / unit)
        }
        for identifier in policy.unscaledViews {
            guard let view = scene.indexByIdentifier[identifier] else { continue }
            scene.records[Int(view)].flags.insert(.unscaled)
        }
        for index in scene.variants.indices {
            let view = Int(scene.variants[index].view)
            if policy.unscaledViews.contains(scene.identifiers[view]) {
                scene.variants[index].record.flags.insert(.unscaled)
            }
        }
        scaleConstraints(of: &scene)
        var details = scene.details
        for view in scene.records.indices { scale(&scene.records[view], details: &details) }
        for index in scene.variants.indices { scale(&scene.variants[index].record, details: &details) }
        scene.details = details
        return scene
    }

    /// What multiplies an input, whether the policy scales it or leaves it at its true size.
    private func multiplier(_ input: ScaledInputs, unless isTrueSize: Bool = false) -> Double {
        (inputs.contains(input) && !isTrueSize ? factor : 1) / unit
    }

    private func scaleConstraints(of scene: inout LayoutScene) {
        let records = scene.records
        for index in scene.constraints.indices where scene.constraints[index].constant != 0 {
            let constraint = scene.constraints[index]
            let isOwnSize = constraint.second == nil
            let view = records[Int(constraint.first.view)]
            let isTrueSize =
                !constraint.isScaled || (isOwnSize && view.flags.contains(.unscaled))
                || (!policy.unscaledConstraints.isEmpty
                    && policy.unscaledConstraints.contains(scene.constraintName(index)))
            let input: ScaledInputs = constraint.owner == 0 ? .rootConstants : .innerConstants
            var constant = constraint.constant * multiplier(input, unless: isTrueSize)
            if isOwnSize, constant > 0 {
                constant = max(constant, min(constraint.constant, policy.minimumLength) / unit)
            }
            scene.constraints[index].constant = constant
        }
    }

    private func scale(_ record: inout ViewRecord, details table: inout [ViewDetails]) {
        let isTrueSize = record.flags.contains(.unscaled)
        let metric = multiplier(.metrics, unless: isTrueSize)
        let content = record.kind.isSystemControl ? 1 / unit : metric
        if record.intrinsic.horizontal > 0 { record.intrinsic.horizontal *= content }
        if record.intrinsic.vertical > 0 { record.intrinsic.vertical *= content }
        guard record.details >= 0 else { return }
        let index = Int(record.details)
        table[index].scaleLengths(by: metric, content: content, isRigid: record.kind.isSystemControl)
        if let size = table[index].placement?.parentSize {
            table[index].placement?.parentSize = size.scaled(by: multiplier(.metrics))
        }

        // Fonts stay in true points wherever they do not follow the factor; the engine zooms their boxes.
        guard let text = table[index].text, !isTrueSize else { return }
        let isLabel = record.kind == .label || record.kind == .button
        guard inputs.contains(isLabel ? .labelFonts : .fieldFonts) else { return }
        let smallest = text.runs.map(\.font.size).min() ?? 1
        let floor = min(1, policy.minimumFontSize / smallest)
        if floor > factor {
            table[index].text = text.scaled(by: floor)
            table[index].storedSize = table[index].storedSize?.scaled(by: floor)
            table[index].keepsTrueFont = true
        } else {
            table[index].text = text.scaled(by: factor / unit)
            table[index].storedSize = table[index].storedSize?.scaled(by: factor / unit)
        }
    }
}

extension ViewDetails {
    /// Multiplies every length but the fonts. `content` multiplies what belongs to a control's own drawing.
    fileprivate mutating func scaleLengths(by factor: Double, content: Double, isRigid: Bool) {
        preferredWidth = preferredWidth.map { $0 * factor }
        imageSize = imageSize?.scaled(by: factor)
        imagePadding *= factor
        contentInsets = contentInsets?.scaled(by: factor)
        stack.spacing *= factor
        spacingAfter = spacingAfter.map { $0 * factor }
        margins = margins?.scaled(by: factor)
        alignmentInsets = alignmentInsets?.scaled(by: content)
        centeredSize = centeredSize?.scaled(by: content)
        appearance.cornerRadius *= factor
        appearance.borderWidth *= factor
        if let frame = placement?.frame {
            var scaled = frame.scaled(by: factor)
            if isRigid {
                scaled.height = frame.height * content
                if placement?.mask.contains(.width) == false { scaled.width = frame.width * content }
            }
            placement?.frame = scaled
        }
    }
}
