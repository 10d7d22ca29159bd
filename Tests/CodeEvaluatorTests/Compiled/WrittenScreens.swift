import Foundation
import SimulatedUIKit
import UIKitScaling

// This file is both compiled and evaluated.

enum Spacing {
    static let unit: CGFloat = 4
    static var wide: CGFloat { 4 * unit }
}

struct Person {
    var name: String
    var roles: [String] = []
}

extension UIView {
    @discardableResult
    fileprivate func pinned(in parent: UIView, inset: UIEdgeInsets = .zero) -> Self {
        translatesAutoresizingMaskIntoConstraints = false
        parent.addSubview(self)
        NSLayoutConstraint.activate([
            leadingAnchor.constraint(equalTo: parent.leadingAnchor, constant: inset.left),
            trailingAnchor.constraint(equalTo: parent.trailingAnchor, constant: -inset.right),
            topAnchor.constraint(equalTo: parent.safeAreaLayoutGuide.topAnchor, constant: inset.top),
        ])
        return self
    }

    /// What many apps write for themselves.
    fileprivate func zoom(by factor: CGFloat) {
        for constraint in constraints { constraint.constant *= factor }
        if let label = self as? UILabel { label.font = label.font.withSize(label.font.pointSize * factor) }
        subviews.forEach { $0.zoom(by: factor) }
    }
}

class PersonCard: UIView {
    let nameLabel = UILabel()
    private lazy var rows: UIStackView = {
        let stack = UIStackView(arrangedSubviews: [nameLabel])
        stack.axis = .vertical
        stack.spacing = Spacing.unit
        return stack
    }()
    var person: Person? {
        didSet {
            guard let person else { return }
            nameLabel.text = person.name.uppercased()
            for (index, role) in person.roles.enumerated() where !role.isEmpty {
                let label = UILabel()
                (label.text, label.numberOfLines) = ("\(index + 1). \(role)", 0)
                label.font = .systemFont(ofSize: 13 + CGFloat(index), weight: index == 0 ? .bold : .regular)
                rows.addArrangedSubview(label)
            }
        }
    }

    override init(frame: CGRect) {
        super.init(frame: frame)
        rows.pinned(in: self, inset: UIEdgeInsets(top: 8, left: Spacing.wide, bottom: 0, right: Spacing.wide))
        bottomAnchor.constraint(equalTo: rows.bottomAnchor, constant: 8).isActive = true
    }

    required init?(coder: NSCoder) { nil }
}

class ProfileScreen: UIViewController {
    let card = PersonCard()

    override func viewDidLoad() {
        card.pinned(in: view, inset: UIEdgeInsets(top: 20, left: 10, bottom: 0, right: 30))
        card.person = Person(
            name: "Ada",
            roles: ["Writes the first program for a machine that nobody has built", "", "Counts"])
    }
}

final class OwnScalingScreen: ProfileScreen {
    override func viewDidLoad() {
        super.viewDidLoad()
        view.zoom(by: min(UIScreen.main.bounds.width / 390, 1.2))
    }
}

final class LibraryScalingScreen: ProfileScreen {
    override func viewDidLoad() {
        super.viewDidLoad()
        view.scaleUniformly()
    }
}

final class FormatScreen: UIViewController {
    override func viewDidLoad() {
        let views = ["left": UIView(), "right": UIView()]
        for name in views.keys.sorted() {
            views[name]?.translatesAutoresizingMaskIntoConstraints = false
            view.addSubview(views[name]!)
        }
        let formats = [
            "H:|-gap-[left(==right)]-[right]-(>=gap,gap@750)-|", "V:|-90-[left(40)]",
            "V:[left]-3-[right(left)]",
        ]
        for format in formats {
            view.addConstraints(
                NSLayoutConstraint.constraints(withVisualFormat: format, metrics: ["gap": 12], views: views))
        }
    }
}

final class TraitScreen: UIViewController {
    enum Arrangement: CaseIterable {
        case row, column

        var axis: NSLayoutConstraint.Axis { self == .row ? .horizontal : .vertical }
    }

    override func viewDidLoad() {
        let buttons = ["Cancel", "Send now"].map { title in
            let button = UIButton(type: .system)
            button.setTitle(title, for: .normal)
            return button
        }
        let stack = UIStackView(arrangedSubviews: buttons + [UISwitch()])
        let arrangement: Arrangement = traitCollection.horizontalSizeClass == .regular ? .row : .column
        (stack.axis, stack.alignment, stack.distribution) = (arrangement.axis, .center, .equalSpacing)
        stack.pinned(in: view)
    }
}

final class MeasuringScreen: UIViewController {
    private let (label, rule, backdrop, badge) = (UILabel(), UIView(), UIView(), UIView())

    override func viewDidLoad() {
        label.text = "As wide as its words"
        label.pinned(in: view)
        [backdrop, badge].forEach(view.addSubview)
        rule.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(rule)
        NSLayoutConstraint.activate([
            rule.topAnchor.constraint(equalTo: label.bottomAnchor),
            rule.leftAnchor.constraint(equalTo: label.leftAnchor),
            rule.heightAnchor.constraint(equalToConstant: 1 / UIScreen.main.scale),
            rule.widthAnchor.constraint(equalToConstant: label.intrinsicContentSize.width + 6),
        ])
    }

    override func viewDidLayoutSubviews() {
        backdrop.frame = view.bounds.insetBy(dx: 8, dy: 120)
        badge.frame = CGRect(
            x: view.bounds.width - 40, y: (view.bounds.height / 4).rounded(), width: 30, height: 30)
    }
}
