/// The size of a text wrapped to a width. Lengths are in points and are not rounded.
package struct TextLayout: Hashable, Sendable {
    /// The width of the widest line shown, or 0 for an empty text.
    package var width: Double = 0
    /// The height of the lines shown, or 0 for an empty text.
    package var height: Double = 0
    /// The number of lines shown.
    package var lineCount: Int = 0
    /// The number of lines with no cap on them.
    package var neededLineCount: Int = 0
    /// The height with no cap on lines.
    package var neededHeight: Double = 0
    /// The distance from the top to the first baseline.
    package var firstBaseline: Double = 0
    /// The distance from the last baseline shown to the bottom.
    package var lastBaseline: Double = 0
    /// The width of the space at which the widest line broke, or 0 if it did not break at one.
    package var breakSpaceWidth: Double = 0
}
