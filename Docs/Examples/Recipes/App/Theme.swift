import UIKit

enum Theme {
    static let margin: CGFloat = 20
    static let accent = UIColor(red: 0.85, green: 0.33, blue: 0.16, alpha: 1)
}

extension String {
    var localized: String { NSLocalizedString(self, bundle: .module, comment: "") }
}

extension UILabel {
    convenience init(_ text: String? = nil, size: CGFloat, weight: UIFont.Weight = .regular) {
        self.init()
        self.text = text
        font = .systemFont(ofSize: size, weight: weight)
        numberOfLines = 0
    }
}

extension UIButton {
    static func filled(_ title: String) -> UIButton {
        let button = UIButton(type: .system)
        button.setTitle(title, for: .normal)
        button.setTitleColor(.white, for: .normal)
        button.titleLabel?.font = .systemFont(ofSize: 17, weight: .semibold)
        button.backgroundColor = Theme.accent
        button.layer.cornerRadius = 12
        button.heightAnchor.constraint(equalToConstant: 48).isActive = true
        return button
    }
}

extension UIView {
    /// Adds a view at the top, with the theme's margin there and at both sides.
    func addAtTop(_ view: UIView) {
        view.translatesAutoresizingMaskIntoConstraints = false
        addSubview(view)
        NSLayoutConstraint.activate([
            view.topAnchor.constraint(equalTo: safeAreaLayoutGuide.topAnchor, constant: Theme.margin),
            view.leadingAnchor.constraint(equalTo: safeAreaLayoutGuide.leadingAnchor, constant: Theme.margin),
            safeAreaLayoutGuide.trailingAnchor.constraint(
                equalTo: view.trailingAnchor, constant: Theme.margin),
        ])
    }
}
