import LayoutEngine
import LayoutModel
import SimulatedUIKit
import Testing

@MainActor @Suite struct SceneTests {
    private final class Card: UIView {
        let badge = UIView()
    }

    private final class Profile: UIViewController {
        private let card = Card()
        private lazy var name = UILabel()
        private var stars: [UIView] = [UIView(), UIView()]
        private var late: UIView!

        override func viewDidLoad() {
            late = UIView()
            let stated = UIView()
            stated.accessibilityIdentifier = "late"
            for subview in [name, late!, stated, UILabel(), UILabel()] + stars { view.addSubview(subview) }
            card.addSubview(card.badge)
            view.add(card).pin(to: view.layoutMarginsGuide)
            card.backgroundColor = .systemBlue
            card.layer.cornerRadius = 12
            additionalSafeAreaInsets.bottom = 10
        }
    }

    @Test func viewsAreNamedByIdentifierPropertyOrClass() throws {
        let scene = try Profile().layoutScene()
        #expect(scene.name == "Profile")
        #expect(
            scene.views.map(scene.identifier) == [
                "view", "name", "late#2", "late", "UILabel", "UILabel#2", "stars[0]", "stars[1]", "card",
                "badge",
            ])
    }

    @Test func theSceneSolvesOnOtherScreensAndKeepsItsLook() throws {
        let scene = try Profile().layoutScene()
        #expect(
            try scene.solved(on: .iPhoneSE1).frame(of: "card")
                == LayoutRect(x: 16, y: 20, width: 288, height: 538))
        let look = scene[details: try scene.view("card").index].appearance
        #expect(look.background?.hex == "#007aff" && look.cornerRadius == 12)
    }

    /// Most of the constraints are in the card's file, and it makes them first.
    @Test func eachViewAndConstraintKeepsItsOwnFile() throws {
        let root = UIView.canvas()
        let card = root.add()
        let bar = card.add()
        bar.heightAnchor.constraint(equalToConstant: 40, file: "Card.swift", line: 12).isActive = true
        bar.heightAnchor.constraint(equalToConstant: 50, file: "Card.swift", line: 13).isActive = true
        card.topAnchor.constraint(equalTo: root.topAnchor, file: "Screen.swift", line: 9).isActive = true
        let scene = try root.layoutScene()
        #expect(scene.file == "Screen.swift")
        #expect(
            (0..<3).map { scene.place(ofView: $0).prefix } == [
                "Screen.swift:9: ", "Screen.swift:9: ", "Card.swift:12: ",
            ])
        #expect(try scene.solved().conflicts().map(\.place) == [Place(file: "Card.swift", line: 13)])
    }

    @Test func constraintsKeepTheirLinesAndIdentifiers() throws {
        let root = UIView.canvas()
        let (width, line) = (root.add().widthAnchor.constraint(equalToConstant: 10), #line)
        width.identifier = "narrow"
        width.isActive = true
        let scene = try root.layoutScene()
        #expect(scene.file == #filePath && scene.constraintRecords.map { Int($0.location.line) } == [line])
        #expect(try scene.constraintName(0) == "narrow" && scene.solved().frames[0].width == 300)
    }
}
