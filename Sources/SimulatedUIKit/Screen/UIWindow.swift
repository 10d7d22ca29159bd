/// A top view that has the screen's safe area, and that a controller's view fills.
open class UIWindow: UIView {
    public override init(frame: CGRect) {
        super.init(frame: frame)
        geometry.followsScreen = frame == screen.bounds
    }

    /// Makes a window that fills the screen.
    public convenience init() { self.init(frame: UIScreen.main.bounds) }
    /// Ignores the coder, and starts from the defaults.
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open override var window: UIWindow? { self }
    /// Whether `makeKeyAndVisible()` has been called.
    open private(set) var isKeyWindow: Bool = false

    /// Setting it loads the controller's view, and has that fill the window.
    open var rootViewController: UIViewController? {
        didSet {
            oldValue?.viewIfLoaded?.removeFromSuperview()
            if let view = rootViewController?.view { fill(with: view) }
        }
    }

    /// Has the root controller appear, which lays the window out.
    open func makeKeyAndVisible() {
        isKeyWindow = true
        rootViewController?.appear()
    }
}

extension UIView {
    /// Adds a controller's view behind the others, and keeps it as large as this one.
    func fill(with view: UIView) {
        view.frame = bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        insertSubview(view, at: 0)
    }
}
