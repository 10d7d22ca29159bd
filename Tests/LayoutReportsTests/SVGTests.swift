import LayoutDocuments
import LayoutEngine
import LayoutModel
import LayoutReports
import Testing
import TextFiles

@Suite struct SVGTests {
    private func picture(_ scene: LayoutScene, on device: Device? = nil) throws -> MarkupElement {
        try MarkupElement(xml: scene.solved(on: device ?? scene.baseline).svg())
    }

    @Test func drawsFillsCornersAndBordersInTheRootsCoordinates() throws {
        let scene = try Samples.scene(
            """
            {"id": "card", "parent": "root", "background": "#11223380", "cornerRadius": 500},
            {"id": "dot", "parent": "card", "borderWidth": 4, "borderColor": "#00ff00", "cornerRadius": 6}
            """, rules: Samples.place("card", 20, 40, 200, 100) + Samples.place("dot", 30, 60, 50, 20))
        let svg = try picture(scene)
        #expect(svg.name == "svg" && svg["xmlns"] == "http://www.w3.org/2000/svg")
        #expect(svg["viewBox"] == "0 0 400 800")
        let card = try #require(svg.all("rect").first { $0["fill"] == "#112233" })
        #expect(
            card.numbers("x", "y", "width", "height", "rx", "fill-opacity") == [20, 40, 200, 100, 50, 0.502])
        let dot = try #require(svg.all("rect").first { $0["stroke"] == "#00ff00" })
        #expect(dot.numbers("x", "y", "width", "height", "rx", "stroke-width") == [32, 62, 46, 16, 4, 4])
    }

    @Test func centresEachSegmentsTitle() throws {
        let scene = try Samples.scene(
            #"{"id": "tabs", "parent": "root", "kind": "segmentedControl", "segments": ["Day", "<Week>"]}"#,
            rules: Samples.place("tabs", 20, 40, 200, 32))
        let titles = try picture(scene).all("text")
        #expect(titles.map(\.text) == ["Day", "<Week>"])
        let places: [[Double]] = titles.map { $0.numbers("x", "textLength").compactMap(\.self) }
        let centres = places.map { place -> Double in place[0] + place[1] / 2 }
        #expect(centres == [70, 170])
    }

    @Test func drawsAViewsChildrenBeforeItsNextSiblingAndNothingHidden() throws {
        let scene = try Samples.scene(
            """
            {"id": "a", "parent": "root", "background": "#000001"},
            {"id": "b", "parent": "root", "background": "#000003"},
            {"id": "c", "parent": "a", "background": "#000002"},
            {"id": "d", "parent": "root", "background": "#000004", "hidden": true},
            {"id": "e", "parent": "d", "background": "#000005"},
            {"id": "f", "parent": "root", "background": "#000006", "alpha": 0}
            """, rules: ["a", "b", "c", "d", "e", "f"].flatMap { Samples.place($0, 0, 0, 50, 50) })
        #expect(
            try picture(scene).all("rect").map { $0["fill"] } == ["#ffffff", "#000001", "#000002", "#000003"])
    }

    @Test func clipsAndFadesOnlyWhatIsInside() throws {
        let scene = try Samples.scene(
            """
            {"id": "mask", "parent": "root", "clips": true, "cornerRadius": 8, "alpha": 0.5},
            {"id": "inside", "parent": "mask", "background": "#000001"},
            {"id": "after", "parent": "root", "background": "#000002"}
            """,
            rules: Samples.place("mask", 10, 20, 100, 50) + Samples.place("inside", 0, 0, 300, 300)
                + Samples.place("after", 0, 0, 5, 5))
        let svg = try picture(scene)
        let clip = try #require(svg.all("clipPath").first)
        #expect(clip.children.first?.numbers("x", "y", "width", "height", "rx") == [10, 20, 100, 50, 8])
        let group = try #require(svg.all("rect").first { $0["fill"] == "#000001" }?.parent)
        #expect(group["clip-path"] == "url(#\(clip["id"] ?? ""))" && group["opacity"] == "0.5")
        #expect(svg.all("rect").first { $0["fill"] == "#000002" }?.parent?.name == "svg")
    }

    @Test func tintsWhatIsOutsideTheSafeArea() throws {
        let device = Device(width: 400, height: 800, safeArea: LayoutInsets(top: 47, bottom: 34))
        let shade = try picture(Samples.card(), on: device).all("path").first { $0["class"] == "unsafe" }
        #expect(shade?["d"] == "M0 0H400V800H0zM0 47H400V766H0z")
        #expect(try picture(Samples.card()).all("path").isEmpty)
    }

    @Test(arguments: ViewKind.allCases.filter { ![.guide, .stack].contains($0) })
    func everyKindShowsAndHasNoNegativeSize(kind: ViewKind) throws {
        for side in [1, 120] {
            let scene = try Samples.scene(
                #"{"id": "v", "parent": "root", "kind": "\#(kind.rawValue)"}"#,
                rules: Samples.place("v", 10, 10, side, side))
            let shapes = try picture(scene).descendants.filter {
                ["rect", "circle", "path"].contains($0.name)
            }
            #expect(shapes.count > 1)
            #expect(shapes.flatMap { $0.numbers("width", "height", "r", "rx") }.allSatisfy { $0 ?? 0 >= 0 })
        }
    }

    @Test func aDeepHierarchyStaysWithinWhatParsersAccept() throws {
        let ids = ["root"] + (1...400).map { "v\($0)" }
        let views = zip(ids, ids.dropFirst()).map {
            #"{"id": "\#($1)", "parent": "\#($0)", "clips": true, "frame": [0, 0, 50, 50]}"#
        }
        let svg = try picture(Samples.scene(views.joined(separator: ",")))
        let outlines = svg.all("rect").filter { $0["stroke"] != nil }
        #expect(outlines.count == 400)
        #expect(Array(sequence(first: try #require(outlines.last), next: \.parent)).count < 256)
    }

    @Test func aNameStaysText() throws {
        let svg = try picture(Samples.card(name: Samples.hostile))
        #expect(svg.all("title").map(\.text) == ["\(Samples.hostileInXML) on 400x800"])
    }
}
