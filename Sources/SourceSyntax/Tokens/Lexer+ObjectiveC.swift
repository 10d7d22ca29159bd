extension Lexer {
    private static let longSymbols = [
        "===", "!==", "...", "..<", "==", "!=", "<=", ">=", "&&", "||", "??", "?:", "+=", "-=", "*=", "/=",
        "->",
    ].map { Array($0.utf8) }

    private static let knownConditions = [
        "1": true, "true": true, "os(iOS)": true, "canImport(UIKit)": true, "TARGET_OS_IOS": true,
        "TARGET_OS_IPHONE": true, "0": false, "false": false, "DEBUG": false, "os(macOS)": false,
        "os(OSX)": false, "os(tvOS)": false, "os(watchOS)": false, "os(visionOS)": false,
        "targetEnvironment(macCatalyst)": false, "TARGET_OS_OSX": false, "TARGET_OS_TV": false,
    ]

    /// Reads what starts at a byte that is no white space and no comment.
    mutating func readObjectiveC() {
        let byte = peek()
        if byte.isWordByte || byte == "@" && peek(1).isWordByte {
            let start = index
            repeat { index += 1 } while peek().isWordByte || byte.isDigit && peek() == "." && peek(1).isDigit
            emit(byte.isDigit ? .number : .word, from: start)
        } else if byte == "\"" || byte == "'" {
            openString(hashes: 0)
        } else if byte == "#" {
            readPreprocessorWord()
        } else if byte == "`" || byte == "@" && peek(1) == "\"" {
            index += 1
        } else if byte == "\\", peek(1) == "\n" {
            advance()
            advance()
        } else if !readBracket() {
            readSymbol()
        }
    }

    private mutating func readSymbol() {
        let (start, byte, second) = (index, peek(), peek(1))
        let long =
            second.isWordByte || second <= 32
            ? nil
            : Self.longSymbols.first {
                $0[0] == byte && $0[1] == second && ($0.count == 2 || $0[2] == peek(2))
            }
        index += long?.count ?? 1
        emit(.other, from: start)
    }

    private mutating func readPreprocessorWord() {
        while peek() == "#" { index += 1 }
        while peek() == " " { index += 1 }
        let start = index
        while peek().isWordByte { index += 1 }
        let name = String(utf8: bytes[start..<index])
        if let directive = Conditions.Directive(name) {
            let spelled = String(utf8: restOfLine()).prefix { $0 != "/" }.filter { !$0.isWhitespace }
            let isNegated = spelled.hasPrefix("!") != (name == "ifndef")
            let value = Self.knownConditions[String(spelled.drop { $0 == "!" })]
            conditions.apply(directive, holds: value.map { $0 != isNegated })
        } else if ["import", "include", "pragma", "warning", "error"].contains(name) {
            _ = restOfLine()
        } else if !name.isEmpty {
            emit(.word, spelled: ("#" + name).utf8, line: line)
        }
    }
}
