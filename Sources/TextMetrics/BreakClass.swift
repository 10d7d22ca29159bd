/// What a character means to line breaking: a small subset of Unicode's rules (UAX #14).
enum BreakClass {
    case letter, digit, space, lineEnd, hyphen, dash, slash, opening, closing, suffix, glue, ideograph, other

    /// Classifies a character by its first scalar.
    init(_ scalar: Unicode.Scalar) {
        switch scalar {
        case "a"..."z", "A"..."Z": self = .letter
        case " ", "\t": self = .space
        case "0"..."9": self = .digit
        case "-": self = .hyphen
        case "/": self = .slash
        case "(", "[", "{": self = .opening
        case ")", "]", "}", ",", ".", ":", ";", "!", "?": self = .closing
        case "%": self = .suffix
        case _ where scalar.endsLine: self = .lineEnd
        case _ where scalar.isASCII: self = .other
        case "\u{400}"..."\u{481}": self = .letter
        case "\u{4E00}"..."\u{9FFF}": self = .ideograph
        case "\u{A0}", "\u{2007}", "\u{2011}", "\u{202F}", "\u{2060}", "\u{FEFF}": self = .glue
        case "\u{1680}", "\u{2000}"..."\u{200B}", "\u{205F}", "\u{3000}": self = .space
        case "\u{AD}", "\u{2010}", "\u{2012}"..."\u{2014}": self = .dash
        case "、", "。", "，", "．", "！", "？", "،", "؛", "؟", "۔", "։", "\u{37E}": self = .closing
        case "…", "‥", "：", "；", "％", "・", "ー", "々", "〜", "।", "॥": self = .suffix
        default:
            let properties = scalar.properties
            switch properties.generalCategory {
            case .openPunctuation, .initialPunctuation: self = .opening
            case .closePunctuation: self = .closing
            // Some languages open a quotation with the mark that others close it with.
            case .finalPunctuation: self = .suffix
            case _ where scalar.isFullWidth || properties.isEmojiPresentation: self = .ideograph
            default: self = properties.isAlphabetic ? .letter : .other
            }
        }
    }

    /// Whether a line may start with this character, given the two before it.
    func allowsBreak(after previous: BreakClass, following earlier: BreakClass) -> Bool {
        switch (previous, self) {
        case (_, .space), (_, .lineEnd): false
        case (.space, .closing), (.space, .slash): false
        case (.space, _): true
        case (.glue, _), (_, .glue), (.opening, _), (_, .closing), (_, .suffix), (_, .hyphen), (_, .dash),
            (_, .slash):
            false
        case (.ideograph, _), (_, .ideograph): true
        // A hyphen before a digit may be a minus sign, and a slash may be part of a date.
        case (.hyphen, .letter), (.slash, .letter), (.dash, _): earlier != .space && earlier != .lineEnd
        default: false
        }
    }
}

extension Unicode.Scalar {
    /// Whether this forces a new line.
    package var endsLine: Bool {
        switch value {
        case 0x0A...0x0D, 0x85, 0x2028, 0x2029: true
        default: false
        }
    }
}
