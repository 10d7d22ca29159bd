/// A stretch of text in one font.
public struct TextRun: Hashable, Sendable {
    /// The characters.
    public var text: String
    /// Their font.
    public var font: TextFont
    /// Points added after each character.
    public var kern: Double

    /// Creates a run.
    public init(_ text: String, font: TextFont, kern: Double = 0) {
        self.text = text
        self.font = font
        self.kern = kern
    }
}
