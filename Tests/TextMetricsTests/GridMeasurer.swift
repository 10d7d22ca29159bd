import TextMetrics

/// Makes every scalar half the font size wide, so that expected lengths are plain arithmetic.
///
/// At 20 pt a scalar is 10 wide and a line is 16 above its baseline and 4 below.
struct GridMeasurer: TextMeasurer {
    var lineGap = 0.0

    func metrics(of font: TextFont) -> FontMetrics {
        FontMetrics(ascender: font.size * 4 / 5, descender: font.size / 5, lineGap: lineGap)
    }

    func advances(of text: String, in font: TextFont) -> [Double] {
        text.unicodeScalars.map { _ in font.size / 2 }
    }
}

extension ShapedText {
    init(onGrid text: String, configure: (inout StyledText) -> Void = { _ in }) {
        var styled = StyledText(text, font: .system(20))
        configure(&styled)
        self.init(styled, measurer: GridMeasurer())
    }

    func strings(width: Double, maxLines: Int = 0) -> [String] {
        lines(maxWidth: width, maxLines: maxLines).map(\.text)
    }
}
