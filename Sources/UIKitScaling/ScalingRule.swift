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
    }

    let kind: Kind
    let factors: ScaleFactors
    let floors: ScalingFloors
    var unscaledViews: Set<String> = []
    var unscaledConstraints: Set<String> = []

    /// Why the rule cannot be applied, if a factor is out of range.
    var objection: String? {
        switch kind {
        case .classic, .uniform:
            (0.001...1000).contains(factors.sizes)
                ? nil : "the factor is \(factors.sizes). Use one from 0.001 to 1000"
        case .factors:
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
        guard constraint.secondItem == nil else { return designed * CGFloat(factors.sizes) }
        if let view = constraint.sizedView {
            let isRigid = kind == .factors && view.isSystemControl && constraint.firstAttribute == .height
            if isRigid || excludes(view) { return designed }
        }
        let isTappable = constraint.sizedView?.isTappable == true
        return CGFloat(floors.length(Double(designed), times: factors.sizes, isTappable: isTappable))
    }
}

extension ScaleFactors {
    func gaps(along axis: NSLayoutConstraint.Axis) -> CGFloat {
        CGFloat(axis == .horizontal ? horizontalGaps : verticalGaps)
    }
}
