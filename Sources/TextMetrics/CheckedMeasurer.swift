/// Asks a measurer, replaces answers that cannot be used, and collects the caveats.
struct CheckedMeasurer {
    private let measurer: any TextMeasurer
    private var clauses: [String] = []
    private var seen: Set<String> = []

    init(_ measurer: any TextMeasurer) {
        self.measurer = measurer
    }

    /// Every caveat so far, each once.
    var caveat: String? { clauses.isEmpty ? nil : clauses.joined(separator: "; ") }

    mutating func metrics(of font: TextFont) -> FontMetrics {
        let metrics = measurer.metrics(of: font)
        guard metrics.ascender.isFinite, metrics.descender.isFinite, metrics.lineGap.isFinite else {
            note("the measurer gave a line height that is not finite, so the built-in one was used")
            return SystemTextMeasurer().metrics(of: font)
        }
        // A descender copied from UIFont is negative.
        return FontMetrics(
            ascender: metrics.ascender.usableLength, descender: abs(metrics.descender).usableLength,
            lineGap: metrics.lineGap.usableOffset)
    }

    mutating func advances(of text: String, in font: TextFont) -> [Double] {
        if let caveat = measurer.caveat(for: text, in: font) {
            for clause in caveat.split(separator: ";") { note(String(clause.drop { $0 == " " })) }
        }
        let advances = measurer.advances(of: text, in: font)
        guard advances.count == text.unicodeScalars.count, advances.allSatisfy(\.isFinite) else {
            note(
                "the measurer did not give one finite advance per Unicode scalar, so built-in widths were used"
            )
            return SystemTextMeasurer().advances(of: text, in: font)
        }
        return advances
    }

    private mutating func note(_ clause: String) {
        if seen.insert(clause).inserted { clauses.append(clause) }
    }
}
