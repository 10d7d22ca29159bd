extension Lexer {
    /// Reads what starts at a byte that is no white space and no comment.
    mutating func readSwift() {
        let start = index
        switch Unicode.Scalar(peek()) {
        case "0"..."9": readNumber()
        case "\"": openString(hashes: 0)
        case "#": readHash()
        case "`": readQuotedName()
        case ",": readPunctuation(.comma)
        case ":": readPunctuation(.colon)
        case ";": readPunctuation(.semicolon)
        case "\\": readPunctuation(.backslash)
        case "@" where peek(1).isWordByte:
            index += 1
            skipName()
            emit(.attribute, from: start)
        case _ where isAtNameByte:
            skipName()
            emit(.word, from: start, keyword: Keyword(bytes[start..<index]))
        case _ where wideSpaceLength > 0:
            index += wideSpaceLength
            traits.formUnion(.followsSpace)
        default:
            if !readBracket() { readOperator() }
        }
    }

    mutating func readPunctuation(_ kind: Lexeme.Kind) {
        index += 1
        emit(kind, from: index - 1)
    }

    mutating func skipName() {
        while isAtNameByte { index += 1 }
    }

    /// The length of the no-break space or the byte order mark that is here, or else 0.
    var wideSpaceLength: Int {
        peek() == 0xC2 && peek(1) == 0xA0 ? 2 : peek() == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF ? 3 : 0
    }

    private var isAtNameByte: Bool {
        let byte = peek()
        return byte < 128 ? byte.isWordByte : operatorCharacterLength == 0 && wideSpaceLength == 0
    }

    /// Reads a name in backticks, which is spelled without them and is never a keyword.
    private mutating func readQuotedName() {
        var end = index + 1
        while end < bytes.count, bytes[end] != "`", bytes[end] != "\n" { end += 1 }
        guard end > index + 1, end < bytes.count, bytes[end] == "`" else { return readPunctuation(.other) }
        traits.formUnion(.isQuoted)
        emit(.word, spelled: bytes[index + 1..<end], line: line)
        index = end + 1
    }

    /// Letters that run into a number are part of it, which leaves it without a value.
    private mutating func readNumber() {
        let start = index
        let isHexadecimal = peek() == "0" && peek(1) == "x"
        // In `pair.0.1` each number is an index.
        let isIndex = peek(-1) == "." && lexemes.last?.kind == .dot
        skipName()
        if !isIndex {
            if peek() == ".", isHexadecimal ? isAtHexadecimalFraction : peek(1).isDigit {
                index += 1
                skipName()
            }
            if peek(-1) | 32 == (isHexadecimal ? "p" : "e"), peek() == "+" || peek() == "-", peek(1).isDigit {
                index += 1
                skipName()
            }
        }
        emit(.number, from: start)
    }

    /// A hexadecimal fraction has an exponent, which tells `0xA.Bp1` from `0xA.bitWidth`.
    private var isAtHexadecimalFraction: Bool {
        var offset = 1
        while peek(offset).digitValue != nil || peek(offset) == "_" { offset += 1 }
        let next = peek(offset + 1)
        return offset > 1 && peek(offset) | 32 == "p" && (next.isDigit || next == "+" || next == "-")
    }

    /// Reads a raw string, a regular expression, a directive or a word such as `#selector`.
    private mutating func readHash() {
        let start = index
        while peek() == "#" { index += 1 }
        if peek() == "\"" { return openString(hashes: index - start) }
        if peek() == "/" { return readExtendedRegex(hashes: index - start) }
        if start == 0, peek() == "!" { return _ = restOfLine() }
        let nameStart = index
        skipName()
        let name = String(utf8: bytes[nameStart..<index])
        if suspended.isEmpty, let directive = Conditions.Directive(name) {
            readDirective(directive, from: start)
        } else {
            emit(name.isEmpty ? .other : .macro, from: start)
        }
    }

    /// Reads from the first slash of `#/…/#`. It takes several lines only if its first has nothing else.
    private mutating func readExtendedRegex(hashes: Int) {
        let firstLine = line
        repeat { index += 1 } while peek().isBlank || peek() == "\r"
        let isMultiline = peek() == "\n"
        while index < bytes.count, isMultiline || peek() != "\n" {
            if peek() == "/", hasHashes(hashes, at: 1) {
                index += 1 + hashes
                return emit(.regex, spelled: "/".utf8, line: firstLine)
            }
            if peek() == "\\", peek(1) == "/" || peek(1) == "\\" { index += 1 }
            advance()
        }
        emit(.other, spelled: "/".utf8, line: firstLine)
    }
}
