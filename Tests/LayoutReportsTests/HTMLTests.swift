import Foundation
import LayoutDocuments
import LayoutModel
import LayoutReports
import LayoutScaling
import Testing
import TextFiles

@Suite struct HTMLTests {
    /// The first scene's data, cut out of the page where a browser would end it.
    private func data(_ scene: SceneResult) throws -> JSONValue {
        let page = Samples.report(scene).html()
        let start = try #require(page.firstRange(of: #"<script type="application/json">"#)).upperBound
        return try JSONValue(json: String(page.unicodeScalars[start...].prefix { $0 != "<" }))
    }

    private func numbers(_ path: String, in data: JSONValue) throws -> [Double] {
        try data.text(at: "texts.\(data.integer(at: path))").split(separator: " ").compactMap { Double($0) }
    }

    /// Puts a picture together as the page's script does.
    private func picture(_ panel: String, in data: JSONValue) throws -> MarkupElement {
        var numbers = try numbers("\(panel).drawing", in: data)[...]
        var markup = ""
        while let template = numbers.popFirst() {
            let words = try data.texts(at: "templates.\(Int(template))")
            markup += words[0] + words.dropFirst().map { "\(numbers.removeFirst())\($0)" }.joined()
        }
        return try MarkupElement(xml: markup)
    }

    @Test func showsTheUnscaledLayoutsFaultsBesideTheScaledOne() throws {
        let scene = try Samples.check(Samples.card(), widths: [300], policy: .uniform())
        let data = try data(scene)
        #expect(try data.list(at: "cards").map { try $0.text(at: "device") } == ["400x800", "300x800"])
        #expect(
            try data.list(at: "cards.1.panels").map { try $0.text(at: "title") } == [
                "Unscaled", "Scaled ×0.75",
            ])
        #expect(try data.text(at: "cards.1.panels.0.faults.0.kind") == "offscreen")
        #expect(
            try data.text(at: "views.\(data.integer(at: "cards.1.panels.0.faults.0.views.0")).0") == "box")
        #expect(try data.list(at: "cards.1.panels.1.faults").isEmpty)
        #expect(try data.at("cards.1.fails").bool("fails") == false)
        let boxes = try ["cards.1.panels.0", "cards.1.panels.1"].map { panel in
            try picture(panel, in: data).all("rect").last?.numbers("x", "y", "width", "height")
        }
        #expect(boxes == [[20, 40, 360, 100], [15, 30, 270, 75]])
        #expect(Samples.report(scene).html().contains("1 layout cured by scaling<"))
    }

    @Test func showsAnEditedSceneBesideTheOriginal() throws {
        var edited = try Samples.check(
            Samples.scene(#"{"id": "box", "parent": "root"}"#, rules: Samples.place("box", 20, 40, 260, 100)),
            widths: [300])
        edited.compare(with: try Samples.check(Samples.card(), widths: [300]))
        var report = Samples.report(edited)
        report.comparison = .edits
        let page = report.html()
        #expect(page.contains(#""title": "Before""#) && page.contains(#""title": "After""#))
        #expect(page.contains("<b>offscreen</b> <small>cured by the edits · on 300x800 · line 2</small>"))
    }

    @Test func drawsAllOfAScrollViewsContent() throws {
        let views = """
            {"id": "scroll", "parent": "root", "kind": "scroll", "frame": [10, 100, 300, 200]},
            {"id": "last", "parent": "scroll", "frame": [5, 950, 40, 50], "background": "#ff0000"}
            """
        let data = try data(Samples.check(Samples.scene(views), widths: [400]))
        func red(_ picture: MarkupElement) -> [[Double?]] {
            picture.all("rect").filter { $0["fill"] == "#ff0000" }.map { $0.numbers("x", "y") }
        }
        let content = try picture("cards.0.panels.0.scrolled.0", in: data)
        #expect(content.numbers("width", "height") == [300, 1000] && red(content) == [[5, 950]])
        #expect(try red(picture("cards.0.panels.0", in: data)) == [])
    }

    /// An image of 40 by 20 in a frame of 360 by 100 at (20, 40).
    @Test(arguments: [
        ("scaleToFill", [20.0, 40, 360, 100]), ("scaleAspectFit", [100, 40, 200, 100]),
        ("scaleAspectFill", [20, 0, 360, 180]), ("center", [180, 80, 40, 20]),
        ("bottomLeft", [20, 120, 40, 20]),
    ])
    func placesAnImageByItsContentMode(mode: String, frame: [Double]) throws {
        let scene = try Samples.scene(
            #"{"id": "box", "parent": "root", "kind": "image"}"#,
            rules: Samples.place("box", 20, 40, 360, 100))
        let file = ImageFile(
            mediaType: "image/png", data: Data("abc".utf8), size: LayoutSize(width: 40, height: 20))
        var result = SceneResult(scene, screens: [])
        result.picture = Picture(
            try scene.solved(), images: ["box": ViewImage(file: file, contentMode: mode, isTemplate: false)])
        let uses = try picture("cards.0.panels.0", in: data(result)).all("use")
        #expect(uses.map { $0.numbers("x", "y", "width", "height") } == [frame])
        #expect(Samples.report(result, result).html().ranges(of: "data:image/png;base64,YWJj").count == 1)
    }

    @Test func keepsFramesAndScaledConstantsAndStoresEachRuleOnce() throws {
        let data = try data(Samples.check(Samples.card(), widths: [300, 200], policy: .uniform()))
        #expect(
            try data.list(at: "rules").map { try $0.text(at: "0") } == Samples.place("box", 20, 40, 360, 100))
        #expect(try data.list(at: "views").count == 2)
        #expect(
            try numbers("cards.2.panels.1.frames", in: data).suffix(8) == [1, 10, 20, 180, 50, 10, 20, 0])
        #expect(
            try numbers("cards.2.panels.1.constraints", in: data) == [
                0, 10, 0, 1, 20, 0, 2, 180, 0, 3, 50, 0,
            ])
    }

    @Test func saysWhichConstraintsBrokeOrGaveWay() throws {
        let rules = Samples.place("box", 0, 0, 50, 50) + ["box.width == 60", "box.height == 70 @500"]
        let scene = try Samples.scene(#"{"id": "box", "parent": "root"}"#, rules: rules)
        let rows = try numbers("cards.0.panels.0.constraints", in: data(Samples.check(scene, widths: [400])))
        let states = stride(from: 2, to: rows.count, by: 3).map { rows[$0] }
        #expect([states[2], states[4]].sorted() == [0, 2])
        #expect([states[0], states[1], states[3], states[5]] == [0, 0, 0, 1])
    }

    @Test func aScreenThatIsTheBaselineComesFirstAndOnce() throws {
        let cards = try data(Samples.check(Samples.card(), widths: [300, 400])).list(at: "cards")
        #expect(try cards.map { try $0.text(at: "device") } == ["400x800", "300x800"])
        #expect(try cards.map { try $0.at("baseline").bool("baseline") } == [true, false])
        #expect(try cards.map { try $0.at("fails").bool("fails") } == [false, true])
    }

    @Test func saysHowManyViewsItLeavesOut() throws {
        let views = (0..<1600).map {
            #"{"id": "v\#($0)", "parent": "root", "frame": [\#($0 % 40 * 10), \#($0 / 40 * 10), 5, 5]}"#
        }
        let data = try data(Samples.check(Samples.scene(views.joined(separator: ",")), widths: [400]))
        #expect(try data.integer(at: "cards.0.panels.0.drawn") == 1500)
        #expect(try data.text(at: "cards.0.panels.0.omissions.0").hasPrefix("Left out: 101 views"))
    }

    @Test func usersTextStaysText() throws {
        let card = try Samples.card(name: Samples.hostile, file: Samples.hostile)
        let scene = try Samples.check(card, widths: [400], audits: [Samples.audit(.error, Samples.hostile)])
        let data = try data(scene)
        #expect(
            try data.text(at: "texts.\(data.integer(at: "cards.0.panels.0.faults.0.message"))")
                == Samples.hostile)
        let page = Samples.report(
            scene, scene, errors: [LayoutError(Samples.hostile, file: "a.xib", line: 3)]
        ).html()
        #expect(page.ranges(of: "</script").count == 3)
        #expect(!page.contains("<!--"))
        #expect(!page.unicodeScalars.contains { ($0 < " " && $0 != "\n") || $0 == "\u{2028}" })
        let unread = try #require(page.split(separator: "\n").first { $0.hasPrefix("<li>a.xib") })
        #expect(try MarkupElement(xml: String(unread)).text == "a.xib:3: error: \(Samples.hostileInXML)")
    }

    @Test func isTheSameOnEveryRun() throws {
        let pages = try (0..<3).map { _ in
            Samples.report(try Samples.check(Samples.card(), widths: [200, 300, 400], policy: .uniform()))
                .html()
        }
        #expect(Set(pages).count == 1)
    }
}
