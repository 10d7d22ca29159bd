/// What every view conforms to, for libraries to extend. There are no appearance proxies.
@preconcurrency @MainActor
public protocol UIAppearance: NSObjectProtocol {}

extension UIView {
    /// The parts of a frame that give when the superview's size changes.
    public struct AutoresizingMask: OptionSet, Hashable, Sendable {
        /// The bits of the set.
        public let rawValue: UInt
        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The gap on the left takes a share of a change in width.
        public static let flexibleLeftMargin: Self = Self(rawValue: 1 << 0)
        /// The view takes a share of a change in width.
        public static let flexibleWidth: Self = Self(rawValue: 1 << 1)
        /// The gap on the right takes a share of a change in width.
        public static let flexibleRightMargin: Self = Self(rawValue: 1 << 2)
        /// The gap above takes a share of a change in height.
        public static let flexibleTopMargin: Self = Self(rawValue: 1 << 3)
        /// The view takes a share of a change in height.
        public static let flexibleHeight: Self = Self(rawValue: 1 << 4)
        /// The gap below takes a share of a change in height.
        public static let flexibleBottomMargin: Self = Self(rawValue: 1 << 5)
    }

    /// How content fills a view. It moves no frame.
    public enum ContentMode: Int, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
        case topLeft, topRight, bottomLeft, bottomRight
    }

    /// Accepted and ignored: an animation ends at once.
    public struct AnimationOptions: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: UInt
        /// Makes a set from its bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Accepted and ignored.
        public static let layoutSubviews: Self = Self(rawValue: 1 << 0)
        /// Accepted and ignored.
        public static let allowUserInteraction: Self = Self(rawValue: 1 << 1)
        /// Accepted and ignored.
        public static let beginFromCurrentState: Self = Self(rawValue: 1 << 2)
        /// Ignored: the animations run once.
        public static let `repeat`: Self = Self(rawValue: 1 << 3)
        /// Accepted and ignored.
        public static let autoreverse: Self = Self(rawValue: 1 << 4)
        /// Accepted and ignored.
        public static let curveEaseInOut: Self = []
        /// Accepted and ignored.
        public static let curveEaseIn: Self = Self(rawValue: 1 << 16)
        /// Accepted and ignored.
        public static let curveEaseOut: Self = Self(rawValue: 2 << 16)
        /// Accepted and ignored.
        public static let curveLinear: Self = Self(rawValue: 3 << 16)
    }

    /// Runs `animations`, then `completion`, before it returns.
    public static func animate(
        withDuration duration: TimeInterval, delay: TimeInterval = 0,
        usingSpringWithDamping damping: CGFloat = 1, initialSpringVelocity velocity: CGFloat = 0,
        options: AnimationOptions = [], animations: () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        animations()
        completion?(true)
    }

    /// Runs `actions`.
    public static func performWithoutAnimation(_ actions: () -> Void) { actions() }
}
