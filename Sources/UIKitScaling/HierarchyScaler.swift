#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

/// One call of `scale` or `scaleUniformly`. What it does not scale goes back to its design value, so that
/// the last call decides.
@MainActor
struct HierarchyScaler {
    let root: UIView
    let factor: CGFloat
    let isUniform: Bool

    func run() {
        guard factor >= 0.001, factor <= 1000 else {
            let message =
                "[UIKitScaling] Nothing was scaled, since the factor is \(factor). Use one from 0.001 to 1000.\n"
            try? FileHandle.standardError.write(contentsOf: Data(message.utf8))
            return
        }
        let views = authoredViews()
        // A superview's new size moves its subviews, so every frame is read before any is set.
        let frames = views.map { $0 === root ? nil : HandPlacedFrame($0) }
        for (view, frame) in zip(views, frames) {
            let own = view.isExcludedFromScaling ? 1 : factor
            let uniform = PropertyScaler(object: view, factor: isUniform ? own : 1)
            scaleConstraints(heldBy: view)
            PropertyScaler(object: view, factor: own).scaleLabelFont(of: view)
            uniform.scaleFieldFont(of: view)
            uniform.scaleMetrics(of: view)
            frame?.scale(with: uniform)
        }
    }

    /// The root and the views in it, parents first, without those that UIKit makes for its own use.
    private func authoredViews() -> [UIView] {
        var (views, pending) = ([UIView](), [root])
        while let view = pending.popLast() {
            views.append(view)
            guard !view.hasFixedSize, !(view is UITextField), !(view is UITextView) else { continue }
            let parts = (view as? UIButton).map { [$0.titleLabel, $0.imageView] as [UIView?] } ?? []
            pending += view.subviews.filter { !parts.contains($0) && !Self.className(of: $0).hasPrefix("_") }
        }
        return views
    }

    private func scaleConstraints(heldBy view: UIView) {
        for constraint in view.constraints where Self.isAuthored(constraint) {
            let isPassedOver = view === root && !isUniform
            // An outer view's call may have scaled what this one passes over.
            if isPassedOver, Ledger.shared[constraint].scaledFrom !== root { continue }
            let sized = constraint.secondItem == nil ? constraint.firstItem as? UIView : nil
            let isKept =
                isPassedOver || constraint.isExcludedFromScaling || sized?.isExcludedFromScaling == true
            PropertyScaler(object: constraint, factor: isKept ? 1 : factor).scale(
                \.constant, of: constraint, "constant")
            Ledger.shared[constraint].scaledFrom = root
        }
    }

    /// False for the constraints that UIKit derives from content sizes, masks, stacks and guides.
    private static func isAuthored(_ constraint: NSLayoutConstraint) -> Bool {
        let classes = ["NSContentSize", "NSAutoresizingMask", "_"]
        let identifiers = ["UISV-", "UIView-", "UIViewSafeArea", "UIScrollView-", "_UI"]
        return !classes.contains(where: className(of: constraint).hasPrefix)
            && !identifiers.contains(where: (constraint.identifier ?? "").hasPrefix)
    }

    private static func className(of object: AnyObject) -> String { String(describing: type(of: object)) }
}

extension UIView {
    /// Whether it is a system control, which UIKit draws at one size.
    var hasFixedSize: Bool {
        self is UISwitch || self is UISlider || self is UISegmentedControl || self is UIProgressView
            || self is UIActivityIndicatorView || self is UIStepper || self is UIPageControl
            || self is UIDatePicker || self is UIPickerView || self is UISearchBar || self is UIToolbar
            || self is UINavigationBar
    }
}
