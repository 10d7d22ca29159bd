extension ScalingPlan {
    /// The rule of a plan that keeps the same design: zoom everything by the window's short side over `width`.
    ///
    /// It holds on every iPhone, known or not. The plan's `screens` are then only the exceptions.
    public struct Design: Hashable, Sendable {
        /// The short side of the phone that the scene was drawn for, in points.
        public var width: Double
        /// Whether the scene was checked in landscape. If not, it is not scaled there.
        public var turns: Bool
        /// Whether small controls, and the views around controls, keep up to `floors.tapTarget` too.
        public var guardsControls: Bool
        /// The width that the root was drawn with, if it is a cell or a component whose width scales.
        public var rootWidth: Double?
        /// The same for its height, such as a table's `rowHeight`.
        public var rootHeight: Double?

        /// Describes a design.
        public init(
            width: Double, turns: Bool = false, guardsControls: Bool = false, rootWidth: Double? = nil,
            rootHeight: Double? = nil
        ) {
            (self.width, self.turns, self.guardsControls) = (width, turns, guardsControls)
            (self.rootWidth, self.rootHeight) = (rootWidth, rootHeight)
        }

        /// The factors for a window that no exception names.
        func factors(for window: ScalingWindow) -> ScaleFactors {
            let side = min(window.width, window.height)
            guard !window.isOnPad, side < ScalingWindow.leastTablet, turns || !window.isTurned else {
                return .unscaled
            }
            return ScaleFactors(all: side / width)
        }
    }
}
