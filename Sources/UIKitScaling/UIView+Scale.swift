#if os(iOS)
    import UIKit
#else
    import SimulatedUIKit
#endif

extension UIView {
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
    public func scale(kFor5: CGFloat? = nil, kFor8: CGFloat? = nil, baseline: ScalingBaseline = .iPhone13) {
        let screen = UIScreen.main.bounds.size
        let factor = min(screen.width / baseline.width, 1) * screen.extraFactor(kFor5: kFor5, kFor8: kFor8)
        HierarchyScaler(root: self, factor: factor, isUniform: false).run()
    }

    /// Gives every screen the same design. Call it at the end of `viewDidLoad`.
    ///
    /// The factor is the screen's short side over the baseline's, at most `maxFactor`. It multiplies every
    /// constant and font, and stack spacing, margins, insets, images and frames set by hand.
    /// A second call does not compound. `kFor5` and `kFor8` are as in `scale`, but go by the short and the
    /// long side.
    public func scaleUniformly(
        maxFactor: CGFloat = 1, kFor5: CGFloat? = nil, kFor8: CGFloat? = nil,
        baseline: ScalingBaseline = .iPhone13
    ) {
        let size = UIScreen.main.bounds.size
        let screen = CGSize(width: min(size.width, size.height), height: max(size.width, size.height))
        let ratio = min(screen.width / min(baseline.width, baseline.height), maxFactor)
        let factor = ratio * screen.extraFactor(kFor5: kFor5, kFor8: kFor8)
        HierarchyScaler(root: self, factor: factor, isUniform: true).run()
    }
}

extension CGSize {
    fileprivate func extraFactor(kFor5: CGFloat?, kFor8: CGFloat?) -> CGFloat {
        if let kFor5, width <= 320 { return kFor5 }
        if let kFor8, width <= 375, height <= 667 { return kFor8 }
        return 1
    }
}
