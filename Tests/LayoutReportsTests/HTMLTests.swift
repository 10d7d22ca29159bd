import Foundation
import LayoutDocuments
import LayoutModel
import LayoutScaling
import Testing
import TextFiles

@testable import LayoutReports

/// What the page says in words, and what its pictures draw. `make page-test` looks at what its script makes of them.
@Suite struct HTMLTests {
    private func svg(_ picture: Picture?) throws -> MarkupElement {
        try MarkupElement(xml: #require(picture).drawing.pieces.map(\.text).joined())
    }

    /// The faults that the page lists, each as its kind and its place.
    private func faults(in report: RunReport) throws -> [String] {
        try report.html().split(separator: "\n").filter { $0.contains("data-fault=") }.map {
            let item = try MarkupElement(xml: String($0))
            return (item.all("b") + item.all("small")).map(\.text).joined(separator: ": ")
        }
    }

    @Test func showsTheUnscaledLayoutsFaultsBesideTheScaledOne() throws {
        let scene = try Samples.check(Samples.card(), widths: [300], policy: .uniform())
        let boxes = try [scene.screens[0].before?.own, scene.screens[0].pictures?.own].map {
            try svg($0).all("rect").last?.numbers("x", "y", "width", "height")
        }
        #expect(boxes == [[20, 40, 360, 100], [15, 30, 270, 75]])
        #expect(
            try faults(in: Samples.report(scene)) == ["offscreen: cured by scaling · on 300x800 · line 2"])
        #expect(Samples.report(scene).html().contains("1 layout cured by scaling<"))
    }

    /// The edited box is 360 wide on the baseline of 400, and `width` wide at 300, where it was 80 past the edge.
    /// It is worse past 1.5 * 80 + 4 = 124.
    @Test(arguments: [(260, "cured by the edits"), (404, "error"), (405, "error · made worse by the edits")])
    func saysWhatAnEditDidToAFault(width: Int, words: String) throws {
        let box = try Samples.scene(
            #"{"id": "box", "parent": "root"}"#,
            rules: [
                "box.left == root.left + 20", "box.top == root.top + 40", "box.height == 100",
                "box.width == root.width * \(Double(360 - width) / 100) + \(4 * width - 1080)".replacing(
                    "+ -", with: "- "),
            ])
        var edited = try Samples.check(box, widths: [300])
        edited.compare(with: try Samples.check(Samples.card(), widths: [300]))
        var report = Samples.report(edited)
        report.captions = .edits
        #expect(try faults(in: report) == ["offscreen: \(words) · on 300x800 · line 2"])
    }

    @Test func drawsAllOfAScrollViewsContent() throws {
        let views = """
            {"id": "scroll", "parent": "root", "kind": "scroll", "frame": [10, 100, 300, 200]},
            {"id": "last", "parent": "scroll", "frame": [5, 950, 40, 50], "background": "#ff0000"}
            """
        let picture = Picture(try Samples.scene(views).solved())
        func red(_ picture: MarkupElement) -> [[Double?]] {
            picture.all("rect").filter { $0["fill"] == "#ff0000" }.map { $0.numbers("x", "y") }
        }
        let content = try svg(picture.scrolled.first)
        #expect(content.numbers("width", "height") == [300, 1000] && red(content) == [[5, 950]])
        #expect(try red(svg(picture)) == [])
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
        #expect(try svg(result.picture).all("use").map { $0.numbers("x", "y", "width", "height") } == [frame])
        #expect(Samples.report(result, result).html().ranges(of: "data:image/png;base64,YWJj").count == 1)
    }

    @Test func saysHowManyViewsItLeavesOut() throws {
        let views = (0..<1600).map {
            #"{"id": "v\#($0)", "parent": "root", "frame": [\#($0 % 40 * 10), \#($0 / 40 * 10), 5, 5]}"#
        }
        let scene = try Samples.check(Samples.scene(views.joined(separator: ",")), widths: [400])
        #expect(
            scene.picture?.drawing.views.count == 1500
                && Samples.report(scene).html().contains("Left out: 101 views"))
    }

    @Test func usersTextStaysText() throws {
        let card = try Samples.card(name: Samples.hostile, file: Samples.hostile)
        let scene = try Samples.check(card, widths: [400], audits: [Samples.audit(.error, Samples.hostile)])
        let page = Samples.report(
            scene, scene, errors: [LayoutError(Samples.hostile, file: "a.xib", line: 3)]
        ).html()
        #expect(page.ranges(of: "</script").count == 3)
        #expect(!page.contains("<!--"))
        #expect(!page.unicodeScalars.contains { ($0 < " " && $0 != "\n") || $0 == "\u{2028}" })
        let unread = try #require(page.split(separator: "\n").first { $0.hasPrefix("<li>a.xib") })
        #expect(try MarkupElement(xml: String(unread)).text == "a.xib:3: error: \(Samples.hostileInXML)")
    }

    @Test func isTheSameOnEveryRunAndKnownAsOurs() throws {
        let pages = try (0..<3).map { _ in
            Samples.report(try Samples.check(Samples.card(), widths: [200, 300, 400], policy: .uniform()))
                .html()
        }
        #expect(
            Set(pages).count == 1
                && RunReport.isPage(pages[0].replacing("\n", with: "\r\n").utf8.prefix(1024)))
    }
}
