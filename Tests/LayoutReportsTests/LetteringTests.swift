import LayoutDocuments
import LayoutEngine
import LayoutModel
import LayoutReports
import Testing
import TextFiles

/// In these tests a character of the 20 pt font is 10 wide, and a line is 24 high with its baseline at 20.
@Suite struct LetteringTests {
    /// The lines of a label at (10, 100).
    private func lines(
        _ text: String, width: Int, height: Int, _ keys: String = "", isRightToLeft: Bool = false
    )
        throws -> [MarkupElement]
    {
        try lines(#""text": \#(text.jsonQuoted), "font": {"size": 20}\#(keys)"#, width, height, isRightToLeft)
    }

    private func lines(_ keys: String, _ width: Int, _ height: Int, _ isRightToLeft: Bool = false) throws
        -> [MarkupElement]
    {
        let scene = try Samples.scene(
            #"{"id": "v", "parent": "root", "kind": "label", \#(keys)}"#,
            rules: Samples.place("v", 10, 100, width, height))
        let options = LayoutOptions(isRightToLeft: isRightToLeft, measurer: HalfEmMeasurer())
        return try MarkupElement(xml: scene.solved(options: options).svg()).all("text")
    }

    @Test func wrapsAndStatesEachLinesWidth() throws {
        let lines = try lines("one two three", width: 80, height: 48, #", "lines": 0"#)
        #expect(lines.map(\.text) == ["one two", "three"])
        #expect(lines.map { $0.numbers("x", "y", "textLength") } == [[10, 120, 70], [10, 144, 50]])
    }

    @Test(arguments: [("left", 10.0), ("center", 40), ("right", 70), ("natural", 70)])
    func alignsALineAndCentresItVertically(alignment: String, x: Double) throws {
        let keys = #", "textAlignment": "\#(alignment)""#
        let line = try lines("four", width: 100, height: 44, keys, isRightToLeft: true).first
        #expect(line?.numbers("x", "y") == [x, 130])
    }

    @Test func endsWhatDoesNotFitWithAnEllipsis() throws {
        #expect(try lines("abcdefghij", width: 100, height: 24).map(\.text) == ["abcdefghij"])
        #expect(try lines("abcdefghij", width: 65, height: 24).map(\.text) == ["abcde…"])
        #expect(try lines("aa\nbb", width: 65, height: 24).map(\.text) == ["aa…"])
        #expect(try lines("aa bb cc", width: 40, height: 99, #", "lines": 2"#).map(\.text) == ["aa", "bb…"])
        #expect(try lines("aa bb cc", width: 40, height: 50, #", "lines": 0"#).map(\.text) == ["aa", "bb…"])
    }

    /// Ten characters of these fonts lack 0.05 and 0.5 pt, and only the second is a finding.
    @Test(arguments: [(20.01, false), (20.1, true)]) func aLackThatNoOneSeesDrawsNoEllipsis(
        size: Double, isCut: Bool
    ) throws {
        let line = try #require(lines(#""text": "abcdefghij", "font": {"size": \#(size)}"#, 100, 30).first)
        #expect(line.text.hasSuffix("…") == isCut)
    }

    @Test func shrinksBeforeItTruncates() throws {
        let line = try #require(lines("abcdefghij", width: 75, height: 24, #", "minimumScale": 0.5"#).first)
        #expect(line.text == "abcdefghij")
        #expect(abs(try #require(line.numbers("font-size")[0]) - 15) < 0.02)
    }

    /// Every height from one line to more than enough, with a font that may shrink a little or a lot.
    @Test(arguments: [0.5, 0.9, 1], [0, 3]) func showsAnEllipsisJustWhereTheEngineFindsTextCut(
        scale: Double, limit: Int
    ) throws {
        let keys =
            #""text": "aa bb cc dd ee ff gg", "font": {"size": 20}, "lines": \#(limit), "minimumScale": \#(scale)"#
        var outcomes: Set<Bool> = []
        for height in 24...80 {
            let scene = try Samples.scene(
                #"{"id": "v", "parent": "root", "kind": "label", \#(keys)}"#,
                rules: Samples.place("v", 0, 0, 85, height))
            let layout = try scene.solved(options: LayoutOptions(measurer: HalfEmMeasurer()))
            let isCut = try #require(layout.text(of: 1)).fit.shortage != .zero
            #expect(layout.svg().contains("…") == isCut, "height \(height)")
            outcomes.insert(isCut)
        }
        #expect(outcomes.contains(false) && (scale == 0.5 || outcomes.contains(true)))
    }

    @Test func clipsALineThatIsTallerThanItsView() throws {
        let window = try lines("a", width: 50, height: 10).first?.parent
        #expect(window?.numbers("x", "y", "width", "height") == [10, 100, 50, 10])
    }

    @Test func keepsEachRunsFontAcrossLines() throws {
        let runs = """
            [{"text": "aa b", "font": {"size": 20}},
             {"text": "b cc", "font": {"size": 10, "weight": "bold"}}]
            """
        let lines = try lines(#""lines": 0, "text": \#(runs)"#, 46, 100)
        #expect(
            lines.map { $0.numbers("font-size", "font-weight", "textLength") } == [
                [20, nil, 45], [10, 700, 10],
            ])
        #expect(lines.last?.text == "cc")
        #expect(lines.first?.children.map(\.text) == ["b"])
        #expect(lines.first?.children.first?.numbers("font-size", "font-weight") == [10, 700])
    }

    @Test func textStaysText() throws {
        let lines = try lines("</text><a>&lt;\"]]>\u{1}\u{FFFF}", width: 380, height: 24)
        #expect(lines.map(\.text) == ["</text><a>&lt;\"]]> \u{FFFD}"])
    }
}
