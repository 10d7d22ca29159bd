import LayoutModel
import TextMetrics

/// How a view's text fares in the frame that it was given.
package struct TextFit: Sendable {
    /// What shrink-to-fit multiplied the font by.
    package var fontScale = 1.0
    /// The size of the first run's font, as drawn.
    package var fontSize: Double
    /// The points that the text lacks on each axis; 0 if it fits.
    package var shortage = LayoutSize.zero
    /// Whether text as much narrower as the width model may err would fit.
    package var isBorderline = false
}

extension TextBox {
    /// Shrinks the text as far as it must and may, and says what is still missing.
    package func fit(in size: LayoutSize, measurer: any TextMeasurer) -> TextFit {
        var fit = TextFit(fontSize: text.runs.first?.font.size ?? 0)
        guard !shaped.isEmpty, hasIntrinsicSize else { return fit }
        let room = room(in: size)
        var drawn = shaped
        fit.shortage = shortage(of: shaped, in: room)
        if fit.shortage != .zero, minimumScale < 1 {
            var (low, high) = (max(minimumScale, 0.01), 1.0)
            drawn = ShapedText(text.scaled(by: low), measurer: measurer)
            fit.shortage = shortage(of: drawn, in: room)
            for _ in 0..<12 where fit.shortage == .zero {
                let middle = (low + high) / 2
                let trial = ShapedText(text.scaled(by: middle), measurer: measurer)
                if shortage(of: trial, in: room) == .zero { low = middle } else { high = middle }
            }
            fit.fontScale = low
            fit.fontSize *= low
        }
        if fit.shortage != .zero {
            let doubt = max(1, room.width * (shaped.caveat == nil ? 0.02 : 0.1))
            let generous = LayoutSize(width: room.width + doubt, height: room.height)
            fit.isBorderline = shortage(of: drawn, in: generous) == .zero
        }
        return fit
    }

    /// The part of a frame that text may use. Only a text view keeps its padding above and below.
    package func room(in size: LayoutSize) -> LayoutSize {
        let vertical = kind == .textView ? padding.sum(.vertical) : 0
        return LayoutSize(
            width: max(0, size.width / zoom - padding.sum(.horizontal)),
            height: max(0, size.height / zoom - vertical))
    }

    private func shortage(of text: ShapedText, in room: LayoutSize) -> LayoutSize {
        let limit = lines == 1 || room.width <= 0 ? Double.infinity : room.width
        let layout = text.layout(maxWidth: limit, maxLines: lines)
        var shortage = LayoutSize(width: max(0, layout.width - room.width), height: 0)
        if lines != 1 { shortage.height = layout.neededHeight - min(layout.height, room.height) }
        // A line box is taller than its glyphs: the top and bottom tenth of a line can go unseen.
        let lineHeight = layout.height / Double(max(1, layout.lineCount))
        if lines == 1 { shortage.height = layout.height - room.height }
        if shortage.height <= lineHeight * 0.2 { shortage.height = 0 }
        if shortage.width < 1e-3 { shortage.width = 0 }
        return shortage
    }
}
