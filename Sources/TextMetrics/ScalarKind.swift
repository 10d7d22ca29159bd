/// How a character outside the embedded table is estimated.
enum ScalarKind {
    case invisible, tab, ideograph, halfWidth, emoji, symbol, other

    init(_ scalar: Unicode.Scalar) {
        switch scalar.value {
        case 0x09: self = .tab
        // Hangul vowels and finals join the syllable that their initial starts.
        case 0x1160...0x11FF, 0xD7B0...0xD7FF: self = .invisible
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
    /// Whether every scalar is below U+0300, where only CRLF makes a character of several scalars.
    var hasOnlySimpleCharacters: Bool { utf8.allSatisfy { $0 < 0xCC } }
}
