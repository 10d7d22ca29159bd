import LayoutModel

/// A place in a text, with its line.
package struct TextCursor {
    package let bytes: [UInt8]
    package let lineEnd: UInt8
    package var index = 0
    package var line = 1

    package init(_ text: SourceText) { (bytes, lineEnd) = (text.bytes, text.lineEnd) }

    /// For a text that may be damaged. Zero bytes are dropped, which leaves the ASCII of any encoding.
    package init(salvaging text: EditableText) {
        bytes = text.bytes.prefix(4).contains(0) ? text.bytes.filter { $0 != 0 } : text.bytes
        lineEnd = bytes.contains(10) ? 10 : 13
    }

    package var isAtEnd: Bool { index >= bytes.count }
    /// The byte here, or 0 at the end.
    package var byte: UInt8 { peek(0) }

    package func peek(_ offset: Int) -> UInt8 { index + offset < bytes.count ? bytes[index + offset] : 0 }

    package func sees(_ text: String) -> Bool { bytes[min(index, bytes.count)...].starts(with: text.utf8) }

    package mutating func step() {
        if byte == lineEnd { line += 1 }
        index += 1
    }

    package mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard UInt32(byte) == character.value else { return false }
        index += 1
        return true
    }

    package mutating func skipSpace() {
        var end = index
        while end < bytes.count, case let byte = bytes[end],
            byte == 32 || byte == 10 || byte == 9 || byte == 13
        {
            if byte == lineEnd { line += 1 }
            end += 1
        }
        index = end
    }

    /// Passes ASCII other than a double quote, a backslash or a control character, eight bytes at a time. It may stop
    /// early in the last seven.
    mutating func skipPlainASCII() {
        let ones: UInt64 = 0x0101_0101_0101_0101
        index = bytes.withUnsafeBytes { [index] all in
            var end = index
            while end + 8 <= all.count {
                let word = UInt64(littleEndian: all.loadUnaligned(fromByteOffset: end, as: UInt64.self))
                // A byte that a subtraction takes below zero gets its top bit set.
                let (quotes, slashes) = ((word ^ (34 * ones)) &- ones, (word ^ (92 * ones)) &- ones)
                let stops = (quotes | slashes | (word &- 32 * ones) | word) & (128 * ones)
                guard stops == 0 else { return end + stops.trailingZeroBitCount / 8 }
                end += 8
            }
            return end
        }
    }

    /// Goes to the start of the next line.
    package mutating func skipLine() {
        while !isAtEnd, byte != lineEnd { index += 1 }
        step()
    }

    /// If the text goes on with `opening`, passes it and all up to and with `closing`, or to the end.
    package mutating func skip(from opening: String, through closing: String) -> Bool {
        guard sees(opening) else { return false }
        index += opening.utf8.count
        let first = closing.utf8.first
        while !isAtEnd, byte != first || !sees(closing) { step() }
        index = min(index + closing.utf8.count, bytes.count)
        return true
    }

    /// Passes a string from its opening quote, with its backslash escapes.
    /// - Parameter endsWithLine: Whether the end of the line stands in for a quote that is missing.
    package mutating func skipString(endsWithLine: Bool) {
        let quote = byte
        index += 1
        while !isAtEnd, byte != quote, !endsWithLine || byte != lineEnd {
            if byte == UInt8(ascii: "\\") { index += 1 }
            step()
        }
        step()
        index = min(index, bytes.count)
    }

    package func text(from start: Int) -> String { String(decoding: bytes[start..<index], as: UTF8.self) }

    /// The start of what follows on this line, quoted for a message.
    package var excerpt: String {
        let rest = bytes[min(index, bytes.count)...].prefix(96).prefix { $0 != 10 && $0 != 13 }
        return "'\(String(decoding: rest, as: UTF8.self).oneLine(limit: 24))'"
    }

    package func error(_ message: String, kind: LayoutError.Kind = .invalid) -> LayoutError {
        LayoutError(kind, message, line: line)
    }
}

extension UInt8 {
    package var isDigit: Bool { self &- 48 < 10 }
    /// Whether it is one of the letters of ASCII.
    package var isLetter: Bool { (self | 32) &- 97 < 26 }
}
