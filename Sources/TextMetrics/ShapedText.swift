/// A text that has been measured once and can be wrapped to any width in linear time.
package struct ShapedText: Sendable {
    /// One character as the reader sees it. A line never breaks inside one.
    struct Cluster {
        enum Role: UInt8 { case visible, space, lineEnd, paragraphEnd }

        var advance: Double
        /// An index into `runMetrics`.
        var run: Int32
        var role: Role
        /// Whether a line may start here even though the word would fit on a line of its own.
        var allowsBreakBefore: Bool
    }

    let text: StyledText
    private(set) var clusters: [Cluster] = []
    /// The metrics of each run, with its leading and the paragraph's line height applied. Never empty.
    private(set) var runMetrics: [FontMetrics] = []
    /// What was assumed in measuring, or nil.
    package private(set) var caveat: String?
    /// Whether every run that has text was measured in its own font.
    package private(set) var hasAllFonts = true

    /// Whether there are no characters.
    package var isEmpty: Bool { clusters.isEmpty }

    package init(_ text: StyledText, measurer: any TextMeasurer) {
        self.text = text
        var checked = CheckedMeasurer(measurer)
        var context = (earlier: BreakClass.lineEnd, previous: BreakClass.lineEnd, wasReturn: false)
        clusters.reserveCapacity(text.runs.reduce(0) { $0 + $1.text.utf8.count })
        for (index, run) in text.runs.enumerated() {
            runMetrics.append(lineMetrics(checked.metrics(of: run.font), leading: run.font.leading))
            if run.text.isEmpty { continue }
            hasAllFonts = hasAllFonts && measurer.hasFont(run.font)
            let advances = checked.advances(of: run.text, in: run.font)
            let kern = run.kern.usableOffset
            Self.forEachCharacter(of: run.text, advances: advances) { scalar, advance in
                let completesNewline = context.wasReturn && scalar == "\n"
                context.wasReturn = scalar == "\r"
                if completesNewline { return }
                let kind = BreakClass(scalar)
                let role: Cluster.Role =
                    switch kind {
                    case .space: .space
                    case .lineEnd: scalar == "\u{2028}" || scalar == "\u{0B}" ? .lineEnd : .paragraphEnd
                    default: .visible
                    }
                let allowsBreak =
                    text.breaksAnywhere
                    || kind.allowsBreak(after: context.previous, following: context.earlier)
                // No advance is negative, so that a line only grows as it is filled.
                let width = advance > 0 ? (advance + kern).usableLength : 0
                clusters.append(
                    Cluster(advance: width, run: Int32(index), role: role, allowsBreakBefore: allowsBreak))
                (context.earlier, context.previous) = (context.previous, kind)
            }
        }
        if runMetrics.isEmpty { runMetrics = [lineMetrics(checked.metrics(of: .system(17)), leading: nil)] }
        caveat = checked.caveat
    }

    /// Calls `body` with the first scalar and the whole advance of each character. CRLF counts as two.
    private static func forEachCharacter(
        of text: String, advances: [Double], body: (Unicode.Scalar, Double) -> Void
    ) {
        if text.hasOnlySimpleCharacters {
            for (scalar, advance) in zip(text.unicodeScalars, advances) { body(scalar, advance) }
            return
        }
        var start = 0
        for character in text {
            let scalars = character.unicodeScalars
            let end = start + scalars.count
            if let first = scalars.first { body(first, advances[start..<end].reduce(0, +)) }
            if character == "\r\n" { body("\n", 0) }
            start = end
        }
    }

    /// The characters that the clusters stand for, one for one.
    var characters: [String] {
        var characters: [String] = []
        var wasReturn = false
        for run in text.runs {
            let parts =
                run.text.hasOnlySimpleCharacters
                ? run.text.unicodeScalars.map { String($0) } : run.text.map { String($0) }
            for part in parts {
                if !(wasReturn && part == "\n") { characters.append(part) }
                wasReturn = part == "\r"
            }
        }
        return characters
    }

    /// Extra line height goes above the baseline, and a font's leading sets the gap below its line.
    private func lineMetrics(_ font: FontMetrics, leading: Double?) -> FontMetrics {
        var line = font
        if let leading, leading > 0 { line.lineGap = leading.usableLength - font.lineHeight }
        let multiple = text.lineHeightMultiple > 0 ? text.lineHeightMultiple.usableLength : 1
        var height = max(font.lineHeight * multiple, text.minimumLineHeight.usableLength)
        if text.maximumLineHeight > 0 { height = min(height, text.maximumLineHeight.usableLength) }
        line.ascender += height - font.lineHeight
        return line
    }
}
