/// How a character outside the embedded table is estimated.
enum ScalarKind {
    case invisible, tab, ideograph, hangul, halfWidth, emoji, symbol, other

    init(_ scalar: Unicode.Scalar) {
        switch scalar.value {
        case 0x09: self = .tab
        // Hangul vowels and finals join the syllable that their initial starts.
        case 0x1160...0x11FF, 0xD7B0...0xD7FF: self = .invisible
        case 0x4E00...0x9FFF: self = .ideograph
        case 0x1100...0x115F, 0x3131...0x318E, 0xAC00...0xD7A3: self = .hangul
        case 0xFF61...0xFFDC: self = .halfWidth
        default:
            let properties = scalar.properties
            switch properties.generalCategory {
            case .nonspacingMark, .enclosingMark, .format, .control, .lineSeparator, .paragraphSeparator:
                self = .invisible
            case _ where properties.isEmojiPresentation: self = .emoji
            case _ where scalar.isFullWidth: self = .ideograph
            case .otherSymbol: self = .symbol
            default: self = .other
            }
        }
    }
}

extension Unicode.Scalar {
    /// Whether this is a Chinese, Japanese or Korean character that fills a square.
    var isFullWidth: Bool {
        switch value {
        case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE30...0xFE4F,
            0xFF01...0xFF60, 0xFFE0...0xFFE6, 0x20000...0x3FFFF:
            true
        default: false
        }
    }

    /// Whether this asks for the character before it to be drawn as an emoji.
    var selectsEmoji: Bool { value == 0xFE0F || value == 0x20E3 }
}

extension Character {
    /// Whether this is drawn as one emoji, however many scalars make it up.
    var isDrawnAsEmoji: Bool {
        let scalars = unicodeScalars
        guard let first = scalars.first, first.properties.isEmoji else { return false }
        return first.properties.isEmojiPresentation
            || scalars.dropFirst().contains { $0.selectsEmoji || $0.properties.isEmojiModifier }
    }
}

extension String {
    /// Whether the text is surely one scalar to a character, CRLF aside, so that it needs no segmenting.
    var hasOnlySimpleCharacters: Bool {
        utf8.allSatisfy { $0 < 0x80 }
            || unicodeScalars.allSatisfy { scalar in
                switch scalar.value {
                // Latin; Greek and Cyrillic; punctuation; currency; CJK punctuation, kana and ideographs.
                case ..<0x300, 0x370...0x482, 0x2010...0x203A, 0x20A0...0x20C0, 0x3000...0x3029,
                    0x3041...0x3096, 0x30A0...0x30FF, 0x4E00...0x9FFF:
                    true
                default: false
                }
            }
    }
}
