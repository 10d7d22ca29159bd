import PantographTesting
import SimulatedUIKit
import Testing
import UIKitScaling

class WelcomeViewController: UIViewController {
    let start = UIButton(type: .system)

    override func viewDidLoad() {
        super.viewDidLoad()
        start.setTitle("Get started", for: .normal)
        start.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(start)
        NSLayoutConstraint.activate([
            start.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: 39),
            start.bottomAnchor.constraint(equalTo: view.safeAreaLayoutGuide.bottomAnchor),
            start.widthAnchor.constraint(equalToConstant: 312),
            start.heightAnchor.constraint(equalToConstant: 78),
        ])
    }
}

extension ScalingPlan {
    /// Stands in for what `pantograph plan --swift` writes.
    fileprivate static let signIn = ScalingPlan(screens: [
        Screen(width: 320, height: 568, top: 20, factors: ScaleFactors(horizontalGaps: 0.5, sizes: 0.9)),
        Screen(width: 375, height: 667, top: 20),
    ])
    fileprivate static let sameDesign = ScalingPlan(scenes: [
        "BaseController": ScalingPlan(design: Design(width: 400))
    ])
}

class BaseController: UIViewController {
    override func viewWillLayoutSubviews() {
        view.scale(plan: .sameDesign)
        super.viewWillLayoutSubviews()
    }
}

class BaseCell: UITableViewCell {
    override func layoutSubviews() {
        scale(plan: .sameDesign)
        super.layoutSubviews()
    }
}

final class SignInViewController: WelcomeViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        view.scale(plan: .signIn)
    }
}

final class ScaledWelcomeViewController: WelcomeViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        view.scaleUniformly(baseline: .iPhone13)
    }
}

@MainActor @Test func welcomeFitsEveryPhone() {
    expectLayout { ScaledWelcomeViewController() }
}

/// Runs the samples of `Docs/Guide.md` and `Docs/Testing.md`.
@MainActor struct UIKitGuideTests {
    @Test func simulating() {
        let frame = UIScreen.simulate(.iPhoneSE1) {
            let controller = WelcomeViewController()
            controller.view.layoutIfNeeded()
            return controller.start.frame  // (39, 490, 312, 78): 31 pt off the screen
        }
        #expect(frame == CGRect(x: 39, y: 568 - 78, width: 312, height: 78))
    }

    @Test func takingAScene() throws {
        let scene = try WelcomeViewController().layoutScene()
        let scaled = try scene.scaled(by: .uniform(), for: .iPhoneSE1).solved(on: .iPhoneSE1)
        let width = try scaled.frame(of: "start").width  // 256
        #expect(width == 312 * 320 / 390)
    }

    @Test func followingAPlan() {
        let frame = UIScreen.simulate(.iPhoneSE1) {
            let controller = SignInViewController()
            controller.view.layoutIfNeeded()
            return controller.start.frame
        }
        // 312 and 78 times 0.9, to the nearest half point.
        #expect(frame == CGRect(x: 39 * 0.5, y: 568 - 70, width: 281, height: 70))
    }

    @Test func keepingTheDesign() {
        let (controller, label) = (BaseController(), UILabel())
        UIScreen.simulate(.iPhoneSE1) {
            label.font = .systemFont(ofSize: 20)
            controller.view.addSubview(label)
            controller.view.layoutIfNeeded()
        }
        #expect(label.font.pointSize == CGFloat(20 * 320) / 400)
    }

    @Test func checking() throws {
        expectLayout { SignInViewController() }
        expectLayout(matching: .uniform()) { ScaledWelcomeViewController() }
        expectLayout(try WelcomeViewController().layoutScene(), scaledBy: .uniform())
        expectLayout(file: "../../Docs/Examples/SignIn.json", scaledBy: .uniform(), on: [.iPhone13Mini])
    }

    @Test func theUnscaledDesignLeavesTheSmallestScreen() {
        withKnownIssue {
            expectLayout { WelcomeViewController() }
        } matching: { issue in
            let text = issue.comments.map(\.rawValue).joined()
            return ["fails on 1 of", "offscreen", "'start'", "31 pt", "iphone-se-1"].allSatisfy(text.contains)
        }
    }
}
