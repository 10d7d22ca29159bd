/// Runs of text and the paragraph settings that they share. Lengths are in points.
public struct StyledText: Hashable, Sendable {
    /// The runs in reading order. An empty text keeps its run, so that its font is known.
    public var runs: [TextRun]
    /// Extra space between lines.
    public var lineSpacing: Double = 0
    /// Extra space between paragraphs, on top of ``lineSpacing``.
    public var paragraphSpacing: Double = 0
    /// The least height of a line.
    public var minimumLineHeight: Double = 0
    /// The greatest height of a line, or 0 for any.
    public var maximumLineHeight: Double = 0
    /// A factor on the height of each line. Both 0 and 1 leave it alone.
    public var lineHeightMultiple: Double = 0
    /// Whether lines break at any character instead of between words.
    public var breaksAnywhere: Bool = false

    /// Creates a text in one font.
    public init(_ text: String, font: TextFont) {
        runs = [TextRun(text, font: font)]
    }

    /// Creates a text from runs.
    public init(runs: [TextRun]) {
        self.runs = runs
    }

    /// The characters of all runs.
    public var string: String {
        runs.count == 1 ? runs[0].text : runs.map(\.text).joined()
    }

    /// The text with its fonts, kerning and spacing multiplied by `factor`.
    package func scaled(by factor: Double) -> StyledText {
        var text = self
        text.runs = runs.map { TextRun($0.text, font: $0.font.scaled(by: factor), kern: $0.kern * factor) }
        text.lineSpacing *= factor
        text.paragraphSpacing *= factor
        text.minimumLineHeight *= factor
        text.maximumLineHeight *= factor
        return text
    }

    /// The text at another Dynamic Type setting. Only fonts with a style change.
    package func adjusted(to category: TextSizeCategory) -> StyledText {
        var text = self
        text.runs = runs.map { TextRun($0.text, font: $0.font.adjusted(to: category), kern: $0.kern) }
        return text
    }
}
