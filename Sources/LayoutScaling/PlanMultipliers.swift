import LayoutModel
import ScalingFactors

/// A factor for each part of a scene, exactly as far as `UIKitScaling` can apply it in a running app.
///
/// A plan that only makes room leaves the root's size to its host. So it does the padding inside controls, row
/// heights, and content sizes other than an image's. One that keeps the design scales those too.
struct PlanMultipliers: Multipliers {
    /// What one plan does on the screen.
    private struct Rule {
        let factors: ScaleFactors
        let floors: ScalingFloors
        let design: ScalingPlan.Design?

        init(_ plan: ScalingPlan, on screen: Device) {
            (factors, floors, design) = (plan.factors(on: screen), plan.activeFloors, plan.design)
        }

        /// The factor for what only a design scales.
        var zoom: Double { design == nil ? 1 : factors.sizes }
    }

    private let design: LayoutScene
    private let reach: PlanReach
    /// The screen, whose system margin is scaled like any other.
    private let screen: Device
    /// The scene's own rule, and then those of its inner plans.
    private var rules: [Rule]
    /// By view, the place of its rule. It is empty if there is only one.
    private var ruleIndices: [Int] = []
    private let usesMargins: [Bool]
    private var holdsControl: [Bool] = []

    init(_ plan: ScalingPlan, reach: PlanReach, for design: LayoutScene, on screen: Device) {
        (self.design, self.reach, self.screen) = (design, reach, screen)
        rules = [Rule(plan, on: screen)]
        usesMargins = Self.viewsWhoseMarginsMatter(in: design)
        if !reach.inner.isEmpty {
            ruleIndices = [0]
            for view in design.records.indices.dropFirst() {
                let inner = reach.inner[design.identifiers[view]]
                ruleIndices.append(inner == nil ? ruleIndices[Int(design.records[view].parent)] : rules.count)
                if let inner { rules.append(Rule(inner, on: screen)) }
            }
        }
        guard rules.contains(where: { $0.floors.targets == .controlsAndHolders }) else { return }
        holdsControl = design.records.map(\.kind.isTappable)
        for view in holdsControl.indices.dropFirst().reversed() where holdsControl[view] {
            holdsControl[Int(design.records[view].parent)] = true
        }
    }

    var zoom: Double? { nil }
    var unit: Double { 1 }
    var floorsFrames: Bool { true }
    var factors: [ScaleFactors] { rules.map(\.factors) }

    private func rule(of view: Int) -> Rule { rules[ruleIndices.isEmpty ? 0 : ruleIndices[view]] }

    func floors(of view: Int, under stated: ScalingFloors) -> ScalingFloors {
        var floors = stated
        floors.targets = rule(of: view).floors.targets
        return floors
    }

    func isTarget(_ view: Int, of kind: ViewKind) -> Bool {
        kind.isTappable || rule(of: view).floors.targets == .controlsAndHolders && holdsControl[view]
    }

    /// Writes out the margins that UIKit would give each view on this screen, so that they scale as stated ones do.
    func prepare(_ scene: inout LayoutScene) {
        let own = rules[0]
        scene.factors = own.factors
        let scalesMargins = rules.contains { $0.factors.horizontalGaps != 1 || $0.factors.verticalGaps != 1 }
        guard scalesMargins || rules.contains(where: { $0.zoom != 1 }) else { return }
        scene.changeRecords { [unit = scene.metricScale] view, record, table in
            if record.details >= 0, record.kind.showsText {
                let padding = SceneLength(
                    role: .padding, value: 1, axis: nil, view: view, kind: record.kind, flags: record.flags)
                table[Int(record.details)].paddingScale = multiplier(of: padding) / own.zoom
            }
            guard usesMargins[view], !record.kind.isSystemControl,
                record.flags.isDisjoint(with: [.unscaled, .systemPlaced])
            else { return }
            let index = record.requireDetails(in: &table)
            table[index].margins = record.margins(stated: table[index].margins, on: screen, unit: unit)
            record.flags.subtract(.systemMargins)
        }
        scene.metricScale *= own.zoom
        func scaled(_ length: Double) -> Double {
            own.floors.length(length, times: own.zoom, isTappable: isTarget(0, of: design.records[0].kind))
        }
        if own.design?.rootWidth != nil { scene.presentation.width = scene.presentation.width.map(scaled) }
        if own.design?.rootHeight != nil { scene.presentation.height = scene.presentation.height.map(scaled) }
    }

    func multiplier(of length: SceneLength) -> Double {
        guard !reach.misses(length, in: design) else { return 1 }
        // A constraint is its holder's, and a frame or a gap in a stack is the superview's.
        let holder =
            switch length.role {
            case .constant(_, let constraint): Int(constraint.owner)
            case .frameOrigin, .frameSize, .spacingAfter: Int(design.records[length.view].parent)
            default: length.view
            }
        let rule = rule(of: max(0, holder))
        let factors = rule.factors
        let gaps = length.axis == .horizontal ? factors.horizontalGaps : factors.verticalGaps
        let fixed = factors.length(isWidth: length.axis == .horizontal)
        switch length.role {
        case .constant(_, let constraint):
            guard constraint.first.attribute.isLength else { return gaps }
            let isRigid = constraint.second == nil && length.kind.isSystemControl && length.axis == .vertical
            return isRigid && rule.design == nil ? 1 : fixed
        case .intrinsicSize, .alignmentInset:
            return length.kind == .image && !length.flags.contains(.estimatedSize) ? factors.sizes : rule.zoom
        case .imageSize:
            guard rule.design != nil, length.kind == .button,
                let size = design[details: length.view].imageSize,
                min(size.width, size.height) > 0
            else { return factors.sizes }
            let side = min(size.width, size.height)
            return rule.floors.length(side, times: factors.sizes, isTappable: true) / side
        case .wrappingWidth, .frameSize: return fixed
        case .cornerRadius: return length.kind.isSystemControl ? 1 : factors.sizes
        case .frameOrigin, .spacing: return gaps
        // The gap after a view is its stack's to keep.
        case .spacingAfter(let stack): return stack.contains(.unscaled) ? 1 : gaps
        case .margin: return usesMargins[length.view] && !length.kind.isSystemControl ? gaps : 1
        case .font: return factors.fonts
        case .padding, .centeredSize, .borderWidth: return rule.zoom
        }
    }

    func design(of view: Int) -> ScalingPlan.Design? { rule(of: view).design }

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
