/// How one scene is scaled on each screen. `pantograph plan --swift` writes one for each scene that needs it.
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

    /// Every screen that was checked, those that need nothing included.
    public var screens: [Screen]
    /// The least sizes that the factors leave.
    public var floors: ScalingFloors
    /// The views that keep their true size. An app finds them by accessibility or restoration identifier.
    public var unscaledViews: Set<String>
    /// The identifiers of the constraints that keep their constants.
    public var unscaledConstraints: Set<String>

    /// Creates a plan.
    public init(
        screens: [Screen], floors: ScalingFloors = ScalingFloors(), unscaledViews: Set<String> = [],
        unscaledConstraints: Set<String> = []
    ) {
        self.screens = screens
        self.floors = floors
        self.unscaledViews = unscaledViews
        self.unscaledConstraints = unscaledConstraints
    }

    /// The factors for a window. `top` is its safe area's top inset, if that is known yet.
    ///
    /// A listed screen of the same size decides; of several, the one with the nearest inset, or else the deepest.
    /// For a size that is not listed, such as a later phone or Display Zoom, the largest listed screen that fits
    /// inside it decides, since what fits there has at least as much room here. If none fits, the smallest of
    /// the same orientation does. A plan with no screen of that orientation scales nothing.
    package func factors(width: Double, height: Double, top: Double? = nil) -> ScaleFactors {
        let alike = screens.filter { ($0.width > $0.height) == (width > height) }
        let fitting = alike.filter { $0.width < width + 0.01 && $0.height < height + 0.01 }
        func area(_ screen: Screen) -> Double { screen.width * screen.height }
        guard let size = fitting.max(by: { area($0) < area($1) }) ?? alike.min(by: { area($0) < area($1) })
        else {
            return .unscaled
        }
        let isListed = abs(size.width - width) < 0.01 && abs(size.height - height) < 0.01
        func distance(_ screen: Screen) -> Double {
            if isListed, let top { abs(screen.top - top) } else { -screen.top }
        }
        let twins = alike.filter { $0.width == size.width && $0.height == size.height }
        return (twins.min { distance($0) < distance($1) } ?? size).factors
    }
}
