import UIKit

final class TodayViewController: UIViewController {
    private let card = RecipeCard()
    private let cookButton = UIButton.filled("today.cook".localized)
    private let listButton = UIButton.filled("today.list".localized)

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .systemBackground
        card.configure(
            with: Recipe(name: "lentils.name".localized, summary: "lentils.summary".localized, minutes: 35))

        // Each button gets half of the row, whatever its title is.
        let buttons = UIStackView(arrangedSubviews: [cookButton, listButton])
        buttons.distribution = .fillEqually
        buttons.spacing = 12

        let heading = UILabel("today.title".localized, size: 34, weight: .bold)
        let page = UIStackView(arrangedSubviews: [heading, card, buttons])
        page.axis = .vertical
        page.spacing = Theme.margin
        view.addAtTop(page)
    }
}
