import Testing
import TextMetrics

@Suite struct TextLayoutTests {
    @Test func wrappedTextHasTheSizeOfItsLines() {
        let text = ShapedText(onGrid: "aa bb cc")
        let layout = text.layout(maxWidth: 55, maxLines: 0)
        #expect([layout.width, layout.height, layout.neededHeight] == [50, 40, 40])
        #expect([layout.firstBaseline, layout.lastBaseline, layout.breakSpaceWidth] == [16, 4, 10])
        #expect([layout.lineCount, layout.neededLineCount] == [2, 2])
        #expect(
            text.lines(maxWidth: 55, maxLines: 0).map { [$0.width, $0.baseline] } == [[50, 16], [20, 36]])
    }

    @Test func theBreakSpaceIsThatOfTheWidestLine() {
        #expect(ShapedText(onGrid: "a bbbb").layout(maxWidth: 45, maxLines: 0).breakSpaceWidth == 0)
    }

    @Test func aCapHidesLinesButStillCountsThem() {
        let layout = ShapedText(onGrid: "a b\nc\nddd").layout(maxWidth: 25, maxLines: 2)
        #expect([layout.width, layout.height, layout.neededHeight] == [10, 40, 100])
        #expect([layout.lineCount, layout.neededLineCount] == [2, 5])
    }

    @Test(arguments: [("aa bb", 2), ("aa bb\ncccccc", 4)])
    func aSingleLineIsNotWrapped(text: String, needed: Int) {
        let layout = ShapedText(onGrid: text).layout(maxWidth: 30, maxLines: 1)
        #expect([layout.width, layout.height] == [50, 20])
        #expect([layout.lineCount, layout.neededLineCount] == [1, needed])
    }

    @Test func finalSpacesCountAsFarAsThereIsRoom() {
        let text = ShapedText(onGrid: "aa  ")
        #expect(text.layout(maxWidth: .infinity, maxLines: 0).width == 40)
        #expect(text.layout(maxWidth: 25, maxLines: 0).width == 25)
        #expect(text.layout(maxWidth: 25, maxLines: 0).lineCount == 1)
    }

    @Test func emptyTextHasBaselinesButNoSize() {
        let text = ShapedText(onGrid: "")
        let layout = text.layout(maxWidth: 100, maxLines: 1)
        #expect(text.isEmpty)
        #expect([layout.width, layout.height, layout.firstBaseline, layout.lastBaseline] == [0, 0, 16, 4])
        #expect(layout.lineCount == 0)
        #expect(ShapedText(StyledText(runs: []), measurer: GridMeasurer()).strings(width: 100).isEmpty)
    }

    @Test func eachLineTakesItsTallestFont() {
        let runs = [TextRun("aa bb", font: .system(20)), TextRun("C", font: .system(40))]
        let text = ShapedText(StyledText(runs: runs), measurer: GridMeasurer())
        let layout = text.layout(maxWidth: 45, maxLines: 0)
        #expect([layout.width, layout.height, layout.firstBaseline, layout.lastBaseline] == [40, 60, 16, 8])
    }

    @Test func spacingGoesBetweenLinesAndParagraphs() {
        let text = ShapedText(onGrid: "a b\u{2028}c\nd") { ($0.lineSpacing, $0.paragraphSpacing) = (3, 100) }
        #expect(text.lines(maxWidth: 10, maxLines: 0).map(\.baseline) == [16, 39, 62, 185])
    }

    @Test func aLineGapGoesBetweenLinesUnlessTheFontHasALeading() {
        func height(_ font: TextFont) -> Double {
            ShapedText(StyledText("a\nb", font: font), measurer: GridMeasurer(lineGap: 2))
                .layout(maxWidth: 100, maxLines: 0).height
        }
        #expect(height(.system(20)) == 42)
        #expect(height(TextFont(size: 20, leading: 25)) == 45)
    }

    @Test func extraLineHeightGoesAboveTheBaseline() {
        let multiple = ShapedText(onGrid: "a\nb") { $0.lineHeightMultiple = 1.5 }
        let minimum = ShapedText(onGrid: "a\nb") { $0.minimumLineHeight = 30 }
        for layout in [multiple, minimum].map({ $0.layout(maxWidth: 100, maxLines: 0) }) {
            #expect([layout.height, layout.firstBaseline, layout.lastBaseline] == [60, 26, 4])
        }
    }

    @Test func kernIsAddedOncePerCharacter() {
        let text = ShapedText(onGrid: "ae\u{301}") { $0.runs[0].kern = 2 }
        #expect(text.layout(maxWidth: 100, maxLines: 0).width == 34)
    }

    @Test func caveatsOfAllRunsAreGivenOnce() {
        let runs = ["a", "😀", "b"].map { TextRun($0, font: .named("Lato", size: 17)) }
        let text = ShapedText(StyledText(runs: runs), measurer: SystemTextMeasurer())
        #expect(!text.hasAllFonts)
        #expect(text.caveat?.split(separator: ";").count == 2)
        #expect(ShapedText(onGrid: "a").hasAllFonts)
        #expect(ShapedText(onGrid: "a").caveat == nil)
    }

    private struct FaultyMeasurer: TextMeasurer {
        var answer: [Double]
        func metrics(of font: TextFont) -> FontMetrics { FontMetrics(ascender: .nan, descender: 1) }
        func advances(of text: String, in font: TextFont) -> [Double] { answer }
    }

    @Test(arguments: [[], [1], [1, 2, 3], [1, Double.nan], [.infinity, 1]])
    func aFaultyMeasurerIsReplacedAndReported(answer: [Double]) {
        let text = StyledText("ab", font: .system(17))
        let faulty = ShapedText(text, measurer: FaultyMeasurer(answer: answer))
        let sound = ShapedText(text, measurer: SystemTextMeasurer())
        #expect(faulty.layout(maxWidth: 100, maxLines: 0) == sound.layout(maxWidth: 100, maxLines: 0))
        #expect(faulty.caveat?.contains("advance") == true)
        #expect(faulty.caveat?.contains("line height") == true)
    }

    @Test(arguments: [Double.nan, .infinity, -.infinity, -3, 0, 1e308])
    func absurdLengthsGiveAFiniteLayout(value: Double) {
        var text = StyledText(runs: [
            TextRun("a b\nc", font: TextFont(size: value, leading: value), kern: value)
        ])
        (text.lineSpacing, text.paragraphSpacing) = (value, value)
        (text.minimumLineHeight, text.lineHeightMultiple) = (value, value)
        let layout = ShapedText(text, measurer: SystemTextMeasurer()).layout(maxWidth: value, maxLines: -1)
        #expect([layout.width, layout.height, layout.firstBaseline].allSatisfy { $0.isFinite && $0 >= 0 })
    }
}
