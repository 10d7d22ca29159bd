/// A token in 16 bytes, as a file keeps it for the bodies that are parsed later. `LexedSource` has its spelling.
struct Lexeme: Sendable {
    /// What sort it is. Objective-C has only words, numbers, strings, brackets and `other`.
    enum Kind: Sendable {
        /// A name or a keyword; `@name`; `#name`.
        case word, attribute, macro
        case number, regex
        /// Its spelling is its content, with `LexedSource.gap` for each interpolation.
        case string
        /// Opens a string that has interpolations. Each follows in parentheses, and the `string` closes it.
        case stringStart
        case openParenthesis, closeParenthesis, openBracket, closeBracket, openBrace, closeBrace
        /// An operator, by the white space around it.
        case prefix, infix, postfix
        /// A `?` or a `!` that touches what it follows.
        case question, exclamation
        /// Any other `?` on its own.
        case ternary
        case equals, arrow, dot, comma, colon, semicolon, backslash, other
        /// What lies past the last lexeme.
        case end

        var isOpener: Bool { self == .openParenthesis || self == .openBracket || self == .openBrace }
        var isOperator: Bool { self == .prefix || self == .infix || self == .postfix }
    }

    /// What is known of its surroundings.
    struct Traits: OptionSet, Sendable {
        let rawValue: UInt8

        static let startsLine = Traits(rawValue: 1 << 0)
        static let followsSpace = Traits(rawValue: 1 << 1)
        /// It is the first after an `#if`, an `#else` or an `#endif`.
        static let followsDirective = Traits(rawValue: 1 << 2)
        /// It is a string with no closing quote.
        static let isCutShort = Traits(rawValue: 1 << 3)
        /// It is a name in backticks.
        static let isQuoted = Traits(rawValue: 1 << 4)
    }

    /// Where its spelling starts. It ends where the next one's starts.
    var start: UInt32
    var line: UInt32
    /// For an opener, how many lexemes ahead its closer is, or 0 if it has none.
    var span: UInt32 = 0
    var kind: Kind
    var keyword = Keyword.plain
    var traits: Traits

    var startsLine: Bool { traits.contains(.startsLine) }
    var followsSpace: Bool { traits.contains(.followsSpace) }

    /// Whether it is a word that can name a variable or a type.
    var isName: Bool { kind == .word && !keyword.isReserved }
}

/// The lexemes of a file and their spellings, without its comments and white space.
final class LexedSource: Sendable {
    /// Stands in a string's spelling for an interpolation. UTF-8 never has this byte.
    static let gap: UInt8 = 0xFF

    /// The last is an `end`.
    let lexemes: [Lexeme]
    let spellings: [UInt8]

    init(lexemes: [Lexeme], spellings: [UInt8]) { (self.lexemes, self.spellings) = (lexemes, spellings) }

    /// The number of lexemes before the `end`.
    var count: Int { lexemes.count - 1 }

    func spelling(at index: Int) -> ArraySlice<UInt8> {
        spellings[Int(lexemes[index].start)..<Int(lexemes[index + 1].start)]
    }

    /// A string's text before, between and after its interpolations.
    func stretches(ofStringAt index: Int) -> [String] {
        spelling(at: index).split(separator: Self.gap, omittingEmptySubsequences: false).map(
            String.init(utf8:))
    }

    /// Whether one of a range of lexemes is a word.
    func contains(_ word: String, in range: Range<Int>) -> Bool {
        let length = word.utf8.count
        return range.contains { index in
            let kind = lexemes[index].kind
            return lexemes[index + 1].start - lexemes[index].start == length
                && (kind == .word || kind == .attribute || kind == .macro)
                && spelling(at: index).elementsEqual(word.utf8)
        }
    }
}
