import LayoutModel

/// The inputs of a layout that a policy can multiply.
public struct ScaledInputs: OptionSet, Hashable, Sendable {
    /// The bits.
    public let rawValue: UInt32

    /// Creates a set from its bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The constants of constraints that a view below the root owns.
    public static let innerConstants: ScaledInputs = ScaledInputs(rawValue: 1 << 0)
    /// The constants of constraints that the root owns.
    public static let rootConstants: ScaledInputs = ScaledInputs(rawValue: 1 << 1)
    /// The fonts of labels and buttons.
    public static let labelFonts: ScaledInputs = ScaledInputs(rawValue: 1 << 2)
    /// The fonts of text fields and text views.
    public static let fieldFonts: ScaledInputs = ScaledInputs(rawValue: 1 << 3)
    /// Stack spacing, layout margins, content insets, intrinsic sizes, fixed frames and row heights.
    public static let metrics: ScaledInputs = ScaledInputs(rawValue: 1 << 4)
    /// Everything that can scale. Safe areas and system controls never do.
    public static let all: ScaledInputs = [
        .innerConstants, .rootConstants, .labelFonts, .fieldFonts, .metrics,
    ]
}

/// How a design drawn for one screen is scaled to another: a factor, and the inputs that it multiplies.
public struct ScalingPolicy: Sendable {
    /// The name for reports.
    public var name: String
    /// What the factor multiplies.
    public var inputs: ScaledInputs
    /// No font is scaled below this size, in points. One designed smaller keeps its size.
    public var minimumFontSize: Double = 0
    /// No fixed width or height is scaled below this length, in points. One designed thinner keeps its length.
    public var minimumLength: Double = 0
    /// The ids of views whose content, frame, margins and own size constraints keep their true size.
    public var unscaledViews: Set<String> = []
    /// The ids or rules of constraints whose constants keep their true size.
    public var unscaledConstraints: Set<String> = []

    private var formula: @Sendable (_ screen: Device, _ baseline: Device) -> Double
    /// The extra multipliers for small screens.
    package var small = SmallScreens()

    /// Creates a policy of your own. The factor must lie between 1e-6 and 1000.
    public init(
        name: String, inputs: ScaledInputs = .all,
        factor: @escaping @Sendable (_ screen: Device, _ baseline: Device) -> Double
    ) {
        self.name = name
        self.inputs = inputs
        self.formula = factor
    }

    /// An app that does not scale.
    public static let none: ScalingPolicy = ScalingPolicy(name: "none", inputs: []) { _, _ in 1 }

    /// The well-known recursive `view.scale()`: by the ratio of widths, at most 1. It passes over the
    /// constraints that the root owns, and scales only the fonts of labels and buttons.
    ///
    /// - Parameters:
    ///   - kFor5: Multiplies the factor on screens up to 320 wide.
    ///   - kFor8: Otherwise multiplies it on screens up to 375 x 667.
    public static func classic(kFor5: Double? = nil, kFor8: Double? = nil) -> ScalingPolicy {
        var policy = ScalingPolicy(name: "classic", inputs: [.innerConstants, .labelFonts]) {
            min($0.size.width / $1.size.width, 1)
        }
        policy.small = SmallScreens(kFor5: kFor5, kFor8: kFor8, turnsWithScreen: true)
        return policy
    }

    /// The same design on every screen: everything by the ratio of short sides, at most `maxFactor`.
    /// `kFor5` and `kFor8` are as in `classic`, but go by the short and the long side.
    public static func uniform(maxFactor: Double = 1, kFor5: Double? = nil, kFor8: Double? = nil)
        -> ScalingPolicy
    {
        var policy = ScalingPolicy(name: "uniform") { min($0.shortSide / $1.shortSide, maxFactor) }
        policy.small = SmallScreens(kFor5: kFor5, kFor8: kFor8)
        return policy
    }

    /// The same policy with exactly this factor on every screen.
    public func fixed(at factor: Double) -> ScalingPolicy {
        var policy = self
        policy.formula = { _, _ in factor }
        (policy.small.kFor5, policy.small.kFor8) = (nil, nil)
        return policy
    }

    /// The factor for a screen.
    public func factor(for screen: Device, baseline: Device) -> Double {
        formula(screen, baseline) * small.multiplier(for: screen)
    }
}

/// The extra multipliers of the classic recipe, and the screens that take them.
package struct SmallScreens: Sendable {
    package var kFor5: Double?
    package var kFor8: Double?
    /// Whether the tests go by width and height, and not by the short and the long side.
    var turnsWithScreen = false

    package func takesKFor5(_ screen: Device) -> Bool { size(of: screen).width <= 320 }

    package func takesKFor8(_ screen: Device) -> Bool {
        size(of: screen).width <= 375 && size(of: screen).height <= 667
    }

    func multiplier(for screen: Device) -> Double {
        if let kFor5, takesKFor5(screen) { return kFor5 }
        if let kFor8, takesKFor8(screen) { return kFor8 }
        return 1
    }

    private func size(of screen: Device) -> LayoutSize {
        turnsWithScreen ? screen.size : LayoutSize(width: screen.shortSide, height: screen.longSide)
    }
}
