import LayoutModel

/// The owner of a view. With no superview, that view fills the simulated screen and has its safe area.
@preconcurrency @MainActor
open class UIViewController: UIResponder {
    private var ownView: UIView?
    private var isLoading = false
    private var hasAppeared = false
    private let homeScreen = UIScreen.main

    /// The name and the bundle are ignored: there are no nibs.
    public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) { super.init() }
    public convenience override init() { self.init(nibName: nil, bundle: nil) }
    /// Ignores the coder, and starts from the defaults.
    public required init?(coder: NSCoder) { super.init() }

    // MARK: The view

    /// Loaded at the first read. A view that is set with no frame fills the screen.
    open var view: UIView! {
        get {
            loadViewIfNeeded()
            if ownView == nil { makeEmptyView() }
            return ownView
        }
        set {
            ownView?.controller = nil
            ownView = newValue
            guard let newValue else { return }
            newValue.controller = self
            if newValue.frame == .zero { newValue.frame = newValue.screen.bounds }
            newValue.geometry.followsScreen = newValue.frame == newValue.screen.bounds
            newValue.setNeedsLayout()
        }
    }

    /// The view, without loading it.
    open var viewIfLoaded: UIView? { ownView }
    /// Whether there is a view yet.
    open var isViewLoaded: Bool { ownView != nil }
    open override var next: UIResponder? { ownView?.parent }

    /// Makes an empty view that fills the screen. Override it to set `view` yourself.
    open func loadView() { makeEmptyView() }

    /// Loads the view on the simulated screen, or else on the one that the controller was made on.
    open func loadViewIfNeeded() {
        guard ownView == nil, !isLoading else { return }
        isLoading = true
        defer { isLoading = false }
        UIScreen.simulate(screen.device, options: screen.options) {
            loadView()
            viewDidLoad()
            guard let view = ownView, view.parent == nil, view.geometry.followsScreen else { return }
            let safeArea = screen.device.safeArea.merged(with: LayoutInsets(additionalSafeAreaInsets), by: +)
            view.inherit(safeArea: safeArea, margins: .zero)
        }
    }

    /// Called after `loadView`, before the view has a safe area.
    open func viewDidLoad() {}
    /// Called once, by `layoutScene()` or a window's `makeKeyAndVisible()`, before they lay out.
    open func viewWillAppear(_ animated: Bool) {}
    /// Called after `viewWillAppear`, still before the layout.
    open func viewIsAppearing(_ animated: Bool) {}
    /// Called after the layout that follows `viewWillAppear`.
    open func viewDidAppear(_ animated: Bool) {}
    /// Never called.
    open func viewWillDisappear(_ animated: Bool) {}
    /// Never called.
    open func viewDidDisappear(_ animated: Bool) {}
    /// Never called.
    open func didReceiveMemoryWarning() {}
    /// Never asked: the safe area is always the device's.
    open var prefersStatusBarHidden: Bool { false }
    /// Never asked: no status bar is drawn.
    open var preferredStatusBarStyle: UIStatusBarStyle { .default }

    // MARK: Layout

    /// Called in place of the view's `updateConstraints`, which `super` then runs.
    open func updateViewConstraints() { ownView?.updateConstraints() }
    /// Called before each `layoutSubviews` of the view. Frames are already solved.
    open func viewWillLayoutSubviews() {}
    /// Called after each `layoutSubviews` of the view. What it changes is solved in turn.
    open func viewDidLayoutSubviews() {}
    /// Called when the view's safe area has a new value.
    open func viewSafeAreaInsetsDidChange() {}
    /// Called when a layout changes the view's margins.
    open func viewLayoutMarginsDidChange() {}

    /// Added to the view's safe area, and so to that of the views inside.
    open var additionalSafeAreaInsets: UIEdgeInsets = .zero { didSet { LayoutPass.invalidate() } }
    /// Whether the view's side margins are at least the device's.
    open var viewRespectsSystemMinimumLayoutMargins: Bool = true { didSet { LayoutPass.invalidate() } }
    /// Only stored: nothing is presented.
    open var preferredContentSize: CGSize = .zero

    /// The simulated device's side margins.
    open var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
        NSDirectionalEdgeInsets(
            top: 0, leading: screen.device.margin, bottom: 0, trailing: screen.device.margin)
    }

    /// The traits of the simulated screen.
    open var traitCollection: UITraitCollection { screen.traitCollection }
    /// Called when a layout finds the view on a screen with other traits.
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
    /// Only stored: the style is always light.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified

    /// Never called: each screen gets a layout of its own.
    open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator)
    {}

    // MARK: Containers

    /// Only stored: it changes no frame and no picture.
    open var title: String?
    /// The controllers that `addChild` has added, in order.
    public private(set) var children: [UIViewController] = []
    /// The controller that has this one as a child.
    public private(set) weak var parent: UIViewController?
    /// Its `largeTitleDisplayMode` can change the height of the navigation bar.
    public let navigationItem: UINavigationItem = UINavigationItem()
    /// A navigation or tab controller reads it once, when it shows this controller.
    open var edgesForExtendedLayout: UIRectEdge = .all
    /// Whether pushing this controller takes the tab bar out of the safe area.
    open var hidesBottomBarWhenPushed: Bool = false

    /// The nearest navigation controller among the parents.
    open var navigationController: UINavigationController? { nearestContainer() }
    /// The nearest tab controller among the parents.
    open var tabBarController: UITabBarController? { nearestContainer() }

    /// Takes a controller from any other parent. Add and place its view yourself.
    open func addChild(_ childController: UIViewController) {
        guard !sequence(first: self, next: \.parent).contains(childController) else {
            return Misuse.report(
                "\(childController.typeName.quoted) cannot be its own child. Add it to another controller.",
                on: [view])
        }
        childController.removeFromParent()
        childController.willMove(toParent: self)
        children.append(childController)
        childController.parent = self
    }

    /// Leaves the parent, and leaves the view where it is.
    open func removeFromParent() {
        guard let parent else { return }
        parent.children.removeAll { $0 === self }
        self.parent = nil
        didMove(toParent: nil)
    }

    /// Called by `addChild`, before `parent` is set.
    open func willMove(toParent parent: UIViewController?) {}
    /// Called by `removeFromParent`. After `addChild`, the call is yours to make.
    open func didMove(toParent parent: UIViewController?) {}

    /// Adds a container's bars, and returns the controller that fills it.
    func addBars(to presentation: inout Presentation) -> UIViewController? { nil }

    /// Makes the calls that come with being shown, once, here and in every child whose view is in this one.
    func appear() {
        loadViewIfNeeded()
        let shown = view.subtree.compactMap(\.controller).filter { !$0.hasAppeared }
        for controller in shown { controller.hasAppeared = true }
        for controller in shown { controller.viewWillAppear(false) }
        for controller in shown { controller.viewIsAppearing(false) }
        view.layoutIfNeeded()
        for controller in shown { controller.viewDidAppear(false) }
    }

    private var screen: UIScreen { UIScreen.simulated ?? ownView?.lastScreen ?? homeScreen }

    private func makeEmptyView() {
        let empty = UIView(frame: screen.bounds)
        empty.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        view = empty
    }

    private func nearestContainer<Container>() -> Container? {
        sequence(first: self, next: \.parent).dropFirst().lazy.compactMap { $0 as? Container }.first
    }
}

/// What `viewWillTransition(to:with:)` is given.
@MainActor
public protocol UIViewControllerTransitionCoordinator {}

/// Accepted and ignored.
public enum UIStatusBarStyle: Int, Sendable { case `default`, lightContent, darkContent }
