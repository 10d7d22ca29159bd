import LayoutModel

/// Shows the last of its controllers. Where it fills the screen, its bars add to the safe area.
open class UINavigationController: UIViewController {
    public let navigationBar: UINavigationBar = UINavigationBar()
    open var isNavigationBarHidden: Bool = false { didSet { LayoutPass.invalidate() } }
    open var isToolbarHidden: Bool = true { didSet { LayoutPass.invalidate() } }

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    }

    public init(rootViewController: UIViewController) {
        super.init(nibName: nil, bundle: nil)
        viewControllers = [rootViewController]
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var viewControllers: [UIViewController] {
        get { children }
        set { contain(newValue, showing: newValue.last) }
    }

    open var topViewController: UIViewController? { children.last }

    open func pushViewController(_ viewController: UIViewController, animated: Bool) {
        viewControllers.append(viewController)
    }

    @discardableResult
    open func popViewController(animated: Bool) -> UIViewController? {
        children.count > 1 ? viewControllers.popLast() : nil
    }

    open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }
    open func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = hidden }

    open override func loadView() {
        super.loadView()
        contain(children, showing: topViewController)
    }

    override func addBars(to presentation: inout Presentation) -> UIViewController? {
        let mode = children.map(\.navigationItem.largeTitleDisplayMode).last { $0 != .automatic }
        presentation.navigationBar = isNavigationBarHidden ? nil : .translucent
        presentation.hasLargeTitle = navigationBar.prefersLargeTitles && mode != .never
        presentation.toolbar = isToolbarHidden ? nil : .translucent
        if children.dropFirst().contains(where: \.hidesBottomBarWhenPushed) { presentation.tabBar = nil }
        return topViewController
    }
}

/// Shows one of its controllers. Where it fills the screen, its bar adds to the safe area.
open class UITabBarController: UIViewController {
    open var selectedIndex: Int = 0 { didSet { contain(children, showing: selectedViewController) } }

    open var viewControllers: [UIViewController]? {
        get { children }
        set { contain(newValue ?? [], showing: newValue?.dropFirst(max(0, selectedIndex)).first) }
    }

    open var selectedViewController: UIViewController? { children.dropFirst(max(0, selectedIndex)).first }

    open override func loadView() {
        super.loadView()
        contain(children, showing: selectedViewController)
    }

    override func addBars(to presentation: inout Presentation) -> UIViewController? {
        presentation.tabBar = .translucent
        return selectedViewController
    }
}

/// The settings of a navigation controller's bar, which is always translucent.
open class UINavigationBar: UIView {
    open var prefersLargeTitles: Bool = false { didSet { LayoutPass.invalidate() } }

    override func describe(in description: inout ViewDescription) { description.record.kind = .bar }
}

/// What a controller shows in the navigation bar.
@preconcurrency @MainActor
public final class UINavigationItem {
    /// Whether the title is large, where the bar prefers that.
    public enum LargeTitleDisplayMode: Int, Sendable { case automatic, always, never }

    public var title: String?
    public var hidesBackButton: Bool = false
    public var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic {
        didSet { LayoutPass.invalidate() }
    }
}

extension UIViewController {
    /// Makes these the children, with one filling the view once that is loaded.
    fileprivate func contain(_ controllers: [UIViewController], showing shown: UIViewController?) {
        for child in children where child !== shown { child.viewIfLoaded?.removeFromSuperview() }
        if controllers != children {
            for child in children { child.removeFromParent() }
            for child in controllers { addChild(child) }
        }
        guard let view = viewIfLoaded, let shown, shown.parent === self, shown.view.parent !== view else {
            return
        }
        view.fill(with: shown.view)
        let extended = shown.edgesForExtendedLayout
        guard !extended.isSuperset(of: [.top, .bottom]) else { return }
        shown.view.translatesAutoresizingMaskIntoConstraints = false
        shown.view.tie([.left, .right], to: view)
        shown.view.tie([.top], to: extended.contains(.top) ? view : view.safeAreaLayoutGuide)
        // Only a bar ends the view; the home indicator does not.
        let endsAtBar = !extended.contains(.bottom) && (self is UITabBarController || tabBarController != nil)
        shown.view.tie([.bottom], to: endsAtBar ? view.safeAreaLayoutGuide : view)
    }
}
