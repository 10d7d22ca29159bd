#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// What one call does to a hierarchy. Each kind follows the policy of the same name in `LayoutScaling`.
@MainActor
struct ScalingRule {
    enum Kind {
        /// One factor for the fonts of labels and buttons, and for the constraints below the root.
        case classic
        /// One factor for all that UIKit has a setting for.
        case uniform
        /// A factor for each part. Padding inside controls and row heights stay.
        case factors
        /// A factor for each part, and all that UIKit has a setting for follows one of them.
        case design
    }

    let kind: Kind
    let factors: ScaleFactors
    let floors: ScalingFloors

    var unscaledViews: Set<String> = []
    var unscaledConstraints: Set<String> = []
    var design: ScalingPlan.Design?

    /// Whether the call is made at every layout, and so must leave alone what the app's own layout code sets.
    var isStanding: Bool { kind == .design }

    /// Why the rule cannot be applied, if a factor is out of range.
    var objection: String? {
        switch kind {
        case .classic, .uniform:
            (0.001...1000).contains(factors.sizes)
                ? nil : "the factor is \(factors.sizes). Use one from 0.001 to 1000"
        case .factors, .design:
            factors.isInRange ? nil : "the factors are \(factors). Use factors from 0.01 to 100"
        }
    }

    func excludes(_ view: UIView) -> Bool {
        view.isExcludedFromScaling
            || [view.accessibilityIdentifier, view.restorationIdentifier].contains {
                $0.map(unscaledViews.contains) == true
            }
    }

    /// What a constraint's constant becomes.
    func constant(_ designed: CGFloat, of constraint: NSLayoutConstraint) -> CGFloat {
        if constraint.isExcludedFromScaling || constraint.identifier.map(unscaledConstraints.contains) == true
        {
            return designed
        }
        if let axis = constraint.gapAxis { return designed * factors.gaps(along: axis) }
        let factor = factors.length(isWidth: constraint.firstAttribute == .width)
        guard constraint.secondItem == nil else { return designed * CGFloat(factor) }
        if let view = constraint.sizedView {
            let isRigid = kind == .factors && view.isSystemControl && constraint.firstAttribute == .height
            if isRigid || excludes(view) { return designed }
        }
        let isTappable = constraint.sizedView.map(isTarget) == true
        return CGFloat(floors.length(Double(designed), times: factor, isTappable: isTappable))
    }

    /// Whether the scene was checked with a view inside it that has a class of its own.
    func covers(_ view: UIView) -> Bool {
        guard let design, !design.covers.isEmpty else { return false }
        return design.covers(view.sceneNames, isController: view.next is UIViewController)
    }

    /// Whether a view's fixed lengths are those of a tap target.
    func isTarget(_ view: UIView) -> Bool {
        view.isTappable
            || floors.targets == .controlsAndHolders && view.authoredDescendants.contains(where: \.isTappable)
    }
}

extension ScalingRule {
    /// What a scene's plan does in a window.
    init(_ plan: ScalingPlan, in window: ScalingWindow) {
        self.init(
            kind: plan.design == nil ? .factors : .design, factors: plan.factors(for: window),
            floors: plan.activeFloors, unscaledViews: plan.unscaledViews,
            unscaledConstraints: plan.unscaledConstraints, design: plan.design)
    }
}

extension ScaleFactors {
    func gaps(along axis: NSLayoutConstraint.Axis) -> CGFloat {
        CGFloat(axis == .horizontal ? horizontalGaps : verticalGaps)
    }
}
