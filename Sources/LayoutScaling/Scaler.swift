import LayoutModel
import ScalingFactors
import TextMetrics

/// Multiplies a scene's lengths by one factor, or as the policy transforms each, and gives the result in
/// multiples of `unit` points.
struct Scaler {
    private let design: LayoutScene
    private let policy: ScalingPolicy
    private let inputs: ScaledInputs
    private let screen: Device
    private let factor: Double
    private let unit: Double

    init(
        _ design: LayoutScene, policy: ScalingPolicy, inputs: ScaledInputs, on screen: Device, factor: Double,
        unit: Double
    ) {
        (self.design, self.policy, self.inputs) = (design, policy, inputs)
        (self.screen, self.factor, self.unit) = (screen, factor, unit)
    }

    func scale() -> LayoutScene {
        guard factor != 1 || policy.transform != nil else { return design }
        var scene = policy.markingExclusions(in: design)
        scene.factor = factor
        let root = Lengths(scaler: self, view: 0, follows: inputs.contains(.metrics))
        scene.metricScale *= root.multiplier(of: 8 * design.metricScale, .margin)
        scene.pointScale = 1 / unit
        scene.presentation.width = design.presentation.width.map { $0 * (factor / unit) }
        let isRowHeight = design.presentation.width == nil
        scene.presentation.height = design.presentation.height.map {
            isRowHeight ? root($0, .size, .vertical) : $0 * (factor / unit)
        }
        scaleConstraints(of: &scene)
        scene.changeRecords { view, record, table in scale(view, &record, details: &table) }
        return scene
    }

    /// What multiplies one input that the policy scales.
    private func ratio(
        for value: Double, _ kind: ScalingInput.Kind, _ axis: LayoutAxis?, of view: Int,
        constraint: Int? = nil
    ) -> Double {
        guard let transform = policy.transform, value != 0 else { return factor }
        let input = ScalingInput(
            kind: kind, value: value, factor: factor, screen: screen, axis: axis,
            view: design.identifiers[view],
            constraint: constraint.map(design.constraintName))
        let result = transform(input)
        return result == input.scaled ? factor : result / value
    }

    /// Scales the lengths of one view, or leaves them at their true size.
    private struct Lengths {
        let scaler: Scaler
        let view: Int
        let follows: Bool

        func multiplier(of value: Double, _ kind: ScalingInput.Kind, _ axis: LayoutAxis? = nil) -> Double {
            (follows ? scaler.ratio(for: value, kind, axis, of: view) : 1) / scaler.unit
        }

        func callAsFunction(_ value: Double, _ kind: ScalingInput.Kind, _ axis: LayoutAxis? = nil) -> Double {
            value * multiplier(of: value, kind, axis)
        }

        func callAsFunction(_ size: LayoutSize) -> LayoutSize {
            LayoutSize(
                width: self(size.width, .size, .horizontal), height: self(size.height, .size, .vertical))
        }

        func callAsFunction(_ insets: LayoutInsets) -> LayoutInsets {
            LayoutInsets(
                top: self(insets.top, .margin, .vertical), left: self(insets.left, .margin, .horizontal),
                bottom: self(insets.bottom, .margin, .vertical),
                right: self(insets.right, .margin, .horizontal))
        }

        /// For what only decorates, and so is no input of its own.
        var plain: Double { (follows ? scaler.factor : 1) / scaler.unit }

        func unless(_ isFixed: Bool) -> Lengths {
            Lengths(scaler: scaler, view: view, follows: follows && !isFixed)
        }
    }

    private func scaleConstraints(of scene: inout LayoutScene) {
        for index in scene.constraintRecords.indices where scene.constraintRecords[index].constant != 0 {
            let constraint = scene.constraintRecords[index]
            let (input, attribute): (ScaledInputs, _) = (
                constraint.owner == 0 ? .rootConstants : .innerConstants, constraint.first.attribute
            )
            let own =
                inputs.contains(input) && policy.scales(constraint: index, of: scene)
                ? ratio(
                    for: constraint.constant, attribute.isLength ? .size : .gap, attribute.axis,
                    of: Int(constraint.first.view), constraint: index) : 1
            var constant = constraint.constant * (own / unit)
            if constraint.second == nil, constant > 0 {
                let isTappable = scene.records[Int(constraint.first.view)].kind.isTappable
                constant = max(
                    constant,
                    policy.floors.length(constraint.constant, times: 0, isTappable: isTappable) / unit)
            }
            scene.constraintRecords[index].constant = constant
        }
    }

    private func scale(_ view: Int, _ record: inout ViewRecord, details table: inout [ViewDetails]) {
        let isTrueSize = record.flags.contains(.unscaled)
        let metric = Lengths(scaler: self, view: view, follows: inputs.contains(.metrics) && !isTrueSize)
        let content = metric.unless(record.kind.isSystemControl || record.flags.contains(.fixedContent))
        for axis in LayoutAxis.allCases where record.intrinsic[axis] > 0 {
            record.intrinsic[axis] = content(record.intrinsic[axis], .size, axis)
        }
        guard record.details >= 0 else { return }
        let index = Int(record.details)
        let arranging = view > 0 ? design[details: Int(record.parent)].stack.axis : nil
        scale(&table[index], by: metric, content: content, arrangedAlong: arranging)
        let placing = metric.unless(record.flags.contains(.systemPlaced))
        table[index].margins = table[index].margins.map { placing($0) }
        if let frame = table[index].placement?.frame {
            let gaps = AxisPair(
                horizontal: placing.multiplier(of: frame.x, .gap, .horizontal),
                vertical: placing.multiplier(of: frame.y, .gap, .vertical))
            let sizing = placing.unless(record.kind.isSystemControl)
            table[index].placement?.scale(gaps: gaps) { sizing($0, .size, $1) }
        }

        // Fonts stay in true points wherever they do not follow the factor; the engine zooms their boxes.
        guard let text = table[index].text, !isTrueSize else { return }
        let isLabel = record.kind == .label || record.kind == .button
        var own = 1.0
        if inputs.contains(isLabel ? .labelFonts : .fieldFonts) {
            let wanted = ratio(for: text.runs.first?.font.size ?? 0, .font, nil, of: view)
            own = policy.floors.fontFactor(wanted, smallest: text.smallestFontSize)
        }
        table[index].keepsTrueFont = own != factor
        let change = own == factor ? factor / unit : own
        table[index].text = text.scaled(by: change)
        table[index].storedSize = table[index].storedSize?.scaled(by: change)
    }

    /// Scales the lengths inside a view. `content` scales what belongs to a control's own drawing.
    private func scale(
        _ details: inout ViewDetails, by metric: Lengths, content: Lengths, arrangedAlong axis: LayoutAxis?
    ) {
        details.preferredWidth = details.preferredWidth.map { metric($0, .size, .horizontal) }
        details.imageSize = details.imageSize.map { content($0) }
        details.imagePadding = metric(details.imagePadding, .margin, details.imageAxis)
        details.contentInsets = details.contentInsets.map { metric($0) }
        details.stack.spacing = metric(details.stack.spacing, .gap, details.stack.axis)
        details.spacingAfter = details.spacingAfter.map { metric($0, .gap, axis) }
        details.alignmentInsets = details.alignmentInsets?.scaled(by: content.plain)
        details.centeredSize = details.centeredSize.map { content($0) }
        details.appearance.cornerRadius *= metric.plain
        details.appearance.borderWidth *= metric.plain
    }
}
