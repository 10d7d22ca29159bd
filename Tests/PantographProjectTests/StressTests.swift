import Pantograph
import Testing

struct StressTests {
    private func found(_ project: Project, stressed: Bool = true) throws -> [String] {
        try project.open { $0.isStressed = stressed }.check().findings.filter { $0.severity != .note }.map {
            "\($0.when.rawValue) \($0.kind.rawValue)"
        }
    }

    private func scene(_ views: String, _ constraints: [String], presentation: String = "{}") throws
        -> Project
    {
        try Project([
            "Scene.json":
                #"{"format": 1, "presentation": \#(presentation), "views": [{"id": "root"}, \#(views)], "constraints": \#(constraints)}"#
        ])
    }

    /// A label with no trailing constraint, in line with a switch.
    private func setting(_ text: String = "Name") -> Xib {
        var xib = Xib()
        xib.add("label", "name", #"text="\#(text)""#)
        xib.add("switch", "toggle")
        xib.pin("name", "leading")
        xib.pin("toggle", "trailing", by: -16)
        return xib
    }

    @Test func onlyALabelThatGetsDataIsLengthened() throws {
        let project = try Project(setting(), code: "name.text = model.name")
        #expect(try found(project) == ["long-text overlap"] && found(project, stressed: false) == [])
        #expect(try found(Project(setting(), code: "name.textColor = .red")) == [])
        #expect(try !project.open { $0.failingOccasions = [.longText] }.check().passed)
    }

    @Test(arguments: [
        ("DE89ab70cd0532ef", []), ("EUR", []), ("NAME", ["long-text overlap"]),
        ("AlexanderTheGreat", ["long-text overlap"]),
    ])
    func aCodeKeepsItsLength(sample: String, expected: [String]) throws {
        #expect(try found(Project(setting(sample), code: "name.text = model.name")) == expected)
    }

    @Test(arguments: [
        (["true", "false", "false", "true"], ["long-text offscreen"]),
        (["true", "true", "false", "false"], ["long-text overlap"]),

    ])
    func viewsThatTakeTurnsDoNotOverlap(values: [String], expected: [String]) throws {
        let code = """
            name.text = model.name
            if model.isOn {
                name.isHidden = \(values[0])
                toggle.isHidden = \(values[1])
            } else {
                name.isHidden = \(values[2])
                toggle.isHidden = \(values[3])
            }
            """
        #expect(try found(Project(setting(), code: code, in: "configure")) == expected)
    }

    @Test func anEllipsisIsNoFault() throws {
        #expect(try found(Project(.title, code: "title.text = model.name")) == [])
    }

    @Test func acceptingWithoutStressKeepsWhatStressAccepted() throws {
        let project = try Project(setting(), code: "name.text = model.name")
        _ = try project.open { $0.isStressed = true }.accept()
        _ = try project.open().accept()
        #expect(try found(project) == [])
    }

    @Test(arguments: [("", 24.0), (" @999", nil)])
    func aHiddenViewMustBeAbleToLoseItsWidth(priority: String, amount: Double?) throws {
        let project = try scene(
            """
            {"id": "row", "parent": "root", "kind": "stack", "axis": "horizontal"},
            {"id": "icon", "parent": "row"}, {"id": "rest", "parent": "row", "intrinsic": [50, 20]}
            """, ["row.top == root.top + 100", "row.leading == root.leading", "icon.width == 24" + priority])
        let findings = try project.open { $0.isStressed = true }.check().findings
        #expect(
            findings.map(\.amount) == (amount.map { [$0] } ?? [])
                && findings.allSatisfy { $0.when == .hidden })
    }

    @Test(arguments: [("", (60 + 8 + 8 - 44) as Double?), (" @999", nil)])
    func aCellIsFirstLaidOutAt44(priority: String, amount: Double?) throws {
        let project = try scene(
            #"{"id": "photo", "parent": "root"}"#,
            [
                "photo.top == root.top + 8", "root.bottom == photo.bottom + 8" + priority,
                "photo.height == 60",
                "photo.leading == root.leading", "photo.width == 60",
            ], presentation: #"{"sizesItself": true}"#)
        let findings = try project.open { $0.isStressed = true }.check().findings
        #expect(
            findings.map(\.amount) == (amount.map { [$0] } ?? [])
                && findings.allSatisfy { $0.when == .cellSize })
    }

    /// The word is 52 pt wide at 17 pt, and so about 70 at xxxl (23 pt), 86 at ax1 (28 pt) and 122 at ax3 (40 pt).
    @Test func theSmallestAccessibilitySizeThatCutsATextIsNamed() throws {
        var xib = Xib()
        xib.add(
            "label", "title", #"text="Cancel""#, size: (100, nil),
            holding: #"<fontDescription key="fontDescription" style="UICTFontTextStyleBody"/>"#)
        xib.pin("title", "leading")
        let findings = try Project(xib).open { $0.isStressed = true }.check().findings
        #expect(findings.map { $0.message.prefix(21) } == ["At the text size ax3:"])
        #expect(findings.map(\.severity) == [.error])
    }

    /// `gone` is hidden from the start, and its own width is no fault of hiding `rest`.
    @Test func aCaseOfHidingNamesOnlyItsOwnConflict() throws {
        let project = try scene(
            """
            {"id": "row", "parent": "root", "kind": "stack", "axis": "horizontal"},
            {"id": "gone", "parent": "row", "hidden": true}, {"id": "rest", "parent": "row", "intrinsic": [50, 20]}
            """, ["row.top == root.top + 100", "row.leading == root.leading", "gone.width == 24"])
        let findings = try project.open { $0.isStressed = true }.check().findings
        #expect(!findings.contains { $0.message.hasPrefix("With 'rest' hidden") })
    }

    /// The body style's line is 20.3 high, and 27.4 at xxxl.
    @Test(arguments: [
        (#"type="system" pointSize="17""#, []), (#"style="UICTFontTextStyleBody""#, ["text-size truncated"]),
    ])
    func onlyATextStyleGrows(font: String, expected: [String]) throws {
        var xib = Xib()
        xib.add(
            "label", "title", #"text="Gap""#, size: (nil, 21),
            holding: #"<fontDescription key="fontDescription" \#(font)/>"#)
        xib.pin("title", "leading")
        #expect(try found(Project(xib)) == expected)
    }
}
