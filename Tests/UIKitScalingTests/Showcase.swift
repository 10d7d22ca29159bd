import SimulatedUIKit
import UIKitScaling

/// A screen with one of each input that a policy can scale.
final class Showcase: UIViewController {
    let card = UIView()
    let heading = UILabel()
    let price = UILabel()
    let logo = UIImageView(image: UIImage(size: CGSize(width: 60, height: 40)))
    let plain = UIButton(type: .system)
    let padded = UIButton(type: .custom)
    let configured = UIButton(configuration: .filled())
    let field = UITextField()
    let notes = UITextView()
    let toggle = UISwitch()
    let badge = UIView(frame: CGRect(x: 10, y: 12, width: 30, height: 20))
    let legal = UILabel()
    lazy var stack = UIStackView(arrangedSubviews: [
        heading, price, logo, plain, padded, configured, field, notes, toggle, legal,
    ])
    lazy var top = card.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor, constant: 24)
    lazy var fieldHeight = field.heightAnchor.constraint(equalToConstant: 44)

    override func viewDidLoad() {
        fillIn()
        (stack.axis, stack.alignment, stack.spacing) = (.vertical, .leading, 10)
        stack.setCustomSpacing(UIStackView.spacingUseSystem, after: heading)
        stack.setCustomSpacing(20, after: logo)
        for (parent, child) in [(view!, card), (card, stack)] {
            child.translatesAutoresizingMaskIntoConstraints = false
            parent.addSubview(child)
        }
        card.addSubview(badge)
        legal.isExcludedFromScaling = true
        NSLayoutConstraint.activate([
            top, fieldHeight,
            card.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor, constant: 4),
            card.centerXAnchor.constraint(equalTo: view.centerXAnchor),
            stack.topAnchor.constraint(equalTo: card.layoutMarginsGuide.topAnchor),
            stack.leadingAnchor.constraint(equalTo: card.leadingAnchor, constant: 16),
            stack.trailingAnchor.constraint(equalTo: card.trailingAnchor, constant: -16),
            card.bottomAnchor.constraint(equalTo: stack.bottomAnchor, constant: 12),
            field.widthAnchor.constraint(equalToConstant: 200),
            legal.widthAnchor.constraint(equalToConstant: 120),
            padded.heightAnchor.constraint(equalToConstant: 44).excludedFromScaling(),
        ])
    }

    private func fillIn() {
        (heading.text, heading.numberOfLines) = ("A heading that is long enough to need a second line", 0)
        heading.font = .preferredFont(forTextStyle: .title2)
        let amount = NSMutableAttributedString(
            string: "12", attributes: [.font: UIFont.boldSystemFont(ofSize: 34)])
        amount.append(NSAttributedString(string: " a month", attributes: [.kern: 1.5]))
        price.attributedText = amount
        plain.setTitle("Forgot it?", for: .normal)
        padded.setTitle("Continue", for: .normal)
        padded.setImage(UIImage(size: CGSize(width: 20, height: 20)), for: .normal)
        padded.contentEdgeInsets = UIEdgeInsets(top: 8, left: 20, bottom: 8, right: 20)
        configured.configuration?.title = "Subscribe"
        (field.placeholder, field.borderStyle) = ("Email", .roundedRect)
        (notes.text, notes.font, notes.isScrollEnabled) = ("Notes", .systemFont(ofSize: 15), false)
        legal.text = "Terms apply"
    }
}
