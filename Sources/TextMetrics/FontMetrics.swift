/// The vertical measures of a font at one size, in points.
public struct FontMetrics: Hashable, Sendable {
    /// The distance from the top of a line to its baseline.
    public var ascender: Double
    /// The distance from the baseline to the bottom of the line. It is positive, unlike UIKit's.
    public var descender: Double
    /// The space between one line and the next.
    public var lineGap: Double

    /// Creates metrics.
    public init(ascender: Double, descender: Double, lineGap: Double = 0) {
        self.ascender = ascender
        self.descender = descender
        self.lineGap = lineGap
    }

    /// The height of one line, without the gap.
    package var lineHeight: Double { ascender + descender }
}
