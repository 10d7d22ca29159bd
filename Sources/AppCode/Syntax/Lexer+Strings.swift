extension Lexer {
    /// A string whose end has not been reached.
    struct OpenString {
        let quote: UInt8
        /// The number of `#` around a raw string.
        let hashes: Int
        let isMultiline: Bool
        let line: Int
        var content: [UInt8] = []
        /// The parentheses that are open in its current interpolation.
        var depth = 0
    }

    /// Reads a string from its opening quote.
    mutating func openString(hashes: Int) {
        let isMultiline = isSwift && peek(1) == "\"" && peek(2) == "\"" && (hashes == 0 || peek(3) != "#")
        let string = OpenString(quote: peek(), hashes: hashes, isMultiline: isMultiline, line: line)
        index += isMultiline ? 3 : 1
        read(string)
    }

    /// Goes back into the innermost string if a symbol ends its interpolation, and tells whether it did.
    mutating func resumeString(after symbol: UInt8) -> Bool {
        let last = suspended.count - 1
        suspended[last].depth += symbol == "(" ? 1 : symbol == ")" ? -1 : 0
        guard suspended[last].depth == 0 else { return false }
        read(suspended.removeLast())
        return true
    }

    /// Reads up to the closing quote or the next interpolation. A plain string ends with its line at the latest.
    private mutating func read(_ string: consuming OpenString) {
        let quotes = string.isMultiline ? 3 : 1
        while index < bytes.count, string.isMultiline || peek() != "\n" {
            let byte = peek()
            if byte == string.quote, quotes == 1 || peek(1) == byte && peek(2) == byte,
                hasHashes(string.hashes, at: quotes)
            {
                index += quotes + string.hashes
                break
            } else if byte == "\\", hasHashes(string.hashes, at: 1) {
                index += 1 + string.hashes
                if isSwift, peek() == "(" {
                    index += 1
                    string.content += String(Token.interpolation).utf8
                    string.depth = 1
                    return suspended.append(string)
                }
                string.content += readEscape(isMultiline: string.isMultiline)
            } else {
                if byte != "\r" { string.content.append(byte) }
                advance()
            }
        }
        let content = string.isMultiline ? Self.unindented(string.content) : string.content
        emit(.string, String(decoding: [UInt8(ascii: "\"")] + content, as: UTF8.self), line: string.line)
    }

    private func hasHashes(_ count: Int, at offset: Int) -> Bool {
        (0..<count).allSatisfy { peek(offset + $0) == "#" }
    }

    /// The bytes that an escape stands for, read from after its backslash.
    private mutating func readEscape(isMultiline: Bool) -> [UInt8] {
        let letter = peek()
        advance()
        switch Unicode.Scalar(letter) {
        case "n": return [10]
        case "t": return [9]
        case "r", "0", "\0": return []
        case "\n":
            while isMultiline, peek() == " " || peek() == "\t" { index += 1 }
            return []
        case "u", "U":
            if peek() == "{" { index += 1 }
            let digits = bytes.dropFirst(index).prefix(isSwift || letter == "U" ? 8 : 4)
                .prefix { Character(Unicode.Scalar($0)).isHexDigit }
            index += digits.count
            if isSwift, peek() == "}" { index += 1 }
            let scalar = UInt32(String(decoding: digits, as: UTF8.self), radix: 16).flatMap(
                Unicode.Scalar.init)
            return Array(String(scalar ?? "\u{FFFD}").utf8)
        default: return [letter]
        }
    }

    /// Drops the lines of the two delimiters, and the closing one's indentation from the others.
    private static func unindented(_ content: [UInt8]) -> [UInt8] {
        let lines = content.split(separator: 10, omittingEmptySubsequences: false)
        let margin = lines.last ?? []
        let inner = lines.dropFirst().dropLast().map {
            $0.starts(with: margin) ? $0.dropFirst(margin.count) : $0
        }
        return Array(inner.joined(separator: [10]))
    }
}
