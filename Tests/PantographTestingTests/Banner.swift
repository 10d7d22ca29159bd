import PantographTesting
import SimulatedUIKit
import UIKitScaling

/// A bar 350 wide and 20 from the edge: it fits an iPhone 13, and leaves a screen of 320 by 50.
final class Banner: UIViewController {
    let bar = UIView()
    var adapt: @MainActor (Banner) -> Void = { _ in }

    convenience init(adapt: @escaping @MainActor (Banner) -> Void) {
        self.init()
        self.adapt = adapt
    }

    override func viewDidLoad() {
        bar.backgroundColor = .systemBlue
        bar.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(bar)
        NSLayoutConstraint.activate([
            bar.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: 20),
            bar.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor, constant: 40),
            bar.widthAnchor.constraint(equalToConstant: 350),
            bar.heightAnchor.constraint(equalToConstant: 60),
        ])
        adapt(self)
    }
}

extension LayoutScene {
    /// The same bar, as a scene.
    static func banner() throws -> LayoutScene {
        try LayoutScene("Banner") { root in
            root.addView("bar").appearance.background = LayoutColor(hex: "#007aff")
            root.constrain(format: "H:|-20-[bar(350)]")
            root.constrain(format: "V:|-100-[bar(60)]")
        }
    }
}
