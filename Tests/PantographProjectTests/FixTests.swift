import Foundation
import Pantograph
import TestSupport
import Testing

/// What `fix` chooses, for scenes drawn 390 wide and checked on the SE 1 (320 x 568) and the 16 Pro Max (440 x 956).
struct FixTests {
    private struct Fixed {
        let report: FixReport
        let text: String
        let scene: LayoutScene

        func frame(_ id: String, on device: Device = .iPhoneSE1) throws -> LayoutRect {
            try scene.solved(on: device).frame(of: id)
        }
    }

    private static let screens: [Device] = [.iPhoneSE1, .iPhone16ProMax]

    private func file(_ views: String, _ constraints: [String]) -> String {
        #"{"format": 1, "views": [{"id": "root"}, \#(views)], "constraints": \#(constraints)}"#
    }

    /// Also holds every result to the promises: the errors named are gone, none is new, and a second run is idle.
    private func fix(_ text: String) throws -> Fixed {
        let folder = try Project(["Scene.json": text])
        let project = try folder.open { $0.screens = Self.screens.map(RunScreen.device) }
        let before = try project.check()
        var report = try project.fix()
        #expect(try folder.folder.read("Scene.json") == text)
        report.write()
        let after = try project.check()
        #expect(report.errors.isEmpty && after.passed == report.unfixed.isEmpty)
        func keys(_ report: RunReport) -> Set<String> {
            Set(report.findings.map { "\($0.kind.rawValue) \($0.views.sorted()) \($0.device)" })
        }
        #expect(keys(after).isSubset(of: keys(before)))
        #expect(try project.fix().diff().isEmpty)
        let edited = try folder.folder.read("Scene.json")
        let scenes = try [text, edited].map {
            try LayoutDocument(bytes: Array($0.utf8), file: "Scene.json").scenes[0]
        }
        let designs = try scenes.map { try $0.solved() }
        if designs[0].solution.conflicts.isEmpty {
            #expect(
                zip(designs[0].exactFrames, designs[1].exactFrames).allSatisfy {
                    $0.edgeDistance(to: $1) <= 1
                })
        }
        return Fixed(report: report, text: edited, scene: scenes[1])
    }

    private static let card = #"{"id": "card", "parent": "root", "background": "\#("#")336699"}"#
    private static let margins = [
        "card.top == root.top + 100", "card.height == 80", "card.leading == root.leading + 20",
        "card.trailing == root.trailing - 20",
    ]

    @Test func aWidthGivesWayToTheMargins() throws {
        let text = file(Self.card, Self.margins + ["card.width == 350"])
        let fixed = try fix(text)
        #expect(fixed.text == text.replacing("== 350", with: "== 350 @999"))
        #expect(
            try [fixed.frame("card").width, fixed.frame("card", on: .iPhone16ProMax).width] == [280, 400])
        #expect(fixed.report.fixes.map(\.message) == ["Lower the priority of card.width == 350 to 999."])
    }

    @Test func aConstraintThatCanNeverHoldIsRemoved() throws {
        let fixed = try fix(file(Self.card, Self.margins + ["card.height == 200"]))
        #expect(fixed.text == file(Self.card, Self.margins))
    }

    @Test func aGapClosesToKeepAViewOnTheScreen() throws {
        let fixed = try fix(
            file(Self.card, ["card.top == root.top + 400", "card.height == 300"] + Self.margins.suffix(2)))
        #expect(try fixed.frame("card") == LayoutRect(x: 20, y: 568 - 8 - 300, width: 280, height: 300))
        #expect(try fixed.frame("card", on: .iPhone16ProMax).y == 400)
    }

    @Test func viewsThatMeetGetAMinimumSpacing() throws {
        let fixed = try fix(Project.row)
        #expect(fixed.text.contains("b.leading >= a.trailing + 8"))
        #expect(try fixed.frame("b").x - fixed.frame("a").maxX == 8)
    }

    @Test func viewsOfOneSizeGiveTogether() throws {
        let views = ["a", "b"].map { #"{"id": "\#($0)", "parent": "root", "kind": "button", "text": "OK"}"# }
        let rules = ["a", "b"].flatMap {
            ["\($0).top == root.top + 100", "\($0).width == 170", "\($0).height == 44"]
        }
        let fixed = try fix(
            file(
                views.joined(separator: ", "),
                rules + ["a.leading == root.leading + 16", "b.trailing == root.trailing - 16"]))
        #expect(try [fixed.frame("a").width, fixed.frame("b").width] == [140, 140])
    }

    private func label(_ text: String) -> String {
        file(
            #"{"id": "card", "parent": "root", "kind": "label", "text": "\#(text)", "font": {"size": 20}}"#,
            Self.margins.filter { !$0.contains("height") })
    }

    @Test func aPhraseWrapsAndOneWordShrinks() throws {
        let (phrase, word) = (
            label("Keep your drawings in step, always"), label("Donaudampfschifffahrtsgesellschaft")
        )
        #expect(try fix(phrase).text == phrase.replacing("20}}", with: #"20}, "lines": 0}"#))
        #expect(try fix(word).text == word.replacing("20}}", with: #"20}, "minimumScale": 0.7}"#))
    }

    @Test func textIsNotWrappedIntoAHeightThatCutsIt() throws {
        let fixed = try fix(
            label("Keep your drawings in step, always").replacing(
                #""card.top"#, with: #""card.height == 24", "card.top"#))
        let layout = try fixed.scene.solved(on: .iPhoneSE1)
        #expect(fixed.report.fixes.count == 1 && layout.text(of: 1)?.fit.shortage == .zero)
    }

    @Test func aSquareImageStaysSquareAndCentred() throws {
        let fixed = try fix(
            file(
                #"{"id": "code", "parent": "root", "kind": "image"}"#,
                [
                    "code.top == root.top + 100", "code.centerX == root.centerX", "code.width == 350",
                    "code.height == 350",
                ]))
        #expect(try fixed.frame("code") == LayoutRect(x: 20, y: 100, width: 280, height: 280))
    }

    @Test func aFrameThatFillsItsParentGetsAFlexibleWidth() throws {
        let fixed = try fix(file(#"{"id": "card", "parent": "root", "frame": [20, 100, 350, 80]}"#, []))
        #expect(try fixed.frame("card") == LayoutRect(x: 20, y: 100, width: 280, height: 80))
    }

    @Test func aStackStopsStretchingAnIcon() throws {
        let views = """
            {"id": "row", "parent": "root", "kind": "stack"}, {"id": "icon", "parent": "row", "kind": "image"},
            {"id": "text", "parent": "row"}
            """
        let fixed = try fix(
            file(
                views,
                [
                    "row.top == root.top + 100", "row.leading == root.leading",
                    "row.trailing == root.trailing",
                    "icon.width == 20", "icon.height == 20", "text.height == 60",
                ]))
        #expect(try fixed.frame("icon") == LayoutRect(x: 0, y: 20, width: 20, height: 20))
    }

    /// At 60% of their size, two images drawn for the Pro Max take 564 of the SE 1's 568, and their gaps need 8 more.
    @Test func whatWouldLookWrongIsLeftWithItsReason() throws {
        let text = file(
            #"{"id": "a", "parent": "root", "kind": "image"}, {"id": "b", "parent": "root", "kind": "image"}"#,
            ["a.top == root.top + 4", "b.top == a.bottom + 8"]
                + ["a", "b"].flatMap {
                    ["\($0).centerX == root.centerX", "\($0).width == 100", "\($0).height == 470"]
                }
        ).replacing(#""format": 1"#, with: #""baseline": "iphone-16-pro-max""#)
        let fixed = try fix(text)
        let reason = try #require(fixed.report.unfixed.first).message
        #expect(fixed.text == text && fixed.report.fixes.isEmpty)
        #expect(
            reason.contains("The nearest is to") && reason.hasSuffix("'pantograph plan' cures it by scaling.")
        )
    }

    @Test func whatIsIgnoredOrAcceptedIsLeftAlone() throws {
        #expect(try Project(configuration: #"{"ignore": [{"kind": "overlap"}]}"#).open().fix().diff().isEmpty)
        let project = try Project().open()
        #expect(try !project.fix().diff().isEmpty)
        _ = try project.accept()
        #expect(try project.fix().diff().isEmpty)
    }

    @Test func aSceneOverTheLimitIsRefusedAtOnce() throws {
        let guides = (0..<1000).map { #"{"id": "v\#($0)", "parent": "root", "frame": [0, 0, 0, 0]}"# }
        let text = file(([Self.card] + guides).joined(separator: ","), Self.margins + ["card.width == 350"])
        #expect(
            try Project(["Scene.json": text]).open().fix().unfixed.first?.message.contains("over 1000 views")
                == true)
    }

    /// A column of views of random sizes, each placed in one of the usual wrong ways.
    @Test(arguments: 1...6)
    func thePromisesHoldForRandomScreens(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        var (views, rules): ([String], [String]) = ([], [])
        for row in 0..<3 {
            let (id, width) = ("v\(row)", 2 * random.integer(165...185))
            views.append(
                #"{"id": "\#(id)", "parent": "root", "kind": "\#(random.pick(["view", "image", "button"]))"}"#
            )
            let leading = "\(id).leading == root.leading + \((390 - width) / 2)"
            rules += [
                "\(id).top == \(row == 0 ? "root.top" : "v\(row - 1).bottom") + \(random.integer(50...110))",
                "\(id).height == \(random.integer(50...130))", "\(id).width == \(width)",
            ]
            rules += random.pick([
                [leading], ["\(id).centerX == root.centerX"], [leading, "\(id).centerX == root.centerX"],
            ])
        }
        let report = try fix(file(views.joined(separator: ", "), rules)).report
        #expect(report.fixes.count + report.unfixed.count >= 3)
    }
}
