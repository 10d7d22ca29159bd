/// Splits Swift or Objective-C into tokens, and pairs their brackets.
///
/// It accepts any bytes. Comments, the code inside interpolations and the branches of `#if` that a release for
/// iOS leaves out give no tokens.
struct Lexer {
    private static let longSymbols = [
        "===", "!==", "...", "..<", "==", "!=", "<=", ">=", "&&", "||", "??", "?:", "+=", "-=", "*=", "/=",
        "->",
    ].map { Array($0.utf8) }

    let bytes: [UInt8]
    let isSwift: Bool
    var index = 0
    var line = 1
    /// The strings that wait for the end of an interpolation, innermost last.
    var suspended: [OpenString] = []
    private var tokens: [Token] = []
    private var openBrackets: [Int] = []
    private var conditions = Conditions()
    private var startsLine = true
    private var followsSpace = true

    static func tokens(of bytes: [UInt8], isSwift: Bool) -> [Token] {
        var lexer = Lexer(bytes: bytes, isSwift: isSwift)
        while lexer.index < bytes.count { lexer.step() }
        return lexer.tokens
    }

    private init(bytes: [UInt8], isSwift: Bool) {
        self.bytes = bytes
        self.isSwift = isSwift
    }

    /// A byte ahead, or 0 past the end.
    func peek(_ offset: Int = 0) -> UInt8 { index + offset < bytes.count ? bytes[index + offset] : 0 }

    /// Passes one byte, and counts it if it ends a line.
    mutating func advance() {
        if peek() == "\n" { line += 1 }
        index += 1
    }

    mutating func emit(_ kind: Token.Kind, _ text: String, line: Int) {
        guard suspended.isEmpty, conditions.isActive else { return }
        var token = Token(
            kind: kind, text: text, line: line, startsLine: startsLine, followsSpace: followsSpace)
        (startsLine, followsSpace) = (false, false)
        if kind == .symbol, token.isCloser {
            let opener = text == ")" ? "(" : text == "]" ? "[" : "{"
            // A brace also ends whatever was left open inside it.
            while text == "}", let last = openBrackets.last, tokens[last].text != "{" {
                openBrackets.removeLast()
            }
            if let last = openBrackets.last, tokens[last].text == opener {
                token.partner = openBrackets.removeLast()
                tokens[last].partner = tokens.count
            }
        }
        token.enclosing = openBrackets.last
        if kind == .symbol, text == "(" || text == "[" || text == "{" { openBrackets.append(tokens.count) }
        tokens.append(token)
    }

    private mutating func step() {
        let byte = peek()
        if byte <= 32 {
            if byte == "\n" { startsLine = true }
            followsSpace = true
            advance()
        } else if byte.isWordByte {
            readWord()
        } else if byte == "/", peek(1) == "/" {
            _ = restOfLine()
        } else if byte == "/", peek(1) == "*" {
            skipComment()
        } else if byte == "\"" || byte == "'" && !isSwift {
            openString(hashes: 0)
        } else if byte == "#" {
            readHash()
        } else if byte == "@", peek(1).isWordByte {
            readWord()
        } else if byte == "`" || byte == "@" && peek(1) == "\"" {
            index += 1
        } else if byte == "\\", peek(1) == "\n" {
            advance()
            advance()
        } else {
            readSymbol()
        }
    }

    private mutating func readWord() {
        let start = index
        let isNumber = peek() &- 48 < 10
        repeat { index += 1 } while peek().isWordByte || isNumber && peek() == "." && peek(1) &- 48 < 10
        emit(isNumber ? .number : .word, String(decoding: bytes[start..<index], as: UTF8.self), line: line)
    }

    private mutating func readSymbol() {
        let (byte, second) = (peek(), peek(1))
        let long =
            second.isWordByte || second <= 32
            ? nil
            : Self.longSymbols.first {
                $0[0] == byte && $0[1] == second && ($0.count == 2 || $0[2] == peek(2))
            }
        let start = index
        index += long?.count ?? 1
        if !suspended.isEmpty, resumeString(after: byte) { return }
        emit(.symbol, String(decoding: bytes[start..<index], as: UTF8.self), line: line)
    }

    /// Reads a raw string, a regular expression, a directive or a word such as `#selector`.
    private mutating func readHash() {
        let start = index
        while peek() == "#" { index += 1 }
        if isSwift, peek() == "\"" { return openString(hashes: index - start) }
        if isSwift, peek() == "/" {
            repeat { advance() } while index < bytes.count && !(peek() == "/" && peek(1) == "#")
            index += 1
            return emit(.number, "/", line: line)
        }
        while !isSwift, peek() == " " { index += 1 }
        let nameStart = index
        while peek().isWordByte { index += 1 }
        let name = String(decoding: bytes[nameStart..<index], as: UTF8.self)
        if Conditions.directives.contains(name) {
            conditions.apply(name, condition: String(decoding: restOfLine(), as: UTF8.self))
        } else if ["import", "include", "pragma"].contains(name)
            || !isSwift && ["warning", "error"].contains(name)
        {
            _ = restOfLine()
        } else if !name.isEmpty {
            emit(.word, "#" + name, line: line)
        }
    }

    private mutating func restOfLine() -> ArraySlice<UInt8> {
        let start = index
        while index < bytes.count, peek() != "\n" { index += 1 }
        return bytes[start..<index]
    }

    /// Only Swift's comments nest.
    private mutating func skipComment() {
        var depth = 0
        repeat {
            if peek() == "/", peek(1) == "*", isSwift || depth == 0 {
                depth += 1
                index += 2
            } else if peek() == "*", peek(1) == "/" {
                depth -= 1
                index += 2
            } else {
                advance()
            }
        } while depth > 0 && index < bytes.count
        followsSpace = true
    }
}
