#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

extension UIView {
    /// Scales the view and its scene as `pantograph check --plan` verified. It stops at another controller's view, at
    /// the cells of a list, and at any view that has been given a plan of its own.
    ///
    /// Call it with one scene's plan at the end of `viewDidLoad`. Call it with a whole app's plan in a base controller's
    /// `viewWillLayoutSubviews` and a base cell's `layoutSubviews`: it then follows new views, new fonts and rotation.
    ///
    /// These follow what UIKit is expected to do, and are untested on iOS: finding the key window; the runtime
    /// attribute; leaving the insides of web views and maps, and a cell's built-in labels, alone; and a side margin of
    /// 16 pt, or 20 from a width of 414, before the view has a window. A scaled image is a bitmap, and may lose its
    /// Dark Mode variant or its tint. A Dynamic Type font may return to its full size when the reader changes that
    /// setting, and its floor applies to the size that is shown. A frame that is set in `layoutSubviews` is not scaled.
    ///
    /// The plan chooses factors by the size and the top safe area inset of the view's window. Before the view
    /// has one, the foreground scene's key window decides, or else the screen. A second call does not
    /// compound, and the last call decides.
    public func scale(plan: ScalingPlan) {
        let (window, changes) = (WindowGeometry(around: self).scalingWindow, Ledger.shared.changeCount)
        func rule(for view: UIView) -> ScalingRule? {
            plan.scene(knownAs: view.sceneNames).map { ScalingRule($0, in: window) }
        }
        let hosts = sequence(first: self, next: \.superview).dropFirst().lazy.compactMap {
            Ledger.shared[$0].ownRule
        }
        let own =
            plan.scenes.isEmpty
            ? ScalingRule(plan, in: window) : hosts.first { $0.covers(self) } ?? rule(for: self)
        Ledger.shared[self].ownRule = own
        HierarchyScaler(root: self, rule: own, staysInScene: true) {
            plan.scenes.isEmpty ? nil : rule(for: $0)
        }.run()
        guard let own, own.isStanding, isSystemPlaced else { return }
        RowScaler(cell: self, rule: own).scaleList()
        // A cell that sizes itself was measured before its first layout.
        if Ledger.shared.changeCount != changes { invalidateIntrinsicContentSize() }
    }

    /// The height for this cell's row under an app's plan, for a table that gives each row its own, as a static one does.
    public func scaledHeight(_ designed: CGFloat, plan: ScalingPlan) -> CGFloat {
        guard let own = plan.scene(knownAs: sceneNames) else { return designed }
        let rule = ScalingRule(own, in: WindowGeometry(around: self).scalingWindow)
        return RowScaler(cell: self, rule: rule).scaled(designed, drawn: own.design?.rootHeight) ?? designed
    }

    /// Scales gaps, sizes and fonts, each by its own factor, on whatever screen. `.unscaled` goes back to the
    /// design.
    ///
    /// Padding inside controls, row heights and system symbols keep their size. If a factor is not between
    /// 0.01 and 100, nothing is scaled, and standard error says so.
    public func scale(factors: ScaleFactors, floors: ScalingFloors = ScalingFloors()) {
        apply(ScalingRule(kind: .factors, factors: factors, floors: floors))
    }

    /// Shrinks a design to a narrower screen, as the well-known recursive recipe does. Call it at the end of
    /// `viewDidLoad`.
    ///
    /// The factor is the screen's width over the baseline's, at most 1. It multiplies the fonts of labels
    /// and buttons, and the constants of constraints, but not of those that this view itself holds.
    /// A second call does not compound: it scales only what has been added or set since.
    ///
    /// - Parameters:
    ///   - kFor5: Multiplies the factor on screens up to 320 wide.
    ///   - kFor8: Otherwise multiplies it on screens up to 375 x 667.
    ///   - baseline: The screen that the design was drawn for.
    ///   - floors: Where fonts, and width and height constraints, stop shrinking.
    public func scale(
        kFor5: CGFloat? = nil, kFor8: CGFloat? = nil, baseline: ScalingBaseline = .iPhone13,
        floors: ScalingFloors? = nil
    ) {
        let screen = UIScreen.main.bounds.size
        let factor = min(screen.width / baseline.width, 1) * screen.extraFactor(kFor5: kFor5, kFor8: kFor8)
        apply(
            ScalingRule(kind: .classic, factors: ScaleFactors(all: Double(factor)), floors: floors ?? .zero))
    }

    /// Gives every screen the same design. Call it at the end of `viewDidLoad`.
    ///
    /// The factor is the window's short side over the baseline's, at most `maxFactor`. It multiplies every
    /// constant and font, and stack spacing, margins, insets, images and frames set by hand.
    /// A second call does not compound. `kFor5` and `kFor8` are as in `scale`, but go by the short and the
    /// long side. Fonts, and width and height constraints, stop at `floors`.
    public func scaleUniformly(
        maxFactor: CGFloat = 1, kFor5: CGFloat? = nil, kFor8: CGFloat? = nil,
        baseline: ScalingBaseline = .iPhone13, floors: ScalingFloors? = nil
    ) {
        let size = WindowGeometry(around: self).size
        let upright = CGSize(width: min(size.width, size.height), height: max(size.width, size.height))
        let ratio = min(upright.width / min(baseline.width, baseline.height), maxFactor)
        let factor = ratio * upright.extraFactor(kFor5: kFor5, kFor8: kFor8)
        apply(
            ScalingRule(kind: .uniform, factors: ScaleFactors(all: Double(factor)), floors: floors ?? .zero))
    }

    private func apply(_ rule: ScalingRule) { HierarchyScaler(root: self, rule: rule).run() }
}

extension CGSize {
    fileprivate func extraFactor(kFor5: CGFloat?, kFor8: CGFloat?) -> CGFloat {
        if let kFor5, width <= 320 { return kFor5 }
        if let kFor8, width <= 375, height <= 667 { return kFor8 }
        return 1
    }
}
