import Testing
import TextMetrics

@Suite struct LineBreakingTests {
    @Test(arguments: [
        ("aa bb cc", 50.0, ["aa bb", "cc"]),
        ("aa bb cc", 49, ["aa", "bb", "cc"]),
        ("aa    bb", 30, ["aa", "bb"]),
        ("  aa bb", 40, ["  aa", "bb"]),
        ("a bbbbbbb c", 30, ["a", "bbb", "bbb", "b c"]),
        ("abc", 1, ["a", "b", "c"]),
        ("well-known", 80, ["well-", "known"]),
        ("and/or", 50, ["and/", "or"]),
        ("one—two", 60, ["one—", "two"]),
        ("at -15", 50, ["at", "-15"]),
        ("on 12/25", 70, ["on", "12/25"]),
        ("a 10\u{A0}kg", 60, ["a", "10\u{A0}kg"]),
        ("a b\u{2011}cd", 50, ["a", "b\u{2011}cd"]),
        ("aa\u{200B}bbb", 50, ["aa", "bbb"]),
        ("a 一二三四", 40, ["a 一二", "三四"]),
        ("一二三。四", 30, ["一二", "三。四"]),
        ("一二「三」", 30, ["一二", "「三」"]),
        ("e\u{301}e\u{301}", 30, ["e\u{301}", "e\u{301}"]),
        ("🇨🇭🇨🇭", 30, ["🇨🇭", "🇨🇭"]),
    ])
    func linesBreakWhereTheRulesAllow(text: String, width: Double, expected: [String]) {
        #expect(ShapedText(onGrid: text).strings(width: width) == expected)
    }

    @Test(arguments: ["\n", "\r", "\r\n", "\u{85}", "\u{2028}", "\u{2029}"], ["a", "e\u{301}"])
    func newlinesForceABreak(newline: String, letter: String) {
        let text = ShapedText(onGrid: letter + newline + newline + "b" + newline)
        #expect(text.strings(width: .infinity) == [letter, "", "b", ""])
    }

    @Test func runsDoNotAddOrHideBreaks() {
        let runs = ["a b", "c\r", "\nd"].map { TextRun($0, font: .system(20)) }
        #expect(
            ShapedText(StyledText(runs: runs), measurer: GridMeasurer()).strings(width: 30) == [
                "a", "bc", "d",
            ])
    }

    @Test func characterWrappingFillsEachLine() {
        #expect(
            ShapedText(onGrid: "aa bbb") { $0.breaksAnywhere = true }.strings(width: 40) == ["aa b", "bb"])
    }

    @Test(arguments: [0, -5, Double.infinity, .nan]) func aWidthThatIsNotPositiveIsNoLimit(width: Double) {
        #expect(ShapedText(onGrid: "aa bb").strings(width: width) == ["aa bb"])
    }

    @Test func randomTextKeepsItsCharactersFitsAndWrapsTheSameAtItsOwnWidth() {
        var state: UInt64 = 1
        func random(_ bound: Int) -> Int {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(state >> 33) % bound
        }
        let pieces = [
            "a", "To", "Wave", "il", " ", " ", "  ", "-", "/", ".", "\n", "\r\n", "é", "中", "。", "👍🏽",
        ]
        for _ in 0..<400 {
            let runs = (0...random(3)).map { _ in
                let text = (0...random(20)).map { _ in pieces[random(pieces.count)] }.joined()
                return TextRun(text, font: .system(Double(8 + random(20))), kern: Double(random(5) - 2))
            }
            let text = StyledText(runs: runs)
            let shaped = ShapedText(text, measurer: SystemTextMeasurer())
            let width = Double(45 + random(200))
            let layout = shaped.layout(maxWidth: width, maxLines: 0)
            let lines = shaped.strings(width: width)
            #expect(layout.width <= width + 1e-6)
            #expect(lines.count == layout.lineCount)
            #expect(lines.joined().filter { !$0.isWhitespace } == text.string.filter { !$0.isWhitespace })
            #expect(shaped.strings(width: layout.width - 1e-7) == lines)
        }
    }
}
