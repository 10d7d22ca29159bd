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

    /// The error for a merge that was left unresolved, if any line has its marker.
    var mergeConflict: LayoutError? {
        var scan = TextCursor(bytes)
        while !scan.isAtEnd {
            let mark = scan.byte
            if "<=>|".utf8.contains(mark), (1..<7).allSatisfy({ scan.peek($0) == mark }),
                [0, 10, 32].contains(scan.peek(7))
            {
                return scan.error(
                    "This line is a merge-conflict marker. Resolve the conflict and delete the markers.")
            }
            while !scan.isAtEnd, scan.byte != 10 { scan.index += 1 }
            scan.step()
        }
        return nil
    }
}

extension UInt8 {
    var isDigit: Bool { self &- 48 < 10 }
    var isLetter: Bool { (self | 32) &- 97 < 26 }
}
