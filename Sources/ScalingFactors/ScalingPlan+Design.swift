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
        /// Whether text that has been enlarged may shrink back where it would be cut, as a long translation can be.
        public var shrinksText: Bool
        /// The classes of the views and controllers inside that the scene was checked with. They follow its plan there, and not their own.
        public var covers: Set<String>
        /// The width that the root was drawn with, if it is a cell or a component whose width scales.
        public var rootWidth: Double?
        /// The same for its height, such as a table's `rowHeight`.
        public var rootHeight: Double?

        /// Describes a design.
        public init(
            width: Double, turns: Bool = false, guardsControls: Bool = false, shrinksText: Bool = false,
            covers: Set<String> = [], rootWidth: Double? = nil,
            rootHeight: Double? = nil
        ) {
            (self.width, self.turns, self.guardsControls) = (width, turns, guardsControls)
            (self.shrinksText, self.covers, self.rootWidth, self.rootHeight) = (
                shrinksText, covers, rootWidth, rootHeight
            )
        }

        /// What stands among `covers` for a controller that has no class of the app's.
        package static var plainController: String { "UIViewController" }

        /// Whether a view that is known by some names follows this plan.
        package func covers(_ names: [String], isController: Bool) -> Bool {
            !covers.isDisjoint(with: names) || isController && covers.contains(Self.plainController)
        }

        /// The share of its size to which a font that has been scaled may shrink. It goes a little under its designed
        /// size, since the gaps around it have grown too.
        package func leastScale(ofFont size: Double, scaledBy factor: Double, floors: ScalingFloors) -> Double
        {
            shrinksText && factor > 1 ? min(1, max(0.85 / factor, floors.fontSize / size)) : 1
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
