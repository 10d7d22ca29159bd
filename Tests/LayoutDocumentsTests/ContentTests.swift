import Foundation
import LayoutDocuments
import LayoutEngine
import LayoutModel
import TestSupport
import Testing
import TextFiles

/// Text is set in `BlockMeasurer`'s font, so at size 20 a character is 10 wide.
struct ContentTests {
    private typealias S = Sample
    private let font = #"<fontDescription key="fontDescription" type="system" pointSize="20"/>"#
    private let ink = rect(0.25, 0, 0.5, 1)

    /// A view `v` at the top and leading edges, with an image `pic` of 40 x 20 to show.
    private func layout(_ view: String, isRightToLeft: Bool = false) throws -> SolvedLayout {
        var shape = ImageShape(size: LayoutSize(width: 40, height: 20))
        (shape.alignmentInsets, shape.ink) = (LayoutInsets(top: 1, left: 2, bottom: 3, right: 4), ink)
        let text = S.xib(S.root([view], S.pin("v", to: "root", ["top", "leading"])))
        let content = try DocumentContent(EditableText(Data(text.utf8)), file: "Sample.xib")
        let root = try #require(Nib(content, at: "Sample.xib", imageShapes: ["pic": shape]).roots.first)
        return try root.graph.scene(from: 0).solved(
            options: LayoutOptions(isRightToLeft: isRightToLeft, measurer: BlockMeasurer()))
    }

    @Test func aConfigurationHidesTheOldTitle() throws {
        let parts =
            #"<state key="normal" title="Button"/><buttonConfiguration key="configuration" style="plain" image="pic"/>"#
        #expect(try layout(S.view("button", "v", "", parts)).exact("v").width ~= 40 + 24)
    }

    @Test(arguments: [(16.0, 0.0, 16.0), (6, 4, 10), (8, -8, 0), (-5, 0, 0)])
    func titleInsetsTakeRoomAndAddNone(left: Double, right: Double, shortage: Double) throws {
        let parts =
            #"<state key="normal" title="Plant"/><inset key="titleEdgeInsets" minX="\#(left)" maxX="\#(right)"/>"#
        let layout = try layout(S.view("button", "v", "", font + parts))
        #expect(try layout.exact("v").width ~= 50 && layout.text(of: 1)?.fit.shortage.width ~= shortage)
        #expect(layout.notes.isEmpty)
    }

    @Test func constraintsSeeAnImageWithoutItsAlignmentInsets() throws {
        let layout = try layout(S.view("imageView", "v", #"image="pic""#))
        #expect(try layout.exact("v") ~= [-2, -1, 40, 20])
        #expect(layout.intrinsicLength(of: 1, along: .horizontal) ~= 34)
    }

    private func picture(_ tag: String, _ attributes: String, _ more: String = "") throws -> ViewPicture? {
        try layout(S.view(tag, "v", attributes, more)).scene[details: 1].picture
    }

    @Test func anImageViewsPictureFollowsItsMode() throws {
        let fitted = ViewPicture(mode: .fit, size: LayoutSize(width: 40, height: 20), ink: ink)
        #expect(try picture("imageView", #"image="pic" contentMode="scaleAspectFit""#) == fitted)
        #expect(try picture("imageView", #"contentMode="TopLeft""#)?.mode == .pinned(x: 0, y: 0))
        #expect(
            try picture("imageView", #"image="star" catalog="system""#)
                == ViewPicture(mode: .stretch, size: nil, ink: nil))
    }

    @Test func onlyABareButtonHasAPicture() throws {
        let (state, frame) = (#"<state key="normal" image="pic"/>"#, rect(0, 0, 100, 60))
        let right = #"contentHorizontalAlignment="right""#
        #expect(try #require(try picture("button", right, state)).extent(in: frame) ~= [70, 20, 20, 20])
        let inset = #"<inset key="imageEdgeInsets" minY="10" maxX="6"/>"#
        #expect(
            try #require(try picture("button", right, state + inset)).extent(in: frame) ~= [64, 25, 20, 20])
        #expect(try picture("button", "", #"<state key="normal" image="pic" title="Go"/>"#) == nil)
        #expect(try picture("button", "", #"<state key="normal" image="pic" backgroundImage="pic"/>"#) == nil)
    }

    @Test(arguments: ["forceLeftToRight", "playback", "spatial", "forceRightToLeft"], [false, true])
    func aForcedDirectionHoldsOnEitherScreen(attribute: String, isRightToLeft: Bool) throws {
        let forced = #"semanticContentAttribute="\#(attribute)""#
        let row = S.view(
            "stackView", "row", forced + #" spacing="5""#, subviews: [S.box("a", 10, 10), S.box("b", 20, 10)])
        let holder = S.view(
            "view", "v", forced, subviews: [row],
            constraints: [S.tie(".width", by: 100), S.tie("row.leading", "v.leadingMargin", by: 4)],
            #"<directionalEdgeInsets key="directionalLayoutMargins" leading="3" trailing="9"/>"#)
        let layout = try layout(holder, isRightToLeft: isRightToLeft)
        let places = try ["row", "a", "b"].map { try layout.frame(of: $0).x }
        #expect(places == (attribute == "forceRightToLeft" ? [100 - 7 - 35, 25, 0] : [7, 0, 15]))
        #expect(try layout.exact("v").x ~= (isRightToLeft ? 275 : 0) && layout.notes.isEmpty)
    }

    @Test func theCanvasOfXcode26HasItsControls() throws {
        let root = S.root([S.view("switch", "v")], S.pin("v", to: "root", ["top", "leading"]))
        let (old, new) = (try S.read(S.xib(root)), try S.read(S.xib(root, version: 24128)))
        #expect(try old.canvasFrame("v") == rect(0, 0, 51, 31) && new.canvasFrame("v") == rect(0, 0, 63, 28))
        #expect(try new.frame("v", on: .iPhone8) == rect(0, 0, 51, 31))
    }
}
