#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

extension ViewScaler {
    /// Scales the view's own margins. For a controller's view, those take the place of the system's least ones.
    func scaleMargins() {
        // Even to read them asks for a layout, so a standing call does that only after a change.
        let last = Ledger.shared[view].margins
        guard last?.factors != factors || last?.shown != view.directionalLayoutMargins else { return }
        defer {
            Ledger.shared[view].margins = rule.isStanding ? (view.directionalLayoutMargins, factors) : nil
        }
        let (across, down) = (factors.gaps(along: .horizontal), factors.gaps(along: .vertical))
        let isScaled = across != 1 || down != 1
        let controller = view.next as? UIViewController
        let isSystemsNow = controller?.viewRespectsSystemMinimumLayoutMargins == true
        guard isScaled || !isSystemsNow else { return }
        let isSystemsByDesign = isSystemsNow || Ledger.shared[view].replacesSystemMargins
        let least = isSystemsByDesign ? controller?.leastSideMargins ?? .zero : .zero

        func side(_ length: CGFloat, _ property: String, least: CGFloat) -> CGFloat {
            // What the system adds is no part of the design, and differs from screen to screen.
            properties.scaled(isSystemsNow && length <= least ? 0 : length, property) {
                (isScaled && isSystemsByDesign ? max($0, least) : $0) * across
            }
        }
        let own = view.ownMargins
        let margins = NSDirectionalEdgeInsets(
            top: properties.scaled(own.top, "margins.top") { $0 * down },
            leading: side(own.leading, "margins.leading", least: least.leading),
            bottom: properties.scaled(own.bottom, "margins.bottom") { $0 * down },
            trailing: side(own.trailing, "margins.trailing", least: least.trailing))
        guard margins != own else { return }
        if isSystemsByDesign {
            controller?.viewRespectsSystemMinimumLayoutMargins = !isScaled
            Ledger.shared[view].replacesSystemMargins = isScaled
        }
        view.directionalLayoutMargins = margins
    }
}

extension UIView {
    /// Margins read back with the safe area and the superview's in them, so those are switched off to read.
    fileprivate var ownMargins: NSDirectionalEdgeInsets {
        let settings = (insetsLayoutMarginsFromSafeArea, preservesSuperviewLayoutMargins)
        (insetsLayoutMarginsFromSafeArea, preservesSuperviewLayoutMargins) = (false, false)
        defer { (insetsLayoutMarginsFromSafeArea, preservesSuperviewLayoutMargins) = settings }
        return directionalLayoutMargins
    }
}

extension UIViewController {
    /// The system's least margins. If it has none before the view is in a window, those of the window's width.
    fileprivate var leastSideMargins: NSDirectionalEdgeInsets {
        guard systemMinimumLayoutMargins == .zero, view.window == nil else {
            return systemMinimumLayoutMargins
        }
        let side: CGFloat = WindowGeometry(around: view).size.width >= 414 ? 20 : 16
        return NSDirectionalEdgeInsets(top: 0, leading: side, bottom: 0, trailing: side)
    }
}
