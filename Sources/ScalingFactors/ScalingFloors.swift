/// The least sizes that scaling leaves, in points. A floor never enlarges: what was designed below it keeps
/// its size.
public struct ScalingFloors: Hashable, Sendable {
    /// The least font size.
    public var fontSize: Double
    /// The least fixed width or height of any view.
    public var hairline: Double
    /// The least fixed width or height of a button, a text field or another control that a finger must hit.
    public var tapTarget: Double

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
        return max(designed * factor, min(designed, isTappable ? max(tapTarget, hairline) : hairline))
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
