extension ShapedText {
    /// Slack in points, so that rounding error does not wrap a text that is given its own width.
    private static let tolerance = 1e-6

    private struct Line {
        /// The clusters that are drawn.
        var range: Range<Int>
        var width: Double
        /// The first cluster of the next line, or nil if this is the last.
        var next: Int?
        var breakSpaceWidth = 0.0
        var endsParagraph = false
        /// The width of what it holds, and the least width that was too much for it.
        var taken = 0.0
        var refused = Double.infinity
    }

    /// Wraps the text greedily.
    ///
    /// - Parameters:
    ///   - maxWidth: The room for a line. Zero or less means no limit, as in `preferredMaxLayoutWidth`.
    ///   - maxLines: The most lines to show, or 0 for any number. With 1, the line shown is not wrapped.
    package func layout(maxWidth: Double, maxLines: Int) -> TextLayout {
        var layout = TextLayout(firstBaseline: runMetrics[0].ascender, lastBaseline: runMetrics[0].descender)
        var isWhole = true
        forEachShownLine(maxWidth: maxWidth, maxLines: maxLines) { line, baseline, descender in
            if layout.lineCount == 0 { layout.firstBaseline = baseline }
            if layout.lineCount == 0 || line.width > layout.width {
                (layout.width, layout.breakSpaceWidth) = (line.width, line.breakSpaceWidth)
            }
            layout.lineCount += 1
            layout.height = baseline + descender
            layout.lastBaseline = descender
            isWhole = line.next == nil
        }
        if isWhole, maxLines != 1 || layout.width <= maxWidth {
            (layout.neededLineCount, layout.neededHeight) = (layout.lineCount, layout.height)
        } else {
            forEachShownLine(maxWidth: maxWidth, maxLines: 0) { _, baseline, descender in
                layout.neededLineCount += 1
                layout.neededHeight = baseline + descender
            }
        }
        return layout
    }

    /// The lines that ``layout(maxWidth:maxLines:)`` shows, with no ellipsis added.
    package func lines(maxWidth: Double, maxLines: Int) -> [TextLine] {
        let characters = characters
        var lines: [TextLine] = []
        forEachShownLine(maxWidth: maxWidth, maxLines: maxLines) { line, baseline, _ in
            lines.append(
                TextLine(text: characters[line.range].joined(), width: line.width, baseline: baseline))
        }
        return lines
    }

    /// The limits under which the lines shown are the same as under `maxWidth`.
    package func widthsThatWrap(like maxWidth: Double, maxLines: Int) -> ClosedRange<Double> {
        var (least, most) = (-Double.infinity, Double.infinity)
        forEachShownLine(maxWidth: maxWidth, maxLines: maxLines) { line, _, _ in
            // A wider limit may let in more letters of the next word, and still break the line where it did.
            var wider = line
            while wider.range == line.range, wider.next == line.next, wider.refused < most {
                let next = self.line(from: line.range.lowerBound, limit: wider.refused)
                if next.range != line.range || next.next != line.next || next.refused.isInfinite {
                    most = wider.refused
                }
                wider = next
            }
            if line.taken <= maxWidth + Self.tolerance { least = max(least, line.taken) }
        }
        return least - Self.tolerance...max(least, most) - Self.tolerance
    }

    /// The width of the longest stretch in which no line may break.
    package var widestWord: Double {
        var (widest, width) = (0.0, 0.0)
        for cluster in clusters {
            if cluster.allowsBreakBefore || cluster.role == .lineEnd || cluster.role == .paragraphEnd {
                width = 0
            }
            width += cluster.advance
            if cluster.role == .visible { widest = max(widest, width) }
        }
        return widest
    }

    private func forEachShownLine(
        maxWidth: Double, maxLines: Int, body: (Line, _ baseline: Double, _ descender: Double) -> Void
    ) {
        let limit = maxWidth > 0 && maxLines != 1 ? maxWidth : .infinity
        var next: Int? = isEmpty ? nil : 0
        var count = 0
        var top = 0.0
        while let start = next, maxLines <= 0 || count < maxLines {
            let line = line(from: start, limit: limit)
            let metrics = tallestMetrics(in: line.range)
            body(line, top + metrics.ascender, metrics.descender)
            var step = metrics.lineHeight + metrics.lineGap + text.lineSpacing.usableOffset
            if line.endsParagraph { step += text.paragraphSpacing.usableOffset }
            top += max(step, 0)
            count += 1
            next = line.next
        }
    }

    /// Fills one line. It takes at least one character, so that wrapping always ends.
    private func line(from start: Int, limit: Double) -> Line {
        var width = 0.0
        /// The line up to its last visible character.
        var inked = (end: start, width: 0.0)
        var lastBreak: Line?
        var index = start

        func broken() -> Line {
            let space = inked.end < index ? clusters[inked.end].advance : 0
            return Line(
                range: start..<inked.end, width: inked.width, next: index, breakSpaceWidth: space,
                taken: inked.width)
        }
        // Spaces that end a paragraph count as far as there is room, but never start a new line.
        func ended(next: Int?, endsParagraph: Bool) -> Line {
            let fits = width <= limit + Self.tolerance
            return Line(
                range: start..<index, width: fits ? width : max(inked.width, limit), next: next,
                endsParagraph: endsParagraph, taken: fits ? width : inked.width,
                refused: fits ? .infinity : width)
        }

        while index < clusters.count {
            let cluster = clusters[index]
            switch cluster.role {
            case .lineEnd, .paragraphEnd:
                return ended(next: index + 1, endsParagraph: cluster.role == .paragraphEnd)
            case .space:
                width += cluster.advance
            case .visible:
                if index > start {
                    if cluster.allowsBreakBefore, inked.end > start { lastBreak = broken() }
                    if width + cluster.advance > limit + Self.tolerance, cluster.advance > 0 {
                        var line = lastBreak ?? broken()
                        line.refused = width + cluster.advance
                        return line
                    }
                }
                width += cluster.advance
                inked = (index + 1, width)
            }
            index += 1
        }
        return ended(next: nil, endsParagraph: false)
    }

    /// The metrics that hold every font of a line. An empty line has the font of its newline.
    private func tallestMetrics(in range: Range<Int>) -> FontMetrics {
        guard runMetrics.count > 1 else { return runMetrics[0] }
        var tallest = runMetrics[Int(clusters[min(range.lowerBound, clusters.count - 1)].run)]
        for cluster in clusters[range] {
            let metrics = runMetrics[Int(cluster.run)]
            let depth = max(tallest.descender + tallest.lineGap, metrics.descender + metrics.lineGap)
            tallest.ascender = max(tallest.ascender, metrics.ascender)
            tallest.descender = max(tallest.descender, metrics.descender)
            tallest.lineGap = depth - tallest.descender
        }
        return tallest
    }
}
