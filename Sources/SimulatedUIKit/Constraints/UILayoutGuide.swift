import LayoutModel

/// A rectangle that takes part in layout and is no view.
@preconcurrency @MainActor
open class UILayoutGuide: Hashable {
    enum Role: Hashable {
        case custom
        case standard(StandardGuide)
        /// One that every view of a scene has.
        case builtIn(LayoutGuide)
    }

    var role = Role.custom
    weak var owner: UIView?
    var solvedFrame = CGRect.zero

    /// Makes a guide, which constraints can name once a view has added it.
    public init() {}

    deinit { AssociatedObjects.release(for: ObjectIdentifier(self)) }

    /// The guide's id in a scene.
    open var identifier: String = ""
    /// The view that added the guide.
    open var owningView: UIView? { owner }

    /// The rectangle from the last layout, in the owner's coordinates.
    open var layoutFrame: CGRect {
        guard let owner, case .builtIn(let guide) = role else { return solvedFrame }
        switch guide {
        case .safeArea: return owner.bounds.inset(by: owner.safeAreaInsets)
        case .margins: return owner.bounds.inset(by: owner.layoutMargins)
        case .content: return CGRect(origin: .zero, size: (owner as? UIScrollView)?.contentSize ?? .zero)
        case .bounds, .frame: return owner.bounds
        }
    }

    /// The edge where text starts: left, or right in a right-to-left layout.
    public var leadingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .leading) }
    /// The edge where text ends: right, or left in a right-to-left layout.
    public var trailingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .trailing) }
    /// The left edge, whichever way text reads.
    public var leftAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .left) }
    /// The right edge, whichever way text reads.
    public var rightAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .right) }
    /// Halfway between the left and right edges.
    public var centerXAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .centerX) }
    /// The upper edge.
    public var topAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .top) }
    /// The lower edge.
    public var bottomAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .bottom) }
    /// Halfway between the top and bottom edges.
    public var centerYAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .centerY) }
    /// The distance from the left edge to the right.
    public var widthAnchor: NSLayoutDimension { NSLayoutDimension(self, .width) }
    /// The distance from the top edge to the bottom.
    public var heightAnchor: NSLayoutDimension { NSLayoutDimension(self, .height) }

    /// True only for one and the same object.
    public nonisolated static func == (left: UILayoutGuide, right: UILayoutGuide) -> Bool { left === right }
    /// Hashes the object's identity.
    public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
