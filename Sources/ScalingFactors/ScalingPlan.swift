/// How a scene, or each scene of an app, is scaled on each screen. `pantograph plan --swift` writes these.
///
/// The same value decides what `pantograph check --plan` verifies and what `view.scale(plan:)` does in the app.
public struct ScalingPlan: Hashable, Sendable {
    /// A screen that the plan was checked on, as the window of a running app shows it. Lengths are in points.
    public struct Screen: Hashable, Sendable {
        /// The window's width.
        public var width: Double
        /// The window's height.
        public var height: Double
        /// The top inset of its safe area, which tells apart two phones of one size.
        public var top: Double
        /// What the scene is scaled by there.
        public var factors: ScaleFactors

        /// Describes a screen.
        public init(width: Double, height: Double, top: Double, factors: ScaleFactors = .unscaled) {
            self.width = width
            self.height = height
            self.top = top
            self.factors = factors
        }
    }

    /// Every screen that was checked, those that need nothing included. With a `design`, only the exceptions to it.
    public var screens: [Screen]
    /// The least sizes that the factors leave.
    public var floors: ScalingFloors
    /// The views that keep their true size. An app finds them by accessibility or restoration identifier.
    public var unscaledViews: Set<String>
    /// The identifiers of the constraints that keep their constants.
    public var unscaledConstraints: Set<String>

    /// The rule that keeps the same design on every phone, if the plan does that.
    public var design: Design?
    /// For the plan of a whole app: that of each scene, by its class, or by `#` and its reuse or restoration identifier.
    public private(set) var scenes: [String: ScalingPlan] = [:]

    /// Creates the plan of one scene.
    public init(
        design: Design? = nil, screens: [Screen] = [], floors: ScalingFloors = ScalingFloors(),
        unscaledViews: Set<String> = [], unscaledConstraints: Set<String> = []
    ) {
        (self.design, self.screens, self.floors) = (design, screens, floors)
        (self.unscaledViews, self.unscaledConstraints) = (unscaledViews, unscaledConstraints)
    }

    /// Creates the plan of a whole app, which finds each scene's own by its name. It scales no other view.
    public init(scenes: [String: ScalingPlan]) {
        self.init()
        self.scenes = scenes
    }

    /// The same factors on every screen, since no window is smaller than these two.
    package init(everywhere factors: ScaleFactors, floors: ScalingFloors) {
        let screens = [1e-9, 0].map { Screen(width: $0, height: 0, top: 0, factors: factors) }
        self.init(screens: screens, floors: floors)
    }

    /// What the generated Swift calls the plan of a whole app.
    package static var appMember: String { "sameDesign" }

    /// The plan of the first of some names that it has.
    package func scene(knownAs names: some Sequence<String>) -> ScalingPlan? {
        names.lazy.compactMap { scenes[$0] }.first
    }

    /// The floors, as they apply.
    package var activeFloors: ScalingFloors {
        var active = floors
        if let design { active.targets = design.guardsControls ? .controlsAndHolders : .largeControls }
        return active
    }

    /// The factors for a window.
    ///
    /// A listed screen of the same size decides; of several, the one with the nearest inset, or else the deepest.
    /// For any other size, the design's rule does. With no design, the largest listed screen that fits inside it
    /// decides, since what fits there has at least as much room here. If none fits, the smallest of the same
    /// orientation does, and a plan with no screen of that orientation scales nothing.
    package func factors(for window: ScalingWindow) -> ScaleFactors {
        let alike = screens.filter { ($0.width > $0.height) == window.isTurned }
        let twins = alike.filter {
            abs($0.width - window.width) < 0.01 && abs($0.height - window.height) < 0.01
        }
        if let design, twins.isEmpty || window.isOnPad { return design.factors(for: window) }
        let fitting = alike.filter { $0.width < window.width + 0.01 && $0.height < window.height + 0.01 }
        func area(_ screen: Screen) -> Double { screen.width * screen.height }
        guard let size = fitting.max(by: { area($0) < area($1) }) ?? alike.min(by: { area($0) < area($1) })
        else { return .unscaled }
        func distance(_ screen: Screen) -> Double {
            if !twins.isEmpty, let top = window.top { abs(screen.top - top) } else { -screen.top }
        }
        let sized = alike.filter { $0.width == size.width && $0.height == size.height }
        return (sized.min { distance($0) < distance($1) } ?? size).factors
    }
}
