import LayoutModel
import TextMetrics

/// How a view's text fares in the frame that it was given.
package struct TextFit: Sendable {
    /// What shrink-to-fit multiplied the font by.
    package var fontScale = 1.0
    /// The size of the first run's font, as drawn.
    package var fontSize: Double
    /// The points that the text lacks on each axis; 0 if it fits. For the height of a label's only line, it is the
    /// points of ink that are cut off.
    package var shortage = LayoutSize.zero
    /// Whether text as much smaller as the text model may err would fit.
    package var isBorderline = false
    /// How many lines the text takes at the frame's width, up to the view's limit.
    package var lineCount = 0
    /// How much wider than a label of several lines its longest word is. Such a word splits, and no font shrinks for it.
    package var splitWord = 0.0
    /// How much taller than its button a wrapped title is. It is drawn all the same.
    package var spill = 0.0
}

extension TextBox {
    /// Shrinks the text as far as it must and may, and says what is still missing.
    package func fit(in size: LayoutSize, measurer: any TextMeasurer) -> TextFit {
        var fit = TextFit(fontSize: text.runs.first?.font.size ?? 0)
        guard !shaped.isEmpty else { return fit }
        let room = room(in: size)
        func lineCount(of text: ShapedText) -> Int {
            drawnLines == 1
                ? 1
                : text.layout(maxWidth: room.width > 0 ? room.width : .infinity, maxLines: drawnLines)
                    .lineCount
        }
        fit.lineCount = lineCount(of: shaped)
        guard hasIntrinsicSize else { return fit }
        var drawn = shaped
        fit.shortage = shortage(of: shaped, in: room, measurer: measurer)
        if fit.shortage != .zero, minimumScale < 1 {
            var (low, high) = (max(minimumScale, 0.01), 1.0)
            drawn = ShapedText(text.scaled(by: low), measurer: measurer)
            fit.shortage = shortage(of: drawn, in: room, measurer: measurer)
            for _ in 0..<12 where fit.shortage == .zero {
                let middle = (low + high) / 2
                let trial = ShapedText(text.scaled(by: middle), measurer: measurer)
                if shortage(of: trial, in: room, measurer: measurer) == .zero {
                    low = middle
                } else {
                    high = middle
                }
            }
            fit.fontScale = low
            fit.fontSize *= low
            fit.lineCount = lineCount(of: ShapedText(text.scaled(by: low), measurer: measurer))
        }
        if kind == .label, drawnLines != 1, fit.lineCount > 1,
            shaped.caveat == nil || shaped.widestWord > 1.1 * room.width
        {
            fit.splitWord = max(0, shaped.widestWord * fit.fontScale - room.width)
        }
        if kind == .button, fit.lineCount > 1 {
            let line = shaped.layout(maxWidth: .infinity, maxLines: 1).height * fit.fontScale
            fit.spill = max(0, line * Double(fit.lineCount) - room.height)
        }
        if fit.shortage != .zero {
            let doubt = max(1, room.width * (shaped.caveat == nil ? 0.02 : 0.1))
            let generous = LayoutSize(width: room.width + doubt, height: room.height)
            let inkDoubt = max(1, fit.fontSize * (shaped.caveat == nil ? 0.03 : 0.1))
            fit.isBorderline =
                shortage(of: drawn, in: generous, measurer: measurer, unseenInk: inkDoubt) == .zero
        }
        return fit
    }

    /// The lines that show in a frame, which are centred from top to bottom.
    func bounds(in size: LayoutSize, aligned alignment: LineAlignment) -> LayoutRect {
        let room = room(in: size)
        let layout = shaped.layout(
            maxWidth: drawnLines == 1 || room.width <= 0 ? .infinity : room.width, maxLines: drawnLines)
        let (width, height) = (min(layout.width, room.width) * zoom, min(layout.height * zoom, size.height))
        let share = alignment == .right ? 1 : alignment == .center ? 0.5 : 0
        return LayoutRect(
            x: min(padding.left * zoom, size.width) + share * (room.width * zoom - width),
            y: (size.height - height) / 2,
            width: width, height: height)
    }

    /// The part of a frame that text may use. Only a text view keeps its padding above and below.
    package func room(in size: LayoutSize) -> LayoutSize {
        let vertical = kind == .textView ? padding.sum(.vertical) : 0
        // A bordered field asks for twice the padding that it keeps.
        let horizontal = padding.sum(.horizontal) * (kind == .textField ? 0.5 : 1)
        return LayoutSize(
            width: max(0, size.width / zoom - horizontal),
            height: max(0, size.height / zoom - vertical))
    }

    /// Half a point of ink is no more than the rounding of a baseline.
    private func shortage(
        of text: ShapedText, in room: LayoutSize, measurer: any TextMeasurer, unseenInk: Double = 0.5
    ) -> LayoutSize {
        let limit = drawnLines == 1 || room.width <= 0 ? Double.infinity : room.width
        let layout = text.layout(maxWidth: limit, maxLines: drawnLines)
        var shortage = LayoutSize(width: max(0, layout.width - room.width), height: 0)
        if shortage.width < 1e-3 { shortage.width = 0 }
        if kind == .label, drawnLines == 1 || layout.neededLineCount == 1 {
            let lost = text.inkLost(inHeight: room.height, measurer: measurer)
            shortage.height = lost > unseenInk ? lost : 0
            return shortage
        }
        shortage.height =
            drawnLines == 1
            ? layout.height - room.height : layout.neededHeight - min(layout.height, room.height)
        // A line box is taller than its glyphs: the top and bottom tenth of a line can go unseen.
        if shortage.height <= layout.height / Double(max(1, layout.lineCount)) * 0.2 { shortage.height = 0 }
        // A wrapped title is drawn whole, past the button's edges if need be, until it has twice their room.
        if kind == .button, drawnLines != 1, shortage.height <= room.height { shortage.height = 0 }
        return shortage
    }
}
