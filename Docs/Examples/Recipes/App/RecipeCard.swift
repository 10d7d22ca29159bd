import UIKit

struct Recipe {
    var name: String
    var summary: String
    var minutes: Int
}

final class RecipeCard: UIView {
    private let nameLabel = UILabel(size: 22, weight: .bold)
    private let summaryLabel = UILabel(size: 15)
    private let timeLabel = UILabel(size: 13, weight: .semibold)

    init() {
        super.init(frame: .zero)
        backgroundColor = .secondarySystemBackground
        layer.cornerRadius = 16
        timeLabel.textColor = Theme.accent
        let rows = UIStackView(arrangedSubviews: [nameLabel, summaryLabel, timeLabel])
        rows.axis = .vertical
        rows.spacing = 8
        addAtTop(rows)
        bottomAnchor.constraint(equalTo: rows.bottomAnchor, constant: Theme.margin).isActive = true
    }

    required init?(coder: NSCoder) { nil }

    func configure(with recipe: Recipe) {
        nameLabel.text = recipe.name
        summaryLabel.text = recipe.summary
        timeLabel.text = String(format: "recipe.minutes".localized, recipe.minutes)
    }
}
