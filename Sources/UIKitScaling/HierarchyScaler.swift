#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// Applies a rule to a view and all that is in it. What the rule does not scale goes back to its design
/// value, so that the last call decides.
@MainActor
struct HierarchyScaler {
    let root: UIView
    /// Nil for a view that an app's plan does not know, and that may still hold some which it does.
    let rule: ScalingRule?
    /// Whether it stops at the views of other scenes, as a plan does.
    var staysInScene = false
    /// The rule that takes over at a view, if there is one.
    var innerRule: (UIView) -> ScalingRule? = { _ in nil }

    func run() {
        if let objection = rule?.objection {
            let message = "[UIKitScaling] Nothing was scaled, since \(objection).\n"
            try? FileHandle.standardError.write(contentsOf: Data(message.utf8))
            return
        }
        // Each view's rule, unless the walk ends there or no plan knows it.
        var rules: [UIView: ScalingRule] = [:]
        rules[root] = rule
        let views = UIView.walk(from: [root]) { view in
            if view !== root {
                let outer = view.superview.flatMap { rules[$0] }
                let isCovered = outer?.covers(view) == true
                guard isCovered || !staysInScene || !view.startsScene else { return [] }
                rules[view] = isCovered ? outer : innerRule(view) ?? outer
            }
            return view.isSealed ? [] : view.authoredSubviews
        }
        let sealedOff = Set(UIView.walk(from: views.filter(\.isSealed).flatMap(\.subviews)) { $0.subviews })
        // A superview's new size moves its subviews, so every frame is read before any is set.
        let frames = views.map { $0 === root ? nil : HandPlacedFrame($0) }
        for (view, frame) in zip(views, frames) {
            if let own = rules[view] {
                for constraint in view.constraints
                where constraint.isAuthored && sealedOff.isDisjoint(with: constraint.itemViews) {
                    scale(constraint, heldBy: view, by: own)
                }
                ViewScaler(view, rule: own).scale()
            }
            if let outer = view.superview.flatMap({ rules[$0] }) {
                frame?.scale(with: ViewScaler(view, rule: outer))
            }
        }
    }

    private func scale(_ constraint: NSLayoutConstraint, heldBy view: UIView, by rule: ScalingRule) {
        let isPassedOver = view === root && rule.kind == .classic
        // An outer view's call may have scaled what this one passes over.
        if isPassedOver, Ledger.shared[constraint].scaledFrom !== root { return }
        PropertyScaler(object: constraint, isStanding: rule.isStanding).scale(
            \.constant, of: constraint, "constant"
        ) {
            isPassedOver ? $0 : rule.constant($0, of: constraint)
        }
        Ledger.shared[constraint].scaledFrom = root
    }
}
