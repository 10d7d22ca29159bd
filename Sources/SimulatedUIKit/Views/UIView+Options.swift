extension UIView {
    /// The parts of a frame that give when the superview's size changes.
    public struct AutoresizingMask: OptionSet, Hashable, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let flexibleLeftMargin: Self = Self(rawValue: 1 << 0)
        public static let flexibleWidth: Self = Self(rawValue: 1 << 1)
        public static let flexibleRightMargin: Self = Self(rawValue: 1 << 2)
        public static let flexibleTopMargin: Self = Self(rawValue: 1 << 3)
        public static let flexibleHeight: Self = Self(rawValue: 1 << 4)
        public static let flexibleBottomMargin: Self = Self(rawValue: 1 << 5)
    }

    /// How content fills a view. It moves no frame.
    public enum ContentMode: Int, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
        case topLeft, topRight, bottomLeft, bottomRight
    }

    /// Accepted and ignored: an animation ends at once.
    public struct AnimationOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let layoutSubviews: Self = Self(rawValue: 1 << 0)
        public static let allowUserInteraction: Self = Self(rawValue: 1 << 1)
        public static let beginFromCurrentState: Self = Self(rawValue: 1 << 2)
        public static let `repeat`: Self = Self(rawValue: 1 << 3)
        public static let autoreverse: Self = Self(rawValue: 1 << 4)
        public static let curveEaseInOut: Self = []
        public static let curveEaseIn: Self = Self(rawValue: 1 << 16)
        public static let curveEaseOut: Self = Self(rawValue: 2 << 16)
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

    public static func performWithoutAnimation(_ actions: () -> Void) { actions() }
}
