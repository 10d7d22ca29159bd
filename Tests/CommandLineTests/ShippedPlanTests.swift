import Testing
import TextFiles

/// Whether the app applies a plan that only makes room.
struct ShippedPlanTests {
    /// The heading is about 330 wide, between margins that leave it 300 on the SE 1.
    private static let home = """
        import UIKit
        final class Home: UIViewController {
            let heading = UILabel()
            override func viewDidLoad() {
                heading.text = "Your parcel arrives here tomorrow"
                heading.font = .systemFont(ofSize: 23)
                heading.translatesAutoresizingMaskIntoConstraints = false
                view.addSubview(heading)
                heading.topAnchor.constraint(equalTo: view.topAnchor, constant: 100).isActive = true
                heading.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: 10).isActive = true
                heading.trailingAnchor.constraint(equalTo: view.trailingAnchor, constant: -10).isActive = true
                // call
            }
            // later
        }
        """
    private static let reset =
        "override func viewWillAppear(_ animated: Bool) { heading.font = .systemFont(ofSize: 23) }"
    private static let planning = "plan App --device iphone-se-1 --output plan.json --swift App/Plans.swift"

    @Test(
        arguments: [
            ("view.scale(plan: .home)", "", []), ("", "", ["unapplied Home"]),
            ("", "func unused() { view.scale(plan: .home) }", ["unapplied Home"]),
            ("view.scale(plan: .other)", "", ["unapplied Home"]),
            ("view.scale(plan: .home)", reset, ["truncated heading", "unapplied Home"]),
        ] as [(String, String, [String])])
    func theEvaluatorDecides(call: String, later: String, findings: [String]) throws {
        let workspace = try Workspace(["App/Home.swift": Self.home, ".git/HEAD": ""])
        #expect(try workspace.run(Self.planning).output.contains("fonts"))
        try workspace.folder.write(
            Self.home.replacing("// call", with: call).replacing("// later", with: later),
            to: "App/Home.swift")
        #expect(
            try workspace.run("check App --device iphone-se-1 --plan plan.json --format json").findings()
                == findings)
    }

    @Test func aPlanDoesNotRelyOnAFontThatIsSetAgainAndPointsToAFix() throws {
        let run = try Workspace([
            "App/Home.swift": Self.home.replacing("// later", with: Self.reset), ".git/HEAD": "",
        ]).run(Self.planning)
        #expect(run.status == 1 && run.output.contains("Set Lines to 0 on 'heading'"))
    }

    @Test func aLackOfWidthCostsNoHeight() throws {
        let scene = """
            {"baseline": "iphone-8-plus", "presentation": {"height": 56},
             "views": [{"id": "root"}, {"id": "notes", "parent": "root", "kind": "textView", "frame": [20, 0, 374, 56]}]}
            """
        let workspace = try Workspace(["Field.json": scene])
        #expect(
            try workspace.run("plan . --output plan.json").output.contains(
                "autoresizing mask of 'notes' flexible in width"))
        let views = try workspace.run("solve . --plan plan.json --device iphone-se-1 --format json").list(
            "layouts")[0]["views"]
        #expect(try views?.array("")[1]["frame"]?.numbers().last == 56)
    }
}
