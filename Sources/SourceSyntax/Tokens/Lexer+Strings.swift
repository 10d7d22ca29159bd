extension Lexer {
    /// A string whose end has not been reached.
    struct OpenString {
        let quote: UInt8
        /// The number of `#` around a raw string.
        let hashes: Int
        let isMultiline: Bool
        let line: Int
        /// Its bytes as they are written, with a gap for each interpolation.
        var content: [UInt8] = []
        /// The parentheses that are open in its current interpolation.
        var depth = 0
        /// The number of open brackets at the start of an interpolation, once it has had one.
        var floor: Int?
    }

    /// Reads a string from its opening quote.
    mutating func openString(hashes: Int) {
        let isMultiline = isSwift && peek(1) == "\"" && peek(2) == "\"" && (hashes == 0 || endsLine(at: 3))
        let string = OpenString(quote: peek(), hashes: hashes, isMultiline: isMultiline, line: line)
        index += isMultiline ? 3 : 1
        read(string)
    }

    /// Goes back into the innermost string if a bracket ends its interpolation, and tells whether it did.
    mutating func resumeString(after bracket: Lexeme.Kind) -> Bool {
        let last = suspended.count - 1
        suspended[last].depth += bracket == .openParenthesis ? 1 : bracket == .closeParenthesis ? -1 : 0
        guard suspended[last].depth == 0 else { return false }
        let string = suspended.removeLast()
        if conditions.isActive, let floor = string.floor {
            openBrackets.removeSubrange(floor...)
            closeBracket()
            emit(.closeParenthesis, from: index - 1)
        }
        read(consume string)
        return true
    }

    /// Ends the innermost string, whose interpolation was left open.
    mutating func abandonString() { close(suspended.removeLast(), isCutShort: true) }

    func hasHashes(_ count: Int, at offset: Int) -> Bool {
        (0..<count).allSatisfy { peek(offset + $0) == "#" }
    }

    private func endsLine(at offset: Int) -> Bool {
        var offset = offset
        while peek(offset).isBlank { offset += 1 }
        return peek(offset) == "\n" || peek(offset) == "\r"
    }

    /// Reads up to the closing quote or the next interpolation. A plain string ends with its line at the latest.
    private mutating func read(_ string: consuming OpenString) {
        let quotes = string.isMultiline ? 3 : 1
        var isEscaped = false
        while index < bytes.count, string.isMultiline || peek() != "\n" || isEscaped && !isSwift {
            let byte = peek()
            if isEscaped {
                isEscaped = false
            } else if byte == string.quote, quotes == 1 || peek(1) == byte && peek(2) == byte,
                hasHashes(string.hashes, at: quotes)
            {
                index += quotes + string.hashes
                return close(string, isCutShort: false)
            } else if byte == "\\", hasHashes(string.hashes, at: 1) {
                if isSwift, peek(1 + string.hashes) == "(" { return suspend(string) }
                string.content += bytes[index...index + string.hashes]
                index += 1 + string.hashes
                isEscaped = true
                continue
            }
            // The byte below the gap is no more UTF-8 than the gap is.
            string.content.append(min(byte, LexedSource.gap - 1))
            advance()
        }
        close(string, isCutShort: true)
    }

    /// Starts an interpolation from its backslash.
    private mutating func suspend(_ string: consuming OpenString) {
        index += 2 + string.hashes
        string.content.append(LexedSource.gap)
        string.depth = 1
        if conditions.isActive {
            if string.floor == nil {
                openBrackets.append(lexemes.count)
                emit(.stringStart, spelled: [], line: string.line)
            }
            openBrackets.append(lexemes.count)
            emit(.openParenthesis, from: index - 1)
            string.floor = openBrackets.count
        }
        suspended.append(string)
    }

    private mutating func close(_ string: OpenString, isCutShort: Bool) {
        guard conditions.isActive else { return }
        if let floor = string.floor {
            // The string's start is the second below the floor.
            openBrackets.removeSubrange((floor - 1)...)
            closeBracket()
        }
        if isCutShort { traits.formUnion(.isCutShort) }
        let content = string.isMultiline ? StringContent.unindented(string.content) : string.content
        let text = StringContent.unescaped(content, hashes: string.hashes, isSwift: isSwift)
        emit(.string, spelled: text, line: string.line)
    }
}
