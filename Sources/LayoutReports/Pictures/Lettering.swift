import LayoutChecks
import LayoutEngine
import LayoutModel
import TextFiles
import TextMetrics

/// A view's text as it shows in its frame: shrunk, wrapped and cut short by the engine's measurements.
struct Lettering {
    private struct Line {
        var runs: [TextRun]
        var width: Double
        var baseline: Double
    }

    private let box: TextBox
    private let text: StyledText
    private let measurer: any TextMeasurer
    private var lines: [Line] = []
    private var height = 0.0

    init(_ box: TextBox, fit: TextFit, size: LayoutSize, measurer: any TextMeasurer) {
        self.box = box
        self.measurer = measurer
        text = fit.fontScale == 1 ? box.text : box.text.scaled(by: fit.fontScale)
        let shaped = fit.fontScale == 1 ? box.shaped : ShapedText(text, measurer: measurer)
        let room = box.room(in: size)
        guard room.width > 0, !shaped.isEmpty else { return }
        // With no limit on lines, a text of one line keeps what follows its first line break.
        let all = shaped.lines(maxWidth: box.drawnLines == 1 ? .infinity : room.width, maxLines: 0)
        let whole = shaped.layout(maxWidth: room.width, maxLines: box.drawnLines)
        // A text view scrolls its lines out of sight. Any other view drops lines just if the engine found it short.
        let isShort = fit.shortage.height > 0
        let floor =
            box.kind == .textView
            ? room.height + whole.firstBaseline : isShort ? room.height - whole.lastBaseline : .infinity
        let shown = all.prefix(max(1, all.prefix(whole.lineCount).count { $0.baseline <= floor + 1e-6 }))
        lines = zip(shown, runs(of: shown)).map { Line(runs: $1, width: $0.width, baseline: $0.baseline) }
        guard let last = lines.last else { return }
        height = last.baseline + whole.lastBaseline
        let isCut = all.dropFirst(shown.count).contains { isShort || !$0.text.isEmpty }
        if box.kind != .textView, isCut || last.width > room.width + Allowance.unseen {
            lines[lines.count - 1] = truncating(last, to: room.width)
        }
    }

    /// Each line is stretched to its measured width, so that the picture is right in any font.
    /// `usual` is the colour of a text that has none of its own, unless it is a button's.
    func markup(
        in frame: LayoutRect, details: ViewDetails, image: ViewImage?, usual: Paint, isRightToLeft: Bool
    ) -> Markup {
        let look = details.appearance
        let area = frame.inset(by: box.padding)
        let natural = box.kind == .button ? 0.5 : isRightToLeft ? 1.0 : 0
        let lean: Double =
            switch look.textAlignment {
            case .natural: natural
            case .left: 0
            case .center: 0.5
            case .right: 1
            }
        let title = details.buttonStyle == .custom ? Paint.white : Paint.tint
        let paint = look.textColor.map(Paint.init) ?? (box.kind == .button ? title : usual)
        let top = box.kind == .textView ? area.y : area.midY - height / 2
        var markup: Markup = ""
        if box.kind == .button, let size = details.imageSize {
            let place = imageFrame(size, beside: area, top: top, lean: lean, details: details)
            markup = image?.markup(in: place) ?? ViewKind.image(in: place)
        }
        for line in lines where line.width > 0 {
            guard let font = line.runs.first?.font else { continue }
            markup += """
                <text x="\(area.x + (area.width - line.width) * lean)" y="\(top + line.baseline)" \
                textLength="\(line.width)" lengthAdjust="spacingAndGlyphs" \(font.attributes(within: nil)) \
                \(paint.fill)>
                """
            for run in line.runs {
                let words = run.text.oneLine()
                markup +=
                    run.font == font
                    ? "\(words)" : "<tspan \(run.font.attributes(within: font))>\(words)</tspan>"
            }
            markup += "</text>"
        }
        let spills = !lines.isEmpty && (top < frame.y - 1 || top + height > frame.maxY + 1)
        // A button draws a wrapped title past its edges.
        return spills && (box.kind != .button || lines.count == 1) ? markup.clipped(to: frame) : markup
    }

    /// Where a button's image lies. The padding around `area` holds the room for it.
    private func imageFrame(
        _ size: LayoutSize, beside area: LayoutRect, top: Double, lean: Double, details: ViewDetails
    ) -> LayoutRect {
        let width = lines.first?.width ?? 0
        let gap = box.shaped.isEmpty ? 0 : details.imagePadding
        let (x, y) =
            details.imageAxis == .horizontal
            ? (area.x + (area.width - width) * lean - gap - size.width, area.midY - size.height / 2)
            : (area.midX - size.width / 2, top - gap - size.height)
        let frame = area.inset(by: box.padding.scaled(by: -1))
        return LayoutRect(x: x, y: y, width: size.width, height: size.height).intersection(frame)
    }

    /// Gives each line its fonts back. The lines are stretches of the text, in order.
    private func runs(of lines: ArraySlice<TextLine>) -> [[TextRun]] {
        guard text.runs.count > 1 else {
            return lines.map { [TextRun($0.text, font: text.runs[0].font, kern: text.runs[0].kern)] }
        }
        var rest = text.runs.indices.flatMap { run in text.runs[run].text.unicodeScalars.map { ($0, run) } }[
            ...]
        return lines.map { line in
            var runs: [TextRun] = []
            var current: Int?
            for scalar in line.text.unicodeScalars {
                rest = rest.drop { $0.0 != scalar }
                guard let run = rest.popFirst()?.1 else { break }
                if run != current {
                    runs.append(TextRun("", font: text.runs[run].font, kern: text.runs[run].kern))
                }
                current = run
                runs[runs.count - 1].text.unicodeScalars.append(scalar)
            }
            return runs
        }
    }

    /// The longest start of a line that fits with an ellipsis after it.
    private func truncating(_ line: Line, to room: Double) -> Line {
        func keeping(_ count: Int) -> Line {
            var runs: [TextRun] = []
            var left = count
            for var run in line.runs.isEmpty ? [TextRun("", font: text.runs[0].font)] : line.runs
            where left > 0 || runs.isEmpty {
                run.text = String(run.text.prefix(left))
                left -= run.text.count
                runs.append(run)
            }
            runs[runs.count - 1].text += "…"
            let width = ShapedText(StyledText(runs: runs), measurer: measurer).layout(
                maxWidth: 0, maxLines: 1
            ).width
            return Line(runs: runs, width: width, baseline: line.baseline)
        }
        var (low, high) = (0, line.runs.reduce(0) { $0 + $1.text.count })
        while low < high {
            let middle = (low + high + 1) / 2
            if keeping(middle).width <= room { low = middle } else { high = middle - 1 }
        }
        var cut = keeping(low)
        cut.width = min(cut.width, room)
        return cut
    }
}

extension TextFont {
    /// The size, and whatever else differs from the surrounding font.
    fileprivate func attributes(within outer: TextFont?) -> Markup {
        var markup: Markup = #"font-size="\#(usableSize)""#
        if effectiveWeight != outer?.effectiveWeight ?? .regular {
            markup += #" font-weight="\#(raw: String(100 * (effectiveWeight.rank + 1)))""#
        }
        if isItalic != outer?.isItalic ?? false {
            markup += #" font-style="\#(isItalic ? "italic" : "normal")""#
        }
        return markup
    }
}
