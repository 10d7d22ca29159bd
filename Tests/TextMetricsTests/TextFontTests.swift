import Testing
import TextMetrics

@Suite struct TextFontTests {
    @Test func stylesHaveApplesPublishedFigures() {
        #expect(TextFont.style(.body) == TextFont(size: 17, style: .body, leading: 22))
        #expect(
            TextFont.style(.headline) == TextFont(size: 17, weight: .semibold, style: .headline, leading: 22))
        #expect(TextFont.style(.largeTitle, at: .xs) == TextFont(size: 31, style: .largeTitle, leading: 38))
        #expect(TextFont.style(.caption2, at: .ax5) == TextFont(size: 40, style: .caption2, leading: 48))
    }

    @Test(arguments: TextStyle.allCases) func adjustingCommutesWithScaling(style: TextStyle) {
        for category in TextSizeCategory.allCases {
            let expected = TextFont.style(style, at: category)
            #expect(TextFont.style(style).adjusted(to: category) == expected)
            #expect(
                TextFont.style(style).scaled(by: 0.75).adjusted(to: category) == expected.scaled(by: 0.75))
        }
    }

    @Test func onlyFontsWithAStyleAdjust() {
        let text = StyledText(runs: [TextRun("a", font: .system(17)), TextRun("b", font: .style(.body))])
        #expect(text.adjusted(to: .ax5).runs.map(\.font.size) == [17, 53])
        #expect(text.string == "ab")
    }

    @Test func scalingMultipliesLengthsButNotRatios() {
        var text = StyledText(runs: [TextRun("a", font: .style(.body), kern: 2)])
        (text.lineSpacing, text.paragraphSpacing, text.minimumLineHeight) = (4, 6, 30)
        text.lineHeightMultiple = 1.5
        let half = text.scaled(by: 0.5)
        #expect(half.runs == [TextRun("a", font: TextFont(size: 8.5, style: .body, leading: 11), kern: 1)])
        #expect([half.lineSpacing, half.paragraphSpacing, half.minimumLineHeight] == [2, 3, 15])
        #expect(half.lineHeightMultiple == 1.5)
    }

    @Test(arguments: [
        ("XS", TextSizeCategory.xs), ("extraSmall", .xs), ("large", .l), ("Extra-Large", .xl), ("Ax3", .ax3),
        ("accessibilityMedium", .ax1), ("accessibility-extra-large", .ax3),
        ("ACCESSIBILITYEXTRAEXTRAEXTRALARGE", .ax5), ("huge", nil), ("ax6", nil), ("", nil),
    ])
    func categoriesAreReadByName(name: String, expected: TextSizeCategory?) {
        #expect(TextSizeCategory(name: name) == expected)
    }

    @Test(arguments: [
        ("Avenir-Heavy", FontWeight.heavy), ("AvenirNext-DemiBold", .semibold), ("Lato Extra Bold", .heavy),
        ("HelveticaNeue-UltraLightItalic", .ultraLight), ("Arial-BoldMT", .bold),
        ("BlackOpsOne-Regular", nil), ("Georgia", nil), ("-", nil),
    ])
    func weightsAreReadFromFontNames(name: String, expected: FontWeight?) {
        #expect(FontWeight(fontName: name) == expected)
    }
}
