import LayoutModel
import ScalingFactors

/// How a design drawn for one screen is scaled to another: a factor and the inputs that it multiplies, or a
/// plan with a factor for each part.
public struct ScalingPolicy: Sendable {
    /// The name for reports.
    public var name: String
    /// What the factor multiplies.
    package var inputs: ScaledInputs
    /// The least sizes that scaling leaves. Only a plan has any unless you set them.
    public var floors: ScalingFloors = .zero
    /// No font is scaled below this size, in points. One designed smaller keeps its size.
    public var minimumFontSize: Double {
        get { floors.fontSize }
        set { floors.fontSize = newValue }
    }
    /// No fixed width or height is scaled below this length, in points. One designed thinner keeps its length.
    public var minimumLength: Double {
        get { floors.hairline }
        set { floors.hairline = newValue }
    }
    /// The ids of views whose content, frame, margins and own size constraints keep their true size.
    public var unscaledViews: Set<String> = []
    /// The ids or rules of constraints whose constants keep their true size.
    public var unscaledConstraints: Set<String> = []
    /// Gives the scaled value of each of `inputs`, in place of its value times the factor. Floors and exclusions
    /// still hold, and drift expects what this returns. A plan does not use it.
    package var transform: (@Sendable (ScalingInput) -> Double)?

    private var formula: @Sendable (_ screen: Device, _ baseline: Device) -> Double
    /// The extra multipliers for small screens.
    package var small = SmallScreens()
    /// A factor for each part, in place of the formula.
    package private(set) var plan: ScalingPlan?
    /// What that plan does not get to in the app.
    package var reach = PlanReach()
    /// Whether it sets out to zoom the whole design, whatever its inputs reach.
    private var aimsAtEverything = false

    /// The inputs that drift expects to follow the factor.
    var zoomedInputs: ScaledInputs { aimsAtEverything ? .all : inputs }

    /// Whether its zoomed design is the whole design, with no floor and no exclusion of the policy's own.
    package var zoomsPlainly: Bool {
        zoomedInputs == .all && floors == Self.none.floors && unscaledViews.isEmpty
            && unscaledConstraints.isEmpty && transform == nil
    }

    /// Whether it changes nothing on any screen, as `none`.
    package var isNone: Bool { name == Self.none.name && inputs.isEmpty }

    /// Creates a policy of your own. The factor must lie between 1e-6 and 1000. Drift expects only
    /// `inputs` to follow it. A `transform` scales each input in its own way.
    ///
    ///     ScalingPolicy(name: "fonts by half", factor: { $0.size.width / $1.size.width }) { input in
    ///         input.kind == .font ? (input.value + input.scaled) / 2 : input.scaled
    ///     }
    public init(
        name: String, inputs: ScaledInputs = .all,
        factor: @escaping @Sendable (_ screen: Device, _ baseline: Device) -> Double,
        transform: (@Sendable (ScalingInput) -> Double)? = nil
    ) {
        self.name = name
        self.inputs = inputs
        self.formula = factor
        self.transform = transform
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
        policy.aimsAtEverything = true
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

    /// What `view.scale(plan:)` does in an app. Under a plan, drift is no finding.
    public static func plan(_ plan: ScalingPlan) -> ScalingPolicy {
        var policy = ScalingPolicy(name: "plan") { _, _ in 1 }
        (policy.plan, policy.floors) = (plan, plan.floors)
        (policy.unscaledViews, policy.unscaledConstraints) = (plan.unscaledViews, plan.unscaledConstraints)
        return policy
    }

    /// The same, as far as it gets in one app.
    package static func plan(_ plan: ScalingPlan, reaching reach: PlanReach) -> ScalingPolicy {
        var policy = Self.plan(plan)
        policy.reach = reach
        return policy
    }

    /// What `view.scale(factors:)` does in an app: the same factors on every screen.
    package static func factors(_ factors: ScaleFactors, floors: ScalingFloors = ScalingFloors())
        -> ScalingPolicy
    {
        plan(ScalingPlan(everywhere: factors, floors: floors))
    }

    /// The same policy with exactly this factor on every screen.
    package func fixed(at factor: Double) -> ScalingPolicy {
        var policy = self
        policy.formula = { _, _ in factor }
        if plan != nil { policy.plan = ScalingPlan(everywhere: ScaleFactors(all: factor), floors: floors) }
        (policy.small.kFor5, policy.small.kFor8) = (nil, nil)
        return policy
    }

    /// Whether it scales a scene alike for two screens.
    package func scales(_ scene: LayoutScene, alikeOn one: Device, and other: Device) -> Bool {
        guard let plan else {
            return transform == nil
                && factor(for: one, baseline: scene.scalingBaseline(for: one))
                    == factor(for: other, baseline: scene.scalingBaseline(for: other))
        }
        return ([plan] + reach.inner.values).allSatisfy { $0.factors(on: one) == $0.factors(on: other) }
            && one.margin == other.margin && one.sizeClasses == other.sizeClasses
    }

    /// The factor for a screen. Under a plan it is 1, and the scaled scene has `factors`.
    package func factor(for screen: Device, baseline: Device) -> Double {
        formula(screen, baseline) * small.multiplier(for: screen)
    }
}
