/// A word, a number, a string or a symbol of Swift or Objective-C.
package struct Token: Sendable {
    /// What sort of token it is. Keywords are words, as are `@objc`, `#define` and `$0`.
    package enum Kind: Sendable { case word, number, string, symbol }

    /// Stands in a string for each `\(…)`.
    package static let interpolation: Character = "\u{FFFC}"
    /// What lies before a file's first token and after its last.
    package static let none = Token(kind: .symbol, text: "", line: 0, startsLine: true)

    package let kind: Kind
    /// Its spelling. A string has one quote and then its content, so that it never equals another kind.
    package let text: String
    package let line: Int
    package var startsLine = false
    package var followsSpace = false
    /// For a bracket, the index of the one that matches it.
    package var partner: Int?
    /// The index of the innermost bracket that is open around it.
    package var enclosing: Int?

    package var isWord: Bool { kind == .word }

    /// Whether it starts with a capital, as the names of types do.
    package var isTypeName: Bool { isWord && text.utf8.first?.isCapital == true }

    package var isCloser: Bool { text == ")" || text == "]" || text == "}" }

    /// A string's content.
    package var literal: String? {
        kind == .string ? String(decoding: text.utf8.dropFirst(), as: UTF8.self) : nil
    }
}

extension LexedSource {
    /// Its lexemes spelled out, without the code inside interpolations.
    var tokens: [Token] {
        var tokens: [Token] = []
        tokens.reserveCapacity(count)
        var open: [(token: Int, kind: Lexeme.Kind, end: Int)] = []
        var index = 0
        while index < count {
            let lexeme = lexemes[index]
            if lexeme.kind == .stringStart { index += Int(lexeme.span) }
            var token = Token(
                kind: lexemes[index].kind.tokenKind, text: tokenText(at: index), line: Int(lexeme.line),
                startsLine: lexeme.startsLine, followsSpace: lexeme.followsSpace)
            while lexeme.kind == .closeBrace, let last = open.last, last.kind != .openBrace {
                open.removeLast()
            }
            if let last = open.last, last.end == index {
                token.partner = open.removeLast().token
                tokens[last.token].partner = tokens.count
            }
            token.enclosing = open.last?.token
            if lexeme.kind.isOpener { open.append((tokens.count, lexeme.kind, index + Int(lexeme.span))) }
            tokens.append(token)
            index += 1
        }
        return tokens
    }

    private func tokenText(at index: Int) -> String {
        guard lexemes[index].kind == .string else { return String(utf8: spelling(at: index)) }
        return "\"" + stretches(ofStringAt: index).joined(separator: String(Token.interpolation))
    }
}

extension Lexeme.Kind {
    fileprivate var tokenKind: Token.Kind {
        switch self {
        case .word, .attribute, .macro: .word
        case .number, .regex: .number
        case .string: .string
        default: .symbol
        }
    }
}
