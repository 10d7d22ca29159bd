import TestSupport
import Testing
import TextFiles

struct CommandTests {
    @Test func solvePrintsFramesOnTheBaselineOrAnyScreen() throws {
        let workspace = try Workspace()
        func frame(_ words: String) throws -> [Double]? {
            try workspace.run("solve \(words) --format json").list("layouts")[0]["views"]?.array("")[2][
                "frame"]?.numbers()
        }
        #expect(try frame("Row.json") == [240, 100, 150, 20])
        #expect(try frame("- --device 'iPhone SE 1' <Row.json") == [170, 100, 150, 20])
        #expect(try frame("Row.json --device=195x400 --scale uniform") == [120, 50, 75, 10])
        #expect(
            try frame("Row.json --baseline 780x900 --device iphone-13 --scale uniform") == [315, 50, 75, 10])
        #expect(try frame("Row.json --rtl") == [0, 100, 150, 20])
        #expect(
            try frame("Row.json --scale uniform --factor 0.501 --no-rounding") == [
                314.85, 50.1, 75.15, 10.02,
            ])
    }

    @Test func checkFailsUnscaledAndPassesScaled() throws {
        let workspace = try Workspace()
        let plain = try workspace.run("check .")
        #expect(plain.status == 1)
        #expect(plain.output.contains("Row.json:2: error: 'a' overlaps 'b' by 30 pt"))
        #expect(!plain.output.contains("\u{1B}") && plain.errors.isEmpty)
        let scaled = try workspace.run("check . --scale uniform --format json")
        #expect(try scaled.status == 0 && scaled.findings().isEmpty && scaled.list("layouts").count == 14)
        #expect(try scaled.list("layouts").allSatisfy { $0["views"] == nil && $0["milliseconds"] == nil })
        #expect(try workspace.run("solve . --device iphone-se-1").status == 0)
    }

    @Test func oneFaultOnManyScreensIsOneLine() throws {
        let run = try Workspace().run("check Row.json --device 300x500 --device 340x500 --device 400x500")
        let lines = run.output.split(separator: "\n").filter {
            $0.hasPrefix("Row.json:2: error: 'a' overlaps 'b'")
        }
        #expect(
            lines.count == 1 && lines[0].contains("by 50 pt") && lines[0].contains("on 300x500, also 340x500")
        )
    }

    /// Nine views of 43 pt need 387. At 300 three of their widths break, at 320 two, and at 375 one.
    @Test func everyCommandCountsTheFaultsOfAnOverfullRowAlike() throws {
        let views = (0..<9).map { #"{"id": "v\#($0)", "parent": "s"}"# }.joined(separator: ", ")
        let widths = (0..<9).map { #""v\#($0).width == 43""# }.joined(separator: ", ")
        let workspace = try Workspace([
            "Row.json": """
            {"views": [{"id": "r"}, {"id": "s", "parent": "r", "kind": "stack"}, \(views)], "constraints": [
              "s.top == r.top + 100", "s.height == 40", "s.leading == r.leading", "s.trailing <= r.trailing", \(widths)]}
            """
        ])
        let screens = "Row.json --device 300x844 --device 320x844 --device 375x844"
        func count(_ words: String, _ mark: String) throws -> Int {
            try workspace.run(words).output.ranges(of: mark).count
        }
        #expect(try count("check \(screens)", ": error: These cannot all hold") == 3)
        #expect(try count("sweep Row.json --width 300...400", "These cannot all hold") == 3)
        #expect(try count("check \(screens) --format sarif", #""ruleId": "conflict""#) == 3)
        #expect(try count("fix \(screens) --format json", #""kind": "conflict""#) == 3)
    }

    @Test func strictMakesWarningsFail() throws {
        let workspace = try Workspace([
            "Open.json": #"{"format": 1, "views": [{"id": "r"}, {"id": "a", "parent": "r"}]}"#
        ])
        #expect(try [workspace.run("check .").status, workspace.run("check . --strict").status] == [0, 1])
    }

    @Test func aBrokenFileStopsNoOther() throws {
        let watch =
            #"<document type="com.apple.InterfaceBuilder.WatchKit.Storyboard" targetRuntime="watchKit"/>"#
        let workspace = try Workspace([
            "a/Cut.xib": "<document>\n<objects>\n", "a/Row.json": Workspace.row, "a/Watch.storyboard": watch,
            "a/package.json": #"{"name": "x"}"#,
        ])
        let run = try workspace.run("check a --device iphone-13 --format json")
        #expect(
            try run.status == 2 && run.list("layouts").map { try $0["file"]?.string("") } == ["a/Row.json"])
        #expect(try run.list("errors").map { try $0["file"]?.string("") } == ["a/Cut.xib"])
        #expect(run.errors.contains("a/Watch.storyboard: note:") && run.errors.contains("a/Cut.xib:"))
        #expect(try workspace.run("check a/Row.json a/Watch.storyboard --device iphone-13").status == 0)
    }

    @Test(arguments: [
        ("", "Usage"), ("chek .", "'check'"), ("check", "missing"), ("check . --devise x", "'--device'"),
        ("check . --device", "needs a value"), ("check . --device iphone-99", "no device"),
        ("check . --device phone", "'phones'"), ("check . --factor 0.5", "--scale none"),
        ("check . --scale uniform --k-for-5 0,75", "comma"),
        ("check . --scale uniform --factor nan", "number"),
        ("check . --format lp", "--format"), ("check . --scene Rwo", "'Row'"),
        ("check empty", "nothing to check"),
        ("check Missing.json", "Missing.json"), ("sweep . --width 400...300", "range"),
        ("tune . --scale none", "no factor to tune"),
        ("check . --snapshots none", "record"), ("solve . --width 1...2", "sweep"),
        ("check . --text-size huge", "xxxl"),
        ("solve . --solver direct --time-limit 1e-9", "time limit"), ("check . --fonts nowhere", "nowhere"),
        ("plan . --timings", "It is for solve and check"),
        ("plan . --scale uniform", "--scale does not apply"),
        ("fix . --notes", "--notes does not apply"),
        ("check . --no-rounding", "--no-rounding does not apply"),
        ("sweep . --tolerance 2", "--tolerance does not apply"),
    ])
    func badUsageEndsWithTwoAndSaysWhy(words: String, reason: String) throws {
        let run = try Workspace(["Row.json": Workspace.row, "empty/notes.txt": ""]).run(words)
        #expect(run.status == 2 && run.errors.contains(reason), "\(run.errors)")
    }

    @Test func tunePrintsFactorsAndTheLineToPaste() throws {
        let tall = """
            {"format": 1, "views": [{"id": "r"}, {"id": "a", "parent": "r", "intrinsic": [10, 800]}],
             "constraints": ["a.top == r.top", "a.left == r.left"]}
            """
        let workspace = try Workspace(["Tall.json": tall])
        let run = try workspace.run("tune . --device iphone-se-1 --device iphone-13 --format json")
        #expect(try run.status == 0 && run.list("devices").map { try $0["factor"]?.number("") } == [0.71, 1])
        #expect(
            try workspace.run("tune .").output.contains("--scale uniform --k-for-5 0.865 --k-for-8 0.865"))
        let pasted = "check . --scale uniform --k-for-5 0.865 --k-for-8 0.865"
        #expect(try workspace.run(pasted + " --device iphone-se-1 --device iphone-8").status == 0)
        #expect(try workspace.run("tune . --device 390x300").status == 1)
    }

    @Test func sweepPrintsRanges() throws {
        let workspace = try Workspace()
        let run = try workspace.run("sweep . --width 340...360 --format json")
        let range = try #require(run.list("ranges").first)
        #expect(
            try run.status == 1 && range["from"]?.number("") == 340
                && range["to"]?.number("") ~= 350 - 1.0 / 3)
        #expect(
            try workspace.run("sweep . --width 340...360").output.contains("Below 350 pt: 'a' overlaps 'b'"))
        #expect(try run.list("scenes")[0]["holds"]?.array("").map { try $0.numbers() } == [[350, 360]])
        let first = try workspace.run("sweep . --width 340...360").output.prefix { $0 != "\n" }
        #expect(first.hasSuffix("Row.json holds only from 350 pt up"))
        #expect(try workspace.run("sweep . --width 340...360 --scale uniform").status == 0)
    }

    @Test(arguments: [
        "", "--device iphone-se-1 --scale uniform", "--device iphone-8:landscape --text-size ax2",
    ])
    func anExportedSceneSolvesToTheSameFrames(options: String) throws {
        let workspace = try Workspace([
            "In.json": """
            {"format": 1, "views": [{"id": "r"},
              {"id": "a", "parent": "r", "kind": "button", "text": "Go", "font": {"style": "body"}},
              {"id": "b", "parent": "r", "frame": [10, 10, 370, 50], "autoresizing": ["width"]}],
             "constraints": ["a.top == r.safeArea.top + 39", "a.leading == r.margins.leading"]}
            """
        ])
        func frames(_ words: String) throws -> [[Double]] {
            let views =
                try workspace.run("solve \(words) --format json").list("layouts")[0]["views"]?.array("") ?? []
            return try views.map { try $0["frame"]?.numbers() ?? [] }
        }
        #expect(try workspace.run("export In.json \(options) >Out.json").status == 0)
        #expect(try frames("Out.json") == frames("In.json \(options)") && frames("Out.json").count == 3)
    }

    @Test func outputIsTheSameOnEveryRun() throws {
        let files = (10..<30).map { ("\($0).json", Workspace.row.replacing("200", with: "2\($0)")) }
        let workspace = try Workspace(Dictionary(uniqueKeysWithValues: files))
        let runs = try (1...3).map { _ in try workspace.run("check . --scale classic --format json").output }
        #expect(Set(runs).count == 1 && runs[0].contains("overlap"))
    }

    @Test func aClosedPipeIsQuietAndAFullDiskIsNot() throws {
        let workspace = try Workspace()
        #expect(try workspace.run("solve . --device all | true").errors.isEmpty)
        let full = try workspace.run("solve . >/dev/full")
        #expect(full.status == 2 && full.errors.contains("could not be written"))
    }

    @Test func helpVersionAndDevices() throws {
        let workspace = try Workspace()
        #expect(try workspace.run("sweep --help").output.contains("--width LOW...HIGH"))
        #expect(try workspace.run("--version").output.hasPrefix("pantograph 3."))
        let phone = try workspace.run("devices --device iphone-13 --format json").list("devices")[0]
        #expect(try phone["width"]?.number("") == 390 && phone["safeArea"]?.numbers() == [47, 0, 34, 0])
    }
}
