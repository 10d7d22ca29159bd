import LayoutModel

/// A rectangle in a hierarchy, laid out by Pantograph's engine. It draws nothing and receives no events.
@preconcurrency @MainActor
open class UIView: UIResponder, UICoordinateSpace {
    // Only `deinit` touches these two off the main actor, when nothing else can reach the view.
    nonisolated(unsafe) var children: [UIView] = []
    nonisolated(unsafe) var arranged: [UIView] = []
    weak var parent: UIView?
    weak var hostWindow: UIWindow?
    weak var controller: UIViewController?
    var held: [NSLayoutConstraint] = []
    var guides: [UILayoutGuide] = []
    var geometry = ViewGeometry()
    var cycle = LayoutState()
    var margins = ViewMargins()
    var hugging = AxisPair(horizontal: UILayoutPriority.defaultLow, vertical: .defaultLow)
    var resistance = AxisPair(horizontal: UILayoutPriority.defaultHigh, vertical: .defaultHigh)
    /// The first misuse on which UIKit would have thrown.
    var fault: LayoutError?
    /// The screen that the view was made or last laid out on.
    var lastScreen = UIScreen.main
    /// Where `UIKitScaling` keeps its opt-out, so that a scene carries it.
    package var followsScaling = true

    public init(frame: CGRect) {
        geometry.frame = frame.standardized
        super.init()
    }

    public convenience override init() { self.init(frame: .zero) }

    /// Makes an empty view: there are no archives to read.
    public required init?(coder: NSCoder) { super.init() }

    /// Frees the hierarchy from a list, so that its depth cannot overflow the stack.
    deinit {
        var pending = children
        (children, arranged) = ([], [])
        while var view = pending.popLast() {
            guard isKnownUniquelyReferenced(&view) else { continue }
            pending += view.children
            (view.children, view.arranged) = ([], [])
        }
    }

    // MARK: Geometry

    open var frame: CGRect {
        get { geometry.frame }
        set { move(to: newValue.standardized) }
    }

    open var bounds: CGRect {
        get { CGRect(origin: geometry.boundsOrigin, size: geometry.frame.size) }
        set {
            geometry.boundsOrigin = newValue.origin
            resizeAroundCenter(to: newValue.standardized.size)
        }
    }

    open var center: CGPoint {
        get { CGPoint(x: geometry.frame.midX, y: geometry.frame.midY) }
        set {
            let size = geometry.frame.size
            let origin = CGPoint(x: newValue.x - size.width / 2, y: newValue.y - size.height / 2)
            move(to: CGRect(origin: origin, size: size))
        }
    }

    /// Constraints ignore it, as in UIKit; so does `frame`, unlike UIKit's.
    open var transform: CGAffineTransform = .identity
    open var autoresizingMask: AutoresizingMask = [] { didSet { rebaseAutoresizing() } }
    open var autoresizesSubviews: Bool = true
    open var translatesAutoresizingMaskIntoConstraints: Bool = true { didSet { rebaseAutoresizing() } }

    open func sizeThatFits(_ size: CGSize) -> CGSize { contentSize(fitting: size) }
    open func sizeToFit() { frame.size = sizeThatFits(frame.size) }

    // MARK: Hierarchy

    open var subviews: [UIView] { children }
    open var superview: UIView? { parent }
    open var window: UIWindow? { hostWindow }
    open override var next: UIResponder? { controller ?? parent }
    open var tag: Int = 0

    open func addSubview(_ view: UIView) { adopt(view, at: .max) }
    open func insertSubview(_ view: UIView, at index: Int) { adopt(view, at: index) }
    open func removeFromSuperview() { leaveParent() }
    open func didAddSubview(_ subview: UIView) {}
    open func willRemoveSubview(_ subview: UIView) {}
    open func willMove(toSuperview newSuperview: UIView?) {}
    open func didMoveToSuperview() {}
    open func willMove(toWindow newWindow: UIWindow?) {}
    open func didMoveToWindow() {}

    // MARK: Constraints

    open var constraints: [NSLayoutConstraint] { held }
    open class var requiresConstraintBasedLayout: Bool { false }
    public static let noIntrinsicMetric: CGFloat = -1

    open var intrinsicContentSize: CGSize { measured(content).size }
    open var alignmentRectInsets: UIEdgeInsets { measured(content).alignmentInsets }
    open func invalidateIntrinsicContentSize() { LayoutPass.invalidate() }

    open func addConstraint(_ constraint: NSLayoutConstraint) { constraint.install(on: self) }

    open func removeConstraint(_ constraint: NSLayoutConstraint) {
        if constraint.holder === self { constraint.isActive = false }
    }

    open func addConstraints(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { addConstraint(constraint) }
    }

    open func removeConstraints(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { removeConstraint(constraint) }
    }

    open func setNeedsUpdateConstraints() { cycle.needsConstraints = true }
    open func needsUpdateConstraints() -> Bool { cycle.needsConstraints }
    open func updateConstraintsIfNeeded() { LayoutPass.updateConstraints(from: self) }
    open func updateConstraints() {}

    // MARK: Layout

    open func setNeedsLayout() {
        cycle.needsLayout = true
        LayoutPass.invalidate()
    }

    /// Lays out the whole hierarchy that holds the view.
    open func layoutIfNeeded() { LayoutPass.layOut(topView) }
    open func layoutSubviews() { LayoutPass.catchUp(self) }

    open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
        fittingSize(targetSize, AxisPair(horizontal: .fittingSizeLevel, vertical: .fittingSizeLevel))
    }

    open func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        fittingSize(
            targetSize, AxisPair(horizontal: horizontalFittingPriority, vertical: verticalFittingPriority))
    }

    // MARK: Margins and safe area

    open var layoutMargins: UIEdgeInsets {
        get { UIEdgeInsets(effectiveMargins) }
        set { setMargins(LayoutInsets(newValue), isDirectional: false) }
    }

    open var directionalLayoutMargins: NSDirectionalEdgeInsets {
        get { NSDirectionalEdgeInsets(effectiveMargins.mirrored(if: isRightToLeft)) }
        set { setMargins(LayoutInsets(newValue), isDirectional: true) }
    }

    open var preservesSuperviewLayoutMargins: Bool = false { didSet { LayoutPass.invalidate() } }
    open var insetsLayoutMarginsFromSafeArea: Bool = true { didSet { LayoutPass.invalidate() } }
    open var safeAreaInsets: UIEdgeInsets { UIEdgeInsets(margins.safeArea) }
    open func safeAreaInsetsDidChange() {}
    open func layoutMarginsDidChange() {}

    // MARK: Traits

    open var traitCollection: UITraitCollection { screen.traitCollection }
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified

    /// Turns the constraints that this view holds, its margins and, in a stack, its order. Subviews do not
    /// inherit it; `UIScreen.simulate` can turn a whole screen.
    open var semanticContentAttribute: UISemanticContentAttribute = .unspecified {
        didSet { LayoutPass.invalidate() }
    }

    open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        isRightToLeft ? .rightToLeft : .leftToRight
    }

    // MARK: Appearance

    open var isHidden: Bool = false { didSet { LayoutPass.invalidate() } }
    open var backgroundColor: UIColor?
    open var tintColor: UIColor! = .systemBlue
    open var alpha: CGFloat = 1
    open var isOpaque: Bool = true
    open var contentMode: ContentMode = .scaleToFill
    open var isUserInteractionEnabled: Bool = true
    open var layer: CALayer { ownLayer }
    private let ownLayer = CALayer()

    open var clipsToBounds: Bool {
        get { layer.masksToBounds }
        set { layer.masksToBounds = newValue }
    }

    /// Never called: nothing is drawn.
    open func draw(_ rect: CGRect) {}
    open func setNeedsDisplay() {}
    open func tintColorDidChange() {}

    /// The view's id in a scene.
    open var accessibilityIdentifier: String?

    // MARK: What each kind of view tells the engine

    /// Fills in the kind and the content.
    func describe(in description: inout ViewDescription) {}

    /// Whether a subview is drawn as a piece of this view, and so is no view of the scene.
    func isPart(_ subview: UIView) -> Bool { false }

    /// Places those pieces, once the view has its frame.
    func placeParts() {}

    /// What `sizeThatFits` gives unless it is overridden.
    func contentSize(fitting size: CGSize) -> CGSize {
        let (content, insets) = measured(self.content)
        return CGSize(
            width: content.width < 0 ? frame.width : content.width + insets.left + insets.right,
            height: content.height < 0 ? frame.height : content.height + insets.top + insets.bottom)
    }
}
