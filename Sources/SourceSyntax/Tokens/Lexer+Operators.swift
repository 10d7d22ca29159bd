extension Lexer {
    /// The characters past ASCII that Swift has for operators.
    private static let wideOperators: [ClosedRange<UInt32>] = [
        0xA1...0xA7, 0xA9...0xA9, 0xAB...0xAC, 0xAE...0xAE, 0xB0...0xB1, 0xB6...0xB6, 0xBB...0xBB,
        0xBF...0xBF,
        0xD7...0xD7, 0xF7...0xF7, 0x2016...0x2017, 0x2020...0x2027, 0x2030...0x203E, 0x2041...0x2053,
        0x2055...0x205E, 0x2190...0x23FF, 0x2500...0x2775, 0x2794...0x2BFF, 0x2E00...0x2E7F, 0x3001...0x3003,
        0x3008...0x3020, 0x3030...0x3030,
    ]

    /// The length of the character that is here if an operator can have it, or else 0. A dot does not count.
    var operatorCharacterLength: Int {
        let byte = peek()
        switch Unicode.Scalar(byte) {
        case "/": return peek(1) == "/" || peek(1) == "*" ? 0 : 1
        case "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?": return 1
        case "\u{C2}", "\u{C3}", "\u{E2}", "\u{E3}":
            let length = byte < 0xE0 ? 2 : 3
            var scalar = UInt32(byte & 0x1F)
            for offset in 1..<length {
                guard peek(offset) & 0xC0 == 0x80 else { return 0 }
                scalar = scalar << 6 | UInt32(peek(offset) & 0x3F)
            }
            return Self.wideOperators.contains { $0.contains(scalar) } ? length : 0
        default: return 0
        }
    }

    /// Reads an operator, a dot or a regular expression, or else one byte that Swift has no use for.
    mutating func readOperator() {
        let (start, first) = (index, peek())
        let touchesLeft = touchesLeft
        if touchesLeft, first == "?" { return readPunctuation(.question) }
        if touchesLeft, first == "!" { return readPunctuation(.exclamation) }
        // A key path may unwrap after a dot.
        if first == ".", peek(1) == "?" || touchesLeft && peek(1) == "!" && peek(2) != "=" {
            return readPunctuation(.dot)
        }
        if first == "/", !touchesLeft, let length = regexLength {
            index += length
            return emit(.regex, spelled: "/".utf8, line: line)
        }
        // Only an operator that starts with a dot may have more of them.
        while case let length = first == "." && peek() == "." ? 1 : operatorCharacterLength, length > 0 {
            index += length
        }
        switch (index - start, Unicode.Scalar(first)) {
        case (0, _): readPunctuation(.other)
        case (1, "."): emit(.dot, from: start)
        case (1, "="): emit(.equals, from: start)
        case (1, "?"): emit(.ternary, from: start)
        case (2, "-") where peek(-1) == ">": emit(.arrow, from: start)
        default:
            let touchesRight = peek() == "." ? !touchesLeft : touchesRight
            emit(touchesLeft == touchesRight ? .infix : touchesLeft ? .postfix : .prefix, from: start)
        }
    }

    private var touchesLeft: Bool {
        switch Unicode.Scalar(peek(-1)) {
        case "(", "[", "{", ",", ";", ":": false
        default: !traits.contains(.followsSpace)
        }
    }

    private var touchesRight: Bool {
        switch Unicode.Scalar(peek()) {
        // A slash that is no part of the operator starts a comment.
        case "\0"..." ", ")", "]", "}", ",", ";", ":", "/": false
        default: wideSpaceLength == 0
        }
    }

    /// The length of the `/…/` that starts here, if one does. It neither starts nor ends with a space.
    private var regexLength: Int? {
        guard !peek(1).isBlank, lexemes.last?.keyword != .func, lexemes.last?.keyword != .operator else {
            return nil
        }
        var (offset, groups, classes) = (1, 0, 0)
        while index + offset < bytes.count, peek(offset) != "\n" {
            switch Unicode.Scalar(peek(offset)) {
            case "/":
                let endsInSpace = peek(offset - 1).isBlank && peek(offset - 2) != "\\"
                return endsInSpace || peek(offset + 1) == "/" || peek(offset + 1) == "*" ? nil : offset + 1
            case "\\" where peek(offset + 1) != "\n": offset += 1
            case "[": classes += 1
            case "]": classes = max(classes - 1, 0)
            case "(" where classes == 0: groups += 1
            case ")" where classes == 0:
                // The slash was an operator that is passed as a function.
                guard groups > 0 else { return nil }
                groups -= 1
            default: break
            }
            offset += 1
        }
        return nil
    }
}
