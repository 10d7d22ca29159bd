/// A source of font measurements, in points. Line breaking is done for it.
///
/// An answer with the wrong count or a value that is not finite is replaced by ``SystemTextMeasurer``'s,
/// and the text gets a caveat.
public protocol TextMeasurer: Sendable {
    /// The vertical measures of `font`, regardless of its ``TextFont/leading``.
    func metrics(of font: TextFont) -> FontMetrics

    /// One advance for each Unicode scalar of `text`, with kerning and tracking included.
    func advances(of text: String, in font: TextFont) -> [Double]

    /// Whether `font` itself is measured, and not a substitute. The default is true.
    func hasFont(_ font: TextFont) -> Bool

    /// A short clause that says what was assumed in measuring `text`, or nil, which is the default.
    func caveat(for text: String, in font: TextFont) -> String?
}

extension TextMeasurer {
    /// Reports every font as present.
    public func hasFont(_ font: TextFont) -> Bool { true }

    /// Reports no assumption.
    public func caveat(for text: String, in font: TextFont) -> String? { nil }
}
