import Testing
import TextFiles

/// From `plan --same-design` to an app that is proved to ship it.
struct SameDesignCommandTests {
    private static let home = """
        import UIKit
        class Base: UIViewController {
            override func viewWillLayoutSubviews() {
                // call
            }
        }
        final class Home: Base {
            let heading = UILabel()
            override func viewDidLoad() {
                heading.text = "Ferns"
                heading.font = .systemFont(ofSize: 39)
                heading.translatesAutoresizingMaskIntoConstraints = false
                view.addSubview(heading)
                heading.topAnchor.constraint(equalTo: view.topAnchor, constant: 195).isActive = true
                heading.leadingAnchor.constraint(equalTo: view.leadingAnchor, constant: 39).isActive = true
            }
            // later
        }
        """
    private static let calling = home.replacing("// call", with: "view.scale(plan: .sameDesign)")
    private static let planning = "plan App --same-design --output plan.json --swift App/Plans.swift"

    private func app(_ code: String) throws -> Workspace {
        try Workspace(["App/Home.swift": code, ".git/HEAD": ""])
    }

    /// A view's x, y and size of font on a screen.
    private func measure(_ view: String, by options: String, in workspace: Workspace) throws -> [[Double]] {
        let layouts = try workspace.run("solve App \(options) --no-rounding --format json").list("layouts")
        return try layouts.map { layout in
            let found = try #require(
                try layout["views"]?.array("").first { try $0["id"]?.string("") == view })
            let frame: [Double] = try #require(found["frame"]).numbers()
            let size: Double = try #require(found["fontSize"]).number("")
            return [frame[0], frame[1], size].map { ($0 * 1000).rounded() / 1000 }
        }
    }

    @Test func oneLineInTheBaseClassShipsWhatIsChecked() throws {
        let workspace = try app(Self.home)
        let run = try workspace.run(Self.planning)
        #expect(run.status == 0)
        #expect(
            run.output.contains(
                "view.scale(plan: .sameDesign)  // at the start of Base.viewWillLayoutSubviews, App/Home.swift:2"
            ))
        #expect(
            try workspace.run("check App --plan plan.json --device iphone-se-1 --format json").findings() == [
                "unapplied Home"
            ])
        try workspace.folder.write(Self.calling, to: "App/Home.swift")
        #expect(try workspace.run("check App --plan plan.json").status == 0)
        // Without --plan, the app's own call is run. No plan lists the last screen.
        for plan in ["--plan plan.json", ""] {
            let options = plan + " --device iphone-13:zoomed --device iphone-16-pro-max --device 460x1000"
            #expect(
                try measure("heading", by: options, in: workspace) == [
                    [32, 160, 32], [44, 220, 44], [46, 230, 46],
                ])
        }
    }

    @Test(arguments: [
        ("App/Plans.swift", "width: 390", "width: 375", "another scaling"),
        (
            "App/Home.swift", "// later",
            "override func viewDidLayoutSubviews() { heading.font = .systemFont(ofSize: 39) }",
            "sets 'heading.font' again"
        ),
        (
            "App/Home.swift", "// later",
            "override func viewDidLayoutSubviews() { view.scale(factors: .unscaled) }", "another scaling"
        ),
        ("App/Home.swift", "// later", "override func viewWillLayoutSubviews() {}", "No code applies"),
    ])
    func whatDoesNotShipFails(file: String, old: String, new: String, words: String) throws {
        let workspace = try app(Self.calling)
        _ = try workspace.run(Self.planning)
        try workspace.folder.write(workspace.folder.read(file).replacing(old, with: new), to: file)
        let run = try workspace.run("check App --plan plan.json")
        #expect(run.status == 1 && run.output.contains(words))
    }

    @Test func aPlanDoesNotRelyOnWhatLaterCodeSets() throws {
        let late = "override func viewDidLayoutSubviews() { heading.font = .systemFont(ofSize: 39) }"
        let workspace = try app(Self.calling.replacing("// later", with: late))
        #expect(
            try workspace.run(Self.planning).output.contains(
                "Home.swift:17 sets 'heading' after the plan has scaled it"))
        #expect(try workspace.run("check App --plan plan.json").status == 0)
        #expect(
            try measure("heading", by: "--plan plan.json --device iphone-16-pro-max", in: workspace).map(
                \.last) == [39])
    }

    /// The second label wraps in a box that no plan may scale, and that two lines of larger text would not fit.
    @Test func textThatOneSceneCannotTakeIsHeldBackInAll() throws {
        func scene(_ label: String, _ rules: String) -> String {
            """
            {"views": [{"id": "r"}, {"id": "text", "parent": "r", "kind": "label", "font": 20, "text": "Fern\\nMoss"\(label)}],
             "constraints": ["text.top == r.top + 100", "text.left == r.left"\(rules)]}
            """
        }
        let workspace = try Workspace([
            "App/Free.json": scene(#", "lines": 0"#, ""),
            "App/Held.json": scene(#", "lines": 0"#, #", {"id": "box", "rule": "text.height == 48"}"#),
            ".pantograph.json": #"{"unscaled": {"constraints": ["box"]}}"#,
        ])
        #expect(try workspace.run(Self.planning).status == 0)
        let options = "--plan plan.json --device "
        // The zoom would make them 22.56.
        let sizes = try measure("text", by: options + "iphone-16-pro-max", in: workspace).map { $0[2] }
        #expect(sizes.count == 2 && sizes[0] == sizes[1] && (20..<22).contains(sizes[0]))
        #expect(try measure("text", by: options + "iphone-8", in: workspace).map(\.last) == [19.231, 19.231])
    }

    @Test(arguments: [9.0, 12])
    func theConfigurationSetsTheFloorsEitherWay(floor: Double) throws {
        let workspace = try app(Self.calling.replacing("ofSize: 39", with: "ofSize: 12"))
        try workspace.folder.write(
            #"{"floors": {"fontSize": \#(floor), "tapTarget": 40}}"#, to: ".pantograph.json")
        _ = try workspace.run(Self.planning)
        #expect(
            try measure("heading", by: "--device iphone-se-1", in: workspace).map(\.last) == [
                max(floor, 9.846)
            ])
        #expect(try workspace.run("check App --plan plan.json --strict").status == 0)
    }

    /// The first screen has an exception, and the second the plain zoom.
    @Test func aSavedPlanStillOpens() throws {
        let project = Workspace.fixtures.appendingPathComponent("DesignPlanFormat1").path
        let run = try Workspace([:]).run(
            "solve . --plan plan.json --device 300x600 --device 500x1000 --format json",
            before: "cp -R '\(project)/.' .;")
        let frames = try run.list("layouts").flatMap { try $0["views"]?.array("") ?? [] }.map {
            try $0["frame"]?.numbers()
        }
        #expect(frames == [[0, 0, 300, 60], [15, 4, 30, 30], [0, 0, 500, 100], [25, 10, 50, 50]])
    }

    @Test func aSceneBeyondTheLimitNeedsWorkByHand() throws {
        let workspace = try app(Self.calling.replacing("ofSize: 39", with: "ofSize: 11"))
        let run = try workspace.run(Self.planning + " --max-deviation 1")
        #expect(run.status == 1 && run.output.contains("more than --max-deviation allows"))
    }

    @Test func planningAgainChangesNothingAndEitherKindReplacesTheOther() throws {
        let workspace = try Workspace(["App/Row.json": Workspace.row])
        func saved(after command: String) throws -> String {
            _ = try workspace.run(command)
            return try workspace.folder.read("App/Plans.swift") + workspace.folder.read("plan.json")
        }
        let first = try saved(after: Self.planning)
        #expect(try saved(after: Self.planning) == first && first.contains("static let sameDesign"))
        #expect(try !saved(after: Self.planning.replacing(" --same-design", with: "")).contains("sameDesign"))
        #expect(try saved(after: Self.planning) == first)
    }
}
