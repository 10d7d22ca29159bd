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
    let rule: ScalingRule

    func run() {
        if let objection = rule.objection {
            let message = "[UIKitScaling] Nothing was scaled, since \(objection).\n"
            try? FileHandle.standardError.write(contentsOf: Data(message.utf8))
            return
        }
        let views = Self.walk(from: [root]) { $0.isSealed ? [] : $0.authoredSubviews }
        let sealedOff = Set(Self.walk(from: views.filter(\.isSealed).flatMap(\.subviews)) { $0.subviews })
        // A superview's new size moves its subviews, so every frame is read before any is set.
        let frames = views.map { $0 === root ? nil : HandPlacedFrame($0) }
        for (view, frame) in zip(views, frames) {
            for constraint in view.constraints
            where constraint.isAuthored && sealedOff.isDisjoint(with: constraint.itemViews) {
                scale(constraint, heldBy: view)
            }
            let scaler = ViewScaler(view, rule: rule)
            scaler.scaleFonts()
            scaler.scaleMetrics()
            frame?.scale(with: scaler)
        }
    }

    private func scale(_ constraint: NSLayoutConstraint, heldBy view: UIView) {
        let isPassedOver = view === root && rule.kind == .classic
        // An outer view's call may have scaled what this one passes over.
        if isPassedOver, Ledger.shared[constraint].scaledFrom !== root { return }
        PropertyScaler(object: constraint).scale(\.constant, of: constraint, "constant") {
            isPassedOver ? $0 : rule.constant($0, of: constraint)
        }
        Ledger.shared[constraint].scaledFrom = root
    }

    /// The views and their descendants, parents first.
    private static func walk(from tops: [UIView], children: (UIView) -> [UIView]) -> [UIView] {
        var (views, pending) = ([UIView](), tops)
        while let view = pending.popLast() {
            views.append(view)
            pending += children(view)
        }
        return views
    }
}
