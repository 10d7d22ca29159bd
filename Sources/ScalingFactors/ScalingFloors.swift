/// The least sizes that scaling leaves, in points. A floor never enlarges: what was designed below it keeps
/// its size.
public struct ScalingFloors: Hashable, Sendable {
    /// The least font size.
    public var fontSize: Double
    /// The least fixed width or height of any view.
    public var hairline: Double
    /// The least fixed width or height of a button, a text field or another control that a finger must hit.
    public var tapTarget: Double
    /// Which lengths `tapTarget` holds.
    package var targets = Targets.controls

    /// The lengths that a finger depends on.
    package enum Targets: Hashable, Sendable {
        /// Those of controls that were designed at least so large. A smaller one was never easy to hit, and follows the design.
        case largeControls
        case controls
        /// Those of every control, and of the views around one, which may be what sizes it.
        case controlsAndHolders
    }

    /// Creates floors. The defaults keep text legible, hairlines visible and controls easy to tap.
    public init(fontSize: Double = 11, hairline: Double = 1, tapTarget: Double = 44) {
        self.fontSize = fontSize
        self.hairline = hairline
        self.tapTarget = tapTarget
    }

    /// Floors that stop nothing.
    package static var zero: ScalingFloors { ScalingFloors(fontSize: 0, hairline: 0, tapTarget: 0) }

    /// A fixed width or height, scaled.
    package func length(_ designed: Double, times factor: Double, isTappable: Bool) -> Double {
        guard designed > 0 else { return designed * factor }
        let isHeld = isTappable && (designed >= tapTarget || targets != .largeControls)
        return max(designed * factor, min(designed, isHeld ? max(tapTarget, hairline) : hairline))
    }

    /// What to add above and below a button's title, so that scaling leaves the button as easy to hit as it was.
    ///
    /// - Parameter padding: The sum of its top and bottom insets. Each pair is as designed, and then as scaled.
    package func extraPadding(font: (Double, Double), padding: (Double, Double)) -> Double {
        // No font's line is less than this much of its size, and a point covers the rounding.
        let line = 1.2
        let (designed, scaled) = (line * font.0 + padding.0, line * font.1 + padding.1)
        let least = length(designed + 1, times: 0, isTappable: true)
        return max(0, min(designed, least + 0.5) - scaled) / 2
    }

    /// A corner radius, scaled so that a circle stays one.
    package func radius(_ designed: Double, times factor: Double, isTappable: Bool) -> Double {
        length(2 * designed, times: factor, isTappable: isTappable) / 2
    }

    /// What to multiply a text's fonts by, given the smallest of them.
    package func fontFactor(_ factor: Double, smallest: Double) -> Double {
        max(factor, min(1, fontSize / smallest))
    }
}
