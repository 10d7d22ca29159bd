import LayoutChecks
import LayoutModel
import LayoutScaling
import ScalingFactors

/// How one scene is scaled on each screen: the gentlest way in which it passes, or the nearest to its design.
public struct ScenePlan: Sendable {
    /// What a scene needs.
    public enum Verdict: String, CaseIterable, Sendable {
        /// It passes as it is.
        case fine
        /// It passes under the plan, or keeps its design under it.
        case scaled
        /// Scaling cannot cure it, or cannot give it the app's size of text. Its constraints must change.
        case byHand = "by-hand"
    }

    /// The plan for one screen.
    public struct Screen: Sendable {
        /// The screen.
        public let device: Device
        /// What the scene is scaled by there.
        public internal(set) var factors: ScaleFactors = .unscaled
        /// What fails there without scaling. If the plan keeps the design, what still fails under it.
        public internal(set) var failures: [Finding] = []
        /// If the plan keeps the design: the largest distance of an edge from the zoomed design, in points.
        public internal(set) var deviation: Double?
        /// The floor or the view that causes a deviation of over a point.
        public internal(set) var cause: String?
    }

    /// The scene as designed.
    public let scene: LayoutScene
    /// What it needs.
    public let verdict: Verdict
    /// Every screen that was checked, in the order given.
    public internal(set) var screens: [Screen]
    /// For `byHand`: why scaling does not do.
    public let reason: String?
    /// The floors and exclusions that the factors were checked with.
    let limits: ScalingPlan

    /// The plan for `view.scale(plan:)` in an app, and for `ScalingPolicy.plan(_:)`.
    public var scalingPlan: ScalingPlan {
        var plan = limits
        plan.list(screens.map { ($0.device, $0.factors) })
        return plan
    }

    /// The screen that is furthest from the zoomed design, if the plan keeps that.
    package var furthest: Screen? {
        screens.filter { $0.deviation != nil }.max { $0.deviation ?? 0 < $1.deviation ?? 0 }
    }
}

extension ScalingPlan {
    /// Gives it the screens that were checked. A design's rule needs only its exceptions, and one for each size.
    package mutating func list(_ checked: [(device: Device, factors: ScaleFactors)]) {
        screens = []
        let listed =
            design == nil ? checked : checked.filter { $1 != factors(on: $0) }.uniqued(by: \.device.size)
        screens = listed.map { Screen($0, factors: $1) }
    }
}

extension ScalingPlan.Screen {
    package init(_ device: Device, factors: ScaleFactors) {
        self.init(
            width: device.size.width, height: device.size.height, top: device.safeArea.top, factors: factors)
    }
}

extension LayoutScene {
    /// Finds, for each screen, the least scaling that leaves no error and adds no finding: gaps first, each axis
    /// on its own, then widths, then sizes, then fonts.
    ///
    /// - Throws: A `LayoutError` if a screen is out of range, or the solver fails.
    public func plan(
        on devices: [Device] = Device.phones, floors: ScalingFloors = ScalingFloors(),
        options: VerificationOptions = VerificationOptions()
    ) throws(LayoutError) -> ScenePlan {
        try Planner(source(for: options), options: options, limits: ScalingPlan(floors: floors)).plan(
            on: devices)
    }

    /// Finds, for each screen, the scaling that comes nearest to the zoomed design and adds no error or warning.
    ///
    /// - Throws: A `LayoutError` if a screen is out of range, or the solver fails.
    public func planSameDesign(
        on devices: [Device] = Device.phones, floors: ScalingFloors = ScalingFloors(),
        options: VerificationOptions = VerificationOptions()
    ) throws(LayoutError) -> ScenePlan {
        let planner = try Planner(source(for: options), options: options, limits: ScalingPlan(floors: floors))
        let draft = try DesignDraft(planner, on: devices).planned(with: AppText())
        var text = AppText()
        _ = text.settle(among: [draft])
        return draft.result(with: text)
    }
}
