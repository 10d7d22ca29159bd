import LayoutChecks
import LayoutModel
import LayoutScaling
import ScalingFactors

/// The gentlest scaling with which one scene passes on each screen.
public struct ScenePlan: Sendable {
    /// What a scene needs.
    public enum Verdict: String, CaseIterable, Sendable {
        /// It passes as it is.
        case fine
        /// It passes under the plan.
        case scaled
        /// Scaling cannot cure it, so its constraints must change.
        case byHand = "by-hand"
    }

    /// The plan for one screen.
    public struct Screen: Sendable {
        /// The screen.
        public let device: Device
        /// What the scene is scaled by there.
        public internal(set) var factors: ScaleFactors = .unscaled
        /// What fails there without scaling.
        public internal(set) var failures: [Finding] = []
    }

    /// The scene as designed.
    public let scene: LayoutScene
    /// What it needs.
    public let verdict: Verdict
    /// Every screen that was checked, in the order given. Only a scene that is `scaled` has any factors.
    public internal(set) var screens: [Screen]
    /// For `byHand`: why scaling does not do.
    public let reason: String?
    /// The floors and exclusions that the factors were checked with.
    let limits: ScalingPlan

    /// The plan for `view.scale(plan:)` in an app, and for `ScalingPolicy.plan(_:)`.
    public var scalingPlan: ScalingPlan {
        var plan = limits
        plan.screens = screens.map { ScalingPlan.Screen($0.device, factors: $0.factors) }
        return plan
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
    /// on its own, then sizes, then fonts.
    ///
    /// - Throws: A `LayoutError` if a screen is out of range, or the solver fails.
    public func plan(
        on devices: [Device] = Device.phones, floors: ScalingFloors = ScalingFloors(),
        options: VerificationOptions = VerificationOptions()
    ) throws(LayoutError) -> ScenePlan {
        try Planner(SceneSource(self), options: options, limits: ScalingPlan(screens: [], floors: floors))
            .plan(
                on: devices)
    }
}
