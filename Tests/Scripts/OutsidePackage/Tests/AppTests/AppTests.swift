import Pantograph
import PantographTesting
import SimulatedUIKit
import Testing
import UIKitScaling

final class BannerController: UIViewController {
    let banner = UIView()

    override func viewDidLoad() {
        super.viewDidLoad()
        banner.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(banner)
        NSLayoutConstraint.activate([
            banner.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor),
            banner.centerXAnchor.constraint(equalTo: view.centerXAnchor),
            banner.widthAnchor.constraint(equalToConstant: 351),
            banner.heightAnchor.constraint(equalToConstant: 78),
        ])
        view.scale()
    }
}

@MainActor @Test func layoutCodeRunsAndScales() {
    let frame = UIScreen.simulate(.iPhoneSE1) {
        let controller = BannerController()
        controller.view.layoutIfNeeded()
        return controller.banner.frame
    }
    #expect(frame == CGRect(x: 16, y: 20, width: 288, height: 64))
    expectLayout { BannerController() }
}

@Test func aSceneIsCheckedAgainstItsBaseline() throws {
    let scene = try LayoutScene("Banner") { root in
        let banner = root.addImage("banner", width: 351, height: 78)
        root.constrain {
            banner.top == root.safeArea.top
            banner.leading == root.leading
        }
    }
    #expect(try scene.verify(on: [.iPhoneSE1]).findings.map(\.amount) == [31])
    expectLayout(scene, scaledBy: .uniform())
}
