import SimulatedUIKit
import Testing

@MainActor @Suite struct ControllerTests {
    private final class Filled: UIViewController {
        let content = UIView()
        var calls: [String] = []

        override func viewDidLoad() {
            super.viewDidLoad()
            calls.append("load")
            view.add(content).pin(to: view.safeAreaLayoutGuide)
        }

        override func viewWillAppear(_ animated: Bool) { calls.append("appear") }
        override func viewWillLayoutSubviews() { calls.append("will") }
        override func viewDidLayoutSubviews() { calls.append("did \(Int(content.frame.width))") }
    }

    @Test func simulationsNestReturnAndRethrow() {
        struct Stop: Error {}
        let widths = UIScreen.simulate(.iPhoneSE1) {
            [UIScreen.simulate(.iPhone8) { UIScreen.main.bounds.width }, UIScreen.main.bounds.width]
        }
        #expect(throws: Stop.self) { try UIScreen.simulate(.iPhoneSE1) { throw Stop() } }
        #expect(widths == [375, 320] && UIScreen.main.bounds.width == 390)
    }

    @Test(arguments: Device.phones + [Device.iPhone13.landscape])
    func aControllersViewFillsTheScreen(device: Device) {
        let controller = UIScreen.simulate(device) { Filled() }
        controller.view.layoutIfNeeded()
        let (size, safe) = (device.size, device.safeArea)
        #expect(controller.view.frame ~= [0, 0, size.width, size.height])
        #expect(
            controller.content.frame ~= [
                safe.left, safe.top, size.width - 2 * safe.left, size.height - safe.top - safe.bottom,
            ])
        #expect(controller.view.layoutMargins.left == CGFloat(device.margin + safe.left))
    }

    @Test func callsComeInOrderAndAgainOnAnotherScreen() throws {
        let controller = Filled()
        _ = try controller.layoutScene()
        UIScreen.simulate(.iPhoneSE1) { controller.view.layoutIfNeeded() }
        #expect(controller.calls == ["load", "appear", "will", "did 390", "will", "did 320"])
    }

    @Test func aChildInheritsTheSafeAreaAndAddsToIt() {
        let (parent, child) = (UIViewController(), Filled())
        parent.additionalSafeAreaInsets.top = 10
        child.additionalSafeAreaInsets.left = 30
        parent.addChild(child)
        child.view.frame = CGRect(x: 0, y: 20, width: 390, height: 400)
        parent.view.addSubview(child.view)
        child.didMove(toParent: parent)
        parent.view.layoutIfNeeded()
        #expect(child.content.frame ~= [30, 37, 360, 363] && child.parent === parent)
    }

    @Test func barsAddToTheSafeAreaInAWindow() {
        let (window, tabs, child) = (UIWindow(frame: UIScreen.main.bounds), UITabBarController(), Filled())
        tabs.viewControllers = [UINavigationController(rootViewController: child)]
        window.rootViewController = tabs
        window.makeKeyAndVisible()
        let (top, bottom): (Double, Double) = (47 + 44, 83)
        #expect(child.content.frame ~= [0, top, 390, 844 - top - bottom])
        #expect(child.content.window === window && child.tabBarController === tabs)
        child.navigationController?.setNavigationBarHidden(true, animated: false)
        window.layoutIfNeeded()
        #expect(child.content.frame.minY == 47)
    }

    @Test func aViewThatDoesNotExtendBeginsBelowTheBar() throws {
        let child = Filled()
        child.edgesForExtendedLayout = []
        let navigation = UINavigationController(rootViewController: child)
        _ = try navigation.layoutScene()
        #expect(child.view.frame ~= [0, 91, 390, 753] && child.content.frame ~= [0, 0, 390, 719])
    }

    @Test func theReadableGuideIsCapped() {
        UIScreen.simulate(Device(width: 1024, height: 1366)) {
            let controller = UIViewController()
            let content = controller.view.add()
            content.pin(to: controller.view.readableContentGuide)
            controller.view.layoutIfNeeded()
            #expect(content.frame ~= [176, 0, 672, 1366])
            #expect(controller.traitCollection.horizontalSizeClass == .regular)
        }
    }
}
