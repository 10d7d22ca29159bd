import Pantograph
import Testing

struct ConfiguredAssertionTests {
    private static let card = """
        import UIKit
        class Header: UIView {
            let icon = UIView()
            override init(frame: CGRect) {
                super.init(frame: frame)
                icon.frame = CGRect(x: 0, y: 0, width: 30, height: 30)
                addSubview(icon)
            }
        }
        class Card: UIViewController {
            let header = Header()
            override func viewDidLoad() {
                header.frame = CGRect(x: 0, y: 100, width: UIScreen.main.bounds.width < 350 ? 100 : 200, height: 40)
                view.addSubview(header)
            }
        }
        """

    private func configuration(_ entries: String) -> String { #"{"assertions": [\#(entries)]}"# }

    private func amounts(_ report: RunReport) -> [Double?] {
        report.findings.filter { $0.kind == .assertion }.map(\.amount)
    }

    @Test func aSceneFileHasItsOwnAndKeepsThem() throws {
        let text = Project.row.dropLast() + ",\n\"assertions\": [\"b.leading >= a.trailing + 8\"]}"
        let project = try Project(["Row.json": String(text)])
        let failure = try #require(try project.open().check().findings.first { $0.kind == .assertion })
        #expect(failure.amount == 38 && failure.line == 6 && failure.views == ["b", "a"])
        let scene = try LayoutDocument(contentsOf: project.path("Row.json")).scenes[0]
        #expect(
            try LayoutDocument(bytes: Array(scene.sceneFile().utf8), file: "copy").scenes[0].assertions.map(
                \.rule) == ["b.leading >= a.trailing + 8"])
    }

    @Test(arguments: [#""scene": "Home""#, #""file": "Home.xib""#, #""file": "Home.swift""#])
    func aXibsViewGoesByItsOutlet(scope: String) throws {
        let xib = Xib.title.text.replacing(#"property="title""#, with: #"property="heading""#)
        let entry = #"{\#(scope), "assertions": ["heading.width >= 120"]}"#
        let report = try Project(.title, ["Base.lproj/Home.xib": xib], configuration: configuration(entry))
            .open().check()
        #expect(report.errors.isEmpty && amounts(report) == [20])
    }

    @Test func aViewInCodeGoesByItsPath() throws {
        let entry = #"{"scene": "Card", "assertions": ["header.icon.height >= 44", "header.width >= 150"]}"#
        #expect(
            amounts(
                try Project(["Card.swift": Self.card], configuration: configuration(entry)).open().check())
                == [14, 50])
    }

    @Test func aShortTranslationFailsBesideALongOne() throws {
        var xib = Xib()
        xib.add("label", "title", #"text="Continue""#)
        xib.pin("title", "leading")
        let tables = [
            "de.lproj/Home.strings": #""title.text" = "Weitermachen";"#,
            "fr.lproj/Home.strings": #""title.text" = "OK";"#,
        ]
        let project = try Project(xib, tables, configuration: configuration(#""title.width >= 44""#))
        #expect(try project.open().check().findings.map(\.languages) == [["fr"]])
        let ranges = try project.open { $0.screens = nil }.sweep().scenes[0].ranges
        #expect(
            ranges.map(\.finding.languages) == [["fr"]] && ranges.map(\.from) == [280]
                && ranges.map(\.to) == [480])
    }

    @Test(arguments: [
        (#"{"scene": "Card", "assertions": ["heder.width >= 1"]}"#, "Did you mean 'header'?"),
        (#"{"scene": "Cart", "assertions": ["header.width >= 1"]}"#, "Did you mean 'Card'?"),
        (#"{"file": "Gone.xib", "assertions": ["header.width >= 1"]}"#, "matches no scene"),
        (#""footer.width >= 1""#, "no view"),
    ])
    func aRuleThatNoSceneTakesIsAnError(entry: String, words: String) throws {
        let report = try Project(["Card.swift": Self.card], configuration: configuration(entry)).open()
            .check()
        #expect(report.errors.map { $0.message.contains(words) && $0.line == 1 } == [true])
    }

    @Test func anIgnoredFailureIsNoProof() throws {
        let project = try Project(
            configuration: #"{"assertions": ["a.height >= 44"], "ignore": [{"view": "a"}]}"#)
        #expect(try project.open { $0.screens = nil }.sweep().scenes[0].ranges.map(\.finding.amount) == [24])
    }

    @Test func aRunOnAPartSaysNothingOfTheRest() throws {
        let entries = #"{"scene": "Card", "assertions": ["header.width >= 1"]}, "header.icon.width >= 1""#
        let project = try Project(
            ["Card.swift": Self.card, "Row.json": Project.row], configuration: configuration(entries))
        #expect(try project.open("Row.json").check().errors.isEmpty)
    }

    @Test func codeThatReadsTheScreenIsRunAtEachWidthAndOnlySampledInAPlane() throws {
        let project = try Project(
            ["Card.swift": Self.card], configuration: configuration(#""header.width >= 150""#))
        func sweep(heights: ClosedRange<Double>?) throws -> SweepReport.Scene {
            try project.open {
                ($0.screens, $0.scenes, $0.widths, $0.heights) = (nil, ["Card"], 345...355, heights)
            }.sweep().scenes[0]
        }
        let (line, plane) = (try sweep(heights: nil), try sweep(heights: 600...640))
        #expect(line.isProved && !plane.isProved)
        #expect([line, plane].map { $0.ranges.map { ($0.to * 3).rounded() } } == [[1049], [1049]])
    }
}
