/// What views and controllers share. Two responders are equal only if they are the same object.
@preconcurrency @MainActor
open class UIResponder: NSObject {
    /// Makes a responder with nothing after it.
    public override init() { super.init() }

    deinit { AssociatedObjects.release(for: ObjectIdentifier(self)) }

    /// A view's controller or else its superview; for a controller, its view's superview.
    open var next: UIResponder? { nil }
    /// False, and never asked.
    open var canBecomeFirstResponder: Bool { false }
    /// Always false: there is no keyboard.
    open var isFirstResponder: Bool { false }
    /// Does nothing, and returns false.
    @discardableResult open func becomeFirstResponder() -> Bool { false }
    /// Does nothing, and returns true.
    @discardableResult open func resignFirstResponder() -> Bool { true }

    /// Never called: there are no nibs.
    open func awakeFromNib() {}

    /// Only stored: there is no screen reader.
    open var isAccessibilityElement: Bool = false
    /// Only stored: there is no screen reader.
    open var accessibilityLabel: String?
    /// Only stored: there is no screen reader.
    open var accessibilityHint: String?
    /// Only stored: there is no screen reader.
    open var accessibilityValue: String?
    /// Only stored: there is no screen reader.
    open var accessibilityTraits: UIAccessibilityTraits = []

    /// The same as `self is Kind`.
    public nonisolated func isKind<Kind: AnyObject>(of kind: Kind.Type) -> Bool { self is Kind }

    /// Whether `isEqual` holds: unless that is overridden, only for one and the same object.
    public nonisolated static func == (left: UIResponder, right: UIResponder) -> Bool { left.isEqual(right) }
}

/// Accepted and ignored: there is no screen reader.
public struct UIAccessibilityTraits: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt64
    /// Makes a set from its bits.
    public init(rawValue: UInt64) { self.rawValue = rawValue }

    /// Accepted and ignored.
    public static let button: Self = Self(rawValue: 1 << 0)
    /// Accepted and ignored.
    public static let link: Self = Self(rawValue: 1 << 1)
    /// Accepted and ignored.
    public static let image: Self = Self(rawValue: 1 << 2)
    /// Accepted and ignored.
    public static let selected: Self = Self(rawValue: 1 << 3)
    /// Accepted and ignored.
    public static let staticText: Self = Self(rawValue: 1 << 6)
    /// Accepted and ignored.
    public static let header: Self = Self(rawValue: 1 << 16)
}
