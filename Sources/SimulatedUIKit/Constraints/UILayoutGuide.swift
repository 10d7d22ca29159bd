import LayoutModel

/// A rectangle that takes part in layout and is no view.
@preconcurrency @MainActor
open class UILayoutGuide: Hashable {
    enum Role: Hashable {
        case custom, readable, keyboard
        /// One that every view of a scene has.
        case builtIn(LayoutGuide)
    }

    var role = Role.custom
    weak var owner: UIView?
    var solvedFrame = CGRect.zero

    public init() {}

    /// The guide's id in a scene.
    open var identifier: String = ""
    open var owningView: UIView? { owner }

    open var layoutFrame: CGRect {
        guard let owner, case .builtIn(let guide) = role else { return solvedFrame }
        switch guide {
        case .safeArea: return owner.bounds.inset(by: owner.safeAreaInsets)
        case .margins: return owner.bounds.inset(by: owner.layoutMargins)
        case .content: return CGRect(origin: .zero, size: (owner as? UIScrollView)?.contentSize ?? .zero)
        case .bounds, .frame: return owner.bounds
        }
    }

    public var leadingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .leading) }
    public var trailingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .trailing) }
    public var leftAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .left) }
    public var rightAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .right) }
    public var centerXAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .centerX) }
    public var topAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .top) }
    public var bottomAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .bottom) }
    public var centerYAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .centerY) }
    public var widthAnchor: NSLayoutDimension { NSLayoutDimension(self, .width) }
    public var heightAnchor: NSLayoutDimension { NSLayoutDimension(self, .height) }

    public nonisolated static func == (left: UILayoutGuide, right: UILayoutGuide) -> Bool { left === right }
    public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
