import Foundation
import Pantograph
import Testing

/// The edits that `fix` makes in Swift.
struct SwiftFixTests {
    private func controller(_ members: String, _ body: String) -> String {
        "import UIKit\nfinal class Home: UIViewController {\n\(members)\n    override func viewDidLoad() {\n\(body)\n    }\n}\n"
    }

    /// The lines that `fix` adds. The edited file must pass, and keep its line ends.
    private func added(to code: String, lineEnd: String = "\n") throws -> [String] {
        let project = try Project(["Home.swift": code.replacing("\n", with: lineEnd), ".git/HEAD": ""])
        var report = try project.open().fix()
        let diff = report.diff().components(separatedBy: lineEnd).filter { $0.hasPrefix("+ ") }
        report.write()
        #expect(try report.unfixed.isEmpty && project.open().check().faults.isEmpty)
        #expect(
            try !project.folder.read("Home.swift").replacingOccurrences(of: lineEnd, with: "").contains("\n"))
        return diff.map { $0.dropFirst().trimmingCharacters(in: .whitespaces) }
    }

    /// A card 350 wide, pinned 20 from both sides.
    private func card(_ width: String) -> String {
        controller(
            "    let card = UIView()\n    var width: NSLayoutConstraint?",
            """
                    card.backgroundColor = .red
                    card.translatesAutoresizingMaskIntoConstraints = false
                    view.addSubview(card)
                    card.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: 20).isActive = true
                    card.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -20).isActive = true
                    card.topAnchor.constraint(equalTo: view.topAnchor, constant: 100).isActive = true
                    card.heightAnchor.constraint(equalToConstant: 80).isActive = true
                    \(width)
            """)
    }

    @Test(arguments: ["\n", "\r\n"])
    func linesGoWhereTheLabelIsSetUp(lineEnd: String) throws {
        let code = controller(
            """
                let heading: UILabel = {
                    let label = UILabel()
                    label.font = .systemFont(ofSize: 23)
                    label.numberOfLines = 1
                    label.text = "Your parcel arrives tomorrow"
                    label.translatesAutoresizingMaskIntoConstraints = false
                    return label
                }()
            """,
            """
                    view.addSubview(heading)
                    NSLayoutConstraint.activate([
                        heading.centerXAnchor.constraint(equalTo: view.centerXAnchor),
                        heading.leadingAnchor.constraint(greaterThanOrEqualTo: view.leadingAnchor, constant: 40),
                        heading.topAnchor.constraint(equalTo: view.topAnchor, constant: 200)
                    ])
            """)
        #expect(
            try added(to: code, lineEnd: lineEnd) == [
                "label.numberOfLines = 0", "label.textAlignment = .center",
            ])
    }

    @Test(arguments: [
        (
            "card.widthAnchor.constraint(equalToConstant: 350).isActive = true",
            [
                "let cardWidth = card.widthAnchor.constraint(equalToConstant: 350)",
                "cardWidth.priority = UILayoutPriority(999)", "cardWidth.isActive = true",
            ]
        ),
        (
            "NSLayoutConstraint.activate([\n            card.widthAnchor.constraint(equalToConstant: 350),\n        ])",
            [
                "let cardWidth = card.widthAnchor.constraint(equalToConstant: 350)",
                "cardWidth.priority = UILayoutPriority(999)", "cardWidth,",
            ]
        ),
        (
            "width = card.widthAnchor.constraint(equalToConstant: 350)\n        width?.isActive = true",
            ["width?.priority = UILayoutPriority(999)"]
        ),
        (
            "card.snp.makeConstraints {\n            $0.width.equalTo(350)\n        }",
            ["$0.width.equalTo(350).priority(999)"]
        ),
    ])
    func aPriorityIsWrittenAsTheConstraintIs(width: String, expected: [String]) throws {
        #expect(try added(to: card(width)) == expected)
    }

    @Test func aMinimumSpacingJoinsTheOtherConstraints() throws {
        let code = controller(
            "    let name = UILabel(), price = UILabel()",
            """
                    self.name.text = "Lemon tree in a large terracotta pot"
                    self.price.text = "120 EUR"
                    for label in [name, price] {
                        label.translatesAutoresizingMaskIntoConstraints = false
                        view.addSubview(label)
                    }
                    self.name.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: 16).isActive = true
                    self.name.topAnchor.constraint(equalTo: view.topAnchor, constant: 100).isActive = true
                    self.price.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -16).isActive = true
                    self.price.topAnchor.constraint(equalTo: view.topAnchor, constant: 100).isActive = true
            """)
        let spacing =
            "self.price.leadingAnchor.constraint(greaterThanOrEqualTo: self.name.trailingAnchor, constant: 8).isActive = true"
        #expect(try added(to: code).last == spacing)
    }

    /// Only on a narrow screen does the code make the card too wide for its margins.
    @Test func aFaultThatCodeBringsOnOneScreenIsFixedToo() throws {
        let width =
            "if UIScreen.main.bounds.width < 375 {\n            width = card.widthAnchor.constraint(equalToConstant: 300)\n            width?.isActive = true\n        }"
        #expect(try added(to: card(width)) == ["width?.priority = UILayoutPriority(999)"])
    }

    /// Each line makes several constraints, and an edit to it would change them all.
    @Test func anEditThatWouldChangeMoreIsOnlyNamed() throws {
        let code = controller(
            "    let card = UIView()",
            """
                    card.backgroundColor = .red
                    view.addSubview(card)
                    card.snp.makeConstraints { make in
                        make.top.left.right.equalToSuperview().inset(20)
                        make.size.equalTo(350)
                    }
            """)
        let report = try Project(["Home.swift": code, ".git/HEAD": ""]).open().fix()
        #expect(report.diff().isEmpty && report.unfixed.count == 1)
    }
}
