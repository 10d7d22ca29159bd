/// Measures the iOS system font from an embedded table, with no font file.
///
/// Widths are fitted to frames that Interface Builder stored for Latin text. Other scripts and other fonts
/// are estimated, and ``caveat(for:in:)`` says how.
public struct SystemTextMeasurer: TextMeasurer, Hashable {
    /// In em, from one stored frame.
    private static let ideographWidth = 1.02
    /// In em, as reported from a Mac.
    private static let hangulWidth = 0.865

    /// In em, from two stored frames: 25 pt wide at 18 pt, and 38 at 34.
    private static func emojiWidth(at size: Double) -> Double {
        size <= 18 ? 25.0 / 18 : max(1, (25 + (size - 18) * 13 / 16) / size)
    }

    private static let emojiCaveat = "emoji widths are estimated"

    /// Creates the measurer. The table is decoded on first use and shared.
    public init() {}

    /// The vertical measures of the system font, or of Liberation Sans for Helvetica and Arial.
    public func metrics(of font: TextFont) -> FontMetrics {
        let unit = font.usableSize / 2048
        return EmbeddedFace.Family(of: font) == .sans
            ? FontMetrics(ascender: 1854 * unit, descender: 434 * unit, lineGap: 67 * unit)
            : FontMetrics(ascender: 1950 * unit, descender: 494 * unit)
    }

    /// One advance for each Unicode scalar. The first scalar of a character carries its width.
    public func advances(of text: String, in font: TextFont) -> [Double] {
        let table = WidthTable.shared
        let face = EmbeddedFace(font)
        let size = font.usableSize
        var advances: [Double] = []
        advances.reserveCapacity(text.utf8.count)
        var previous: (index: Int, row: Int)?

        func append(_ scalar: Unicode.Scalar) {
            if let row = table.row(of: scalar) {
                if let previous { advances[previous.index] += face.kerning(previous.row, row) * size }
                previous = (advances.count, row)
                advances.append(face.advance(row: row) * size)
            } else {
                let width = Self.estimate(ScalarKind(scalar), in: face, size: size)
                // A pair is kerned across an accent, but not across the end of a line.
                if width > 0 || scalar.endsLine { previous = nil }
                advances.append(width * size)
            }
        }

        if text.hasOnlySimpleCharacters {
            for scalar in text.unicodeScalars { append(scalar) }
            return advances
        }
        for character in text {
            if character.isDrawnAsEmoji {
                advances.append(Self.emojiWidth(at: size) * size)
                advances += repeatElement(0, count: character.unicodeScalars.count - 1)
                previous = nil
            } else {
                for scalar in character.unicodeScalars { append(scalar) }
            }
        }
        return advances
    }

    /// Whether `font` is the system font.
    public func hasFont(_ font: TextFont) -> Bool {
        font.customName == nil
    }

    /// What was assumed about a missing font, italics, or characters with no measured samples.
    public func caveat(for text: String, in font: TextFont) -> String? {
        var clauses: [String] = []
        if let name = font.customName {
            let substitute =
                switch EmbeddedFace.Family(of: font) {
                case .system: "the system font"
                case .sans: "Liberation Sans"
                case .monospaced: "0.6 em a character"
                }
            clauses.append("the font \(name) is missing and was measured as \(substitute)")
        } else if font.isItalic || font.name.map(FoldedName.init)?.contains("italic") == true {
            clauses.append("italics were measured as upright text")
        }
        if !text.utf8.allSatisfy({ $0 < 0x80 && $0 != 0x09 }) {
            func note(_ clause: String?) {
                if let clause, !clauses.contains(clause) { clauses.append(clause) }
            }
            if text.hasOnlySimpleCharacters {
                for scalar in text.unicodeScalars { note(Self.caveat(for: scalar)) }
            } else {
                for character in text {
                    let first = character.unicodeScalars.first
                    note(character.isDrawnAsEmoji ? Self.emojiCaveat : first.flatMap(Self.caveat(for:)))
                }
            }
        }
        return clauses.isEmpty ? nil : clauses.joined(separator: "; ")
    }

    private static func estimate(_ kind: ScalarKind, in face: EmbeddedFace, size: Double) -> Double {
        switch kind {
        case .invisible: 0
        case .tab: 4 * face.advance(of: " ")
        case .ideograph: ideographWidth
        case .hangul: hangulWidth
        case .halfWidth: ideographWidth / 2
        case .emoji: emojiWidth(at: size)
        case .symbol: 1
        case .other: face.advance(of: "n")
        }
    }

    private static func caveat(for scalar: Unicode.Scalar) -> String? {
        if WidthTable.shared.row(of: scalar) != nil {
            switch scalar.value {
            case 0x0370...0x04FF, 0x1F00...0x1FFF: return "Greek and Cyrillic widths are estimated from Inter"
            default: return nil
            }
        }
        switch ScalarKind(scalar) {
        case .invisible: return nil
        case .tab: return "a tab was measured as four spaces"
        case .ideograph, .hangul, .halfWidth: return "Chinese, Japanese and Korean widths are estimated"
        case .emoji: return emojiCaveat
        case .symbol, .other:
            return "characters of an unmeasured script or symbols were given a typical width"
        }
    }
}
