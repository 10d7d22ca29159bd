/// What views and controllers share. Two responders are equal only if they are the same object.
@preconcurrency @MainActor
open class UIResponder: Hashable {
    public init() {}

    open var next: UIResponder? { nil }
    open var canBecomeFirstResponder: Bool { false }
    /// Always false: there is no keyboard.
    open var isFirstResponder: Bool { false }
    @discardableResult open func becomeFirstResponder() -> Bool { false }
    @discardableResult open func resignFirstResponder() -> Bool { true }

    /// Never called: there are no nibs.
    open func awakeFromNib() {}

    open var isAccessibilityElement: Bool = false
    open var accessibilityLabel: String?
    open var accessibilityHint: String?
    open var accessibilityValue: String?

    public nonisolated func isKind<Kind: AnyObject>(of kind: Kind.Type) -> Bool { self is Kind }
    public nonisolated func isMember(of kind: AnyClass) -> Bool { type(of: self) == kind }

    public nonisolated static func == (left: UIResponder, right: UIResponder) -> Bool { left === right }
    public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
