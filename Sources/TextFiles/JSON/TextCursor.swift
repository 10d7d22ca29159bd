import LayoutModel

/// A place in decoded text, with its line.
struct TextCursor {
    let bytes: [UInt8]
    var index = 0
    var line = 1

    init(_ bytes: [UInt8]) { self.bytes = bytes }

    var isAtEnd: Bool { index >= bytes.count }
    /// The byte here, or 0 at the end; decoded text holds no zero.
    var byte: UInt8 { peek(0) }

    func peek(_ offset: Int) -> UInt8 { index + offset < bytes.count ? bytes[index + offset] : 0 }

    func sees(_ text: String) -> Bool { bytes[min(index, bytes.count)...].starts(with: text.utf8) }

    mutating func step() {
        if byte == 10 { line += 1 }
        index += 1
    }

    mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard UInt32(byte) == character.value else { return false }
        index += 1
        return true
    }

    mutating func skipSpace() {
        while byte == 32 || byte == 10 || byte == 9 { step() }
    }

    func text(from start: Int) -> String { String(decoding: bytes[start..<index], as: UTF8.self) }

    /// The start of what follows on this line, quoted for a message.
    var excerpt: String {
        let rest = bytes[min(index, bytes.count)...].prefix(96).prefix { $0 != 10 }
        return "'\(String(decoding: rest, as: UTF8.self).oneLine(limit: 24))'"
    }

    func error(_ message: String) -> LayoutError { LayoutError(message, line: line) }
}

extension UInt8 {
    var isDigit: Bool { self &- 48 < 10 }
}
