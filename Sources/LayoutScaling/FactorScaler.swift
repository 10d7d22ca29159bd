import LayoutModel
import ScalingFactors
import TextMetrics

/// Applies a factor to each part of a scene, exactly as far as `UIKitScaling` can in a running app.
///
/// The root keeps its size, which its host decides. So do the padding inside controls, row heights, and content
/// sizes other than an image's.
struct FactorScaler {
    let policy: ScalingPolicy
    let factors: ScaleFactors
    let floors: ScalingFloors
    /// The screen, whose system margin is scaled like any other.
    let device: Device

    private var gaps: AxisPair<Double> {
        AxisPair(horizontal: factors.horizontalGaps, vertical: factors.verticalGaps)
    }

    func scale(_ design: LayoutScene) -> LayoutScene {
        guard factors != .unscaled else { return design }
        var scene = policy.markingExclusions(in: design)
        scene.factors = factors
        for index in scene.constraintRecords.indices where policy.scales(constraint: index, of: scene) {
            scene.constraintRecords[index].constant = constant(of: scene.constraintRecords[index], in: scene)
        }
        let usesMargins = Self.viewsWhoseMarginsMatter(in: design)
        let shown = scene.resolved(for: device.sizeClasses)
        scene.changeRecords { view, record, table in
            if usesMargins[view], record.flags.isDisjoint(with: [.unscaled, .systemPlaced]) {
                scaleMargins(of: &record, details: &table, unit: design.metricScale)
            }
            // The gap after a view is its stack's to keep.
            if view > 0, record.details >= 0, !shown.records[Int(record.parent)].flags.contains(.unscaled) {
                table[Int(record.details)].spacingAfter?.scale(
                    by: gaps[shown[details: Int(record.parent)].stack.axis])
            }
            if !record.flags.contains(.unscaled) { scaleContent(of: &record, details: &table) }
        }
        return scene
    }

    private func constant(of constraint: ConstraintRecord, in scene: LayoutScene) -> Double {
        let attribute = constraint.first.attribute
        guard attribute.isLength else { return constraint.constant * gaps[attribute.axis] }
        guard constraint.second == nil else { return constraint.constant * factors.sizes }
        let kind = scene.records[Int(constraint.first.view)].kind
        if kind.isSystemControl, attribute == .height { return constraint.constant }
        return floors.length(constraint.constant, times: factors.sizes, isTappable: kind.isTappable)
    }

    private func scaleContent(of record: inout ViewRecord, details table: inout [ViewDetails]) {
        let (kind, hasFixedContent) = (record.kind, record.flags.contains(.fixedContent))
        if kind == .image, !hasFixedContent, !record.flags.contains(.estimatedSize) {
            for axis in LayoutAxis.allCases where record.intrinsic[axis] > 0 {
                record.intrinsic[axis] *= factors.sizes
            }
        }
        guard record.details >= 0 else { return }
        var details = table[Int(record.details)]
        details.stack.spacing *= gaps[details.stack.axis]
        details.preferredWidth?.scale(by: factors.sizes)
        if !hasFixedContent { details.imageSize = details.imageSize?.scaled(by: factors.sizes) }
        if !kind.isSystemControl {
            details.appearance.cornerRadius = floors.radius(
                details.appearance.cornerRadius, times: factors.sizes, isTappable: kind.isTappable)
        }
        if !record.flags.contains(.systemPlaced) {
            details.placement = details.placement.map { scaled($0, of: kind) }
        }
        if factors.fonts != 1, let text = details.text {
            let factor = floors.fontFactor(factors.fonts, smallest: text.smallestFontSize)
            (details.text, details.storedSize) = (
                text.scaled(by: factor), details.storedSize?.scaled(by: factor)
            )
        }
        table[Int(record.details)] = details
    }

    /// A flexible width or height has no floor: an app sees it only once the mask has changed it.
    private func scaled(_ designed: FramePlacement, of kind: ViewKind) -> FramePlacement {
        let sides: [(Autoresizing, Double)] = [
            (.width, designed.frame.width), (.height, designed.frame.height),
        ]
        let fixed = sides.filter { !designed.mask.contains($0.0) }.map(\.1)
        var placement = designed
        placement.scale(gaps: gaps) { length, _ in
            guard !kind.isSystemControl else { return length }
            guard fixed.contains(length) else { return length * factors.sizes }
            return floors.length(length, times: factors.sizes, isTappable: kind.isTappable)
        }
        return placement
    }

    /// Writes out the margins that UIKit would give the view on this screen, scaled.
    private func scaleMargins(of record: inout ViewRecord, details table: inout [ViewDetails], unit: Double) {
        guard !record.kind.isSystemControl, gaps.horizontal != 1 || gaps.vertical != 1 else { return }
        if record.details < 0 {
            record.details = Int32(table.count)
            table.append(ViewDetails())
        }
        let own = record.margins(stated: table[Int(record.details)].margins, on: device, unit: unit)
        table[Int(record.details)].margins = LayoutInsets(
            top: own.top * gaps.vertical, left: own.left * gaps.horizontal,
            bottom: own.bottom * gaps.vertical,
            right: own.right * gaps.horizontal)
        record.flags.subtract(.systemMargins)
    }

    /// Most views' margins move no frame, and they need no details of their own.
    private static func viewsWhoseMarginsMatter(in scene: LayoutScene) -> [Bool] {
        var marks = [Bool](repeating: false, count: scene.records.count)
        for constraint in scene.constraintRecords {
            for anchor in [constraint.first, constraint.second ?? constraint.first]
            where anchor.guide == .margins {
                marks[Int(anchor.view)] = true
            }
        }
        for (view, record) in Array(zip(scene.records.indices, scene.records))
            + scene.variants.map({ (Int($0.view), $0.record) })
        {
            if record.kind == .stack { marks[view] = true }
            if record.flags.contains(.preservesSuperviewMargins), view > 0 {
                marks[Int(record.parent)] = true
            }
        }
        return marks
    }
}

extension Double {
    fileprivate mutating func scale(by factor: Double) { self *= factor }
}
