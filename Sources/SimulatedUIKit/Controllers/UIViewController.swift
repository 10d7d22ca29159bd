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
    public required init?(coder: NSCoder) { super.init() }

    // MARK: The view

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

    open var viewIfLoaded: UIView? { ownView }
    open var isViewLoaded: Bool { ownView != nil }
    open override var next: UIResponder? { ownView?.parent }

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

    open func viewDidLoad() {}
    open func viewWillAppear(_ animated: Bool) {}
    open func viewIsAppearing(_ animated: Bool) {}
    open func viewDidAppear(_ animated: Bool) {}
    open func viewWillDisappear(_ animated: Bool) {}
    open func viewDidDisappear(_ animated: Bool) {}
    open func didReceiveMemoryWarning() {}
    /// Never asked: the safe area is always the device's.
    open var prefersStatusBarHidden: Bool { false }
    open var preferredStatusBarStyle: UIStatusBarStyle { .default }

    // MARK: Layout

    open func updateViewConstraints() { ownView?.updateConstraints() }
    open func viewWillLayoutSubviews() {}
    open func viewDidLayoutSubviews() {}
    open func viewSafeAreaInsetsDidChange() {}
    open func viewLayoutMarginsDidChange() {}

    open var additionalSafeAreaInsets: UIEdgeInsets = .zero { didSet { LayoutPass.invalidate() } }
    open var viewRespectsSystemMinimumLayoutMargins: Bool = true { didSet { LayoutPass.invalidate() } }
    open var preferredContentSize: CGSize = .zero

    open var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
        NSDirectionalEdgeInsets(
            top: 0, leading: screen.device.margin, bottom: 0, trailing: screen.device.margin)
    }

    open var traitCollection: UITraitCollection { screen.traitCollection }
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified

    /// Never called: each screen gets a layout of its own.
    open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator)
    {}

    // MARK: Containers

    open var title: String?
    public private(set) var children: [UIViewController] = []
    public private(set) weak var parent: UIViewController?
    public let navigationItem: UINavigationItem = UINavigationItem()
    /// A navigation or tab controller reads it once, when it shows this controller.
    open var edgesForExtendedLayout: UIRectEdge = .all
    open var hidesBottomBarWhenPushed: Bool = false

    open var navigationController: UINavigationController? { nearestContainer() }
    open var tabBarController: UITabBarController? { nearestContainer() }

    open func addChild(_ childController: UIViewController) {
        guard !sequence(first: self, next: \.parent).contains(childController) else {
            return Misuse.report(
                "\(childController.className.quoted) cannot be its own child. Add it to another controller.",
                on: [view])
        }
        childController.removeFromParent()
        childController.willMove(toParent: self)
        children.append(childController)
        childController.parent = self
    }

    open func removeFromParent() {
        guard let parent else { return }
        parent.children.removeAll { $0 === self }
        self.parent = nil
        didMove(toParent: nil)
    }

    open func willMove(toParent parent: UIViewController?) {}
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
