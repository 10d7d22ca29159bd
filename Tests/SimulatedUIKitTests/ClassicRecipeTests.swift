import SimulatedUIKit
import Testing

/// The recipe as apps write it for themselves.
extension UIView {
    fileprivate func shrink(by factor: CGFloat, level: Int = 0) {
        if level > 0 {
            for constraint in constraints where constraint.constant != 0 { constraint.constant *= factor }
            if let label = self as? UILabel {
                label.font = label.font.withSize(label.font.pointSize * factor)
            }
            if let button = self as? UIButton, let font = button.titleLabel?.font {
                button.titleLabel?.font = font.withSize(font.pointSize * factor)
            }
        }
        for subview in subviews { subview.shrink(by: factor, level: level + 1) }
    }
}

@MainActor @Suite struct ClassicRecipeTests {
    @Test func itPassesOverTheRootAndMeetsAButtonsTitleTwice() {
        UIScreen.simulate(.iPhoneSE1) {
            let controller = UIViewController()
            let card = controller.view.add()
            let (button, label) = (card.add(UIButton(type: .system)), card.add(UILabel()))
            button.setTitle("Sign in", for: .normal)
            button.titleLabel?.font = .systemFont(ofSize: 16)
            card.anchor(x: 40, y: 100)
            button.anchor(x: 20, y: 8)
            for (view, side) in [(card, 200), (button, 80)] as [(UIView, CGFloat)] {
                view.widthAnchor.constraint(equalToConstant: side).isActive = true
                view.heightAnchor.constraint(equalTo: view.widthAnchor, multiplier: 0.5).isActive = true
            }
            controller.view.shrink(by: 0.75)
            controller.view.layoutIfNeeded()
            #expect(card.frame ~= [40, 100, 150, 75] && button.frame ~= [15, 6, 60, 30])
            #expect(label.font.pointSize == 12.75 && button.titleLabel?.font.pointSize == 9)
        }
    }
}
