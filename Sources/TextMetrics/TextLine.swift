/// One line of a wrapped text, for drawing.
package struct TextLine: Hashable, Sendable {
    /// The characters, without the spaces or newline at which the line broke.
    package var text: String
    /// The width in points.
    package var width: Double
    /// The distance in points from the top of the text to this line's baseline.
    package var baseline: Double
}
