import LayoutModel

/// Turns a text file, however it was saved, into the one form that the parsers read.
package enum TextDecoding {
    static var binaryData: LayoutError {
        LayoutError("The file holds binary data, not text. Give the source file, saved as UTF-8 or UTF-16.")
    }

    /// Valid UTF-8 with no byte-order mark and with line feeds alone, from UTF-8 or UTF-16 with any line
    /// endings.
    package static func utf8(_ bytes: [UInt8]) throws(LayoutError) -> [UInt8] {
        var text = bytes
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) {
            text.removeFirst(3)
        } else if let isBigEndian = utf16Order(of: bytes) {
            text = try transcode(bytes, isBigEndian: isBigEndian)
        }
        var isPlain = true
        // Bytes from 14 to 127 need no attention; nor do tabs and line feeds.
        text.withUnsafeBufferPointer { buffer in
            var unusual: UInt8 = 0
            for byte in buffer { unusual |= byte == 0 || byte == 13 || byte > 127 ? 1 : 0 }
            isPlain = unusual == 0
        }
        if isPlain { return text }
        guard !text.contains(0) else { throw binaryData }
        if text.contains(13) { unifyLineEndings(&text) }
        try validate(text)
        return text
    }

    /// Whether UTF-16 is big-endian, or `nil` for other encodings. Our formats open with ASCII.
    private static func utf16Order(of bytes: [UInt8]) -> Bool? {
        guard bytes.count >= 2 else { return nil }
        switch (bytes[0], bytes[1]) {
        case (0xFE, 0xFF), (0, 1...): return true
        case (0xFF, 0xFE), (1..., 0): return false
        default: return nil
        }
    }

    private static func transcode(_ bytes: [UInt8], isBigEndian: Bool) throws(LayoutError) -> [UInt8] {
        let units = stride(from: 0, to: bytes.count - 1, by: 2).lazy.map { index in
            UInt16(bytes[index + (isBigEndian ? 0 : 1)]) << 8 | UInt16(bytes[index + (isBigEndian ? 1 : 0)])
        }
        var text: [UInt8] = []
        text.reserveCapacity(bytes.count / 2)
        let isBroken = Swift.transcode(
            units.makeIterator(), from: UTF16.self, to: UTF8.self, stoppingOnError: true
        ) { text.append($0) }
        guard !text.contains(0) else { throw binaryData }
        guard !isBroken, bytes.count.isMultiple(of: 2) else {
            unifyLineEndings(&text)
            throw LayoutError(
                "The UTF-16 text is damaged or cut short. Restore the file, or save it again as UTF-8.",
                line: 1 + text.count { $0 == 10 })
        }
        if text.starts(with: [0xEF, 0xBB, 0xBF]) { text.removeFirst(3) }
        return text
    }

    private static func unifyLineEndings(_ text: inout [UInt8]) {
        var count = 0
        var previous: UInt8 = 0
        for index in text.indices {
            let byte = text[index]
            defer { previous = byte }
            if byte == 10, previous == 13 { continue }
            text[count] = byte == 13 ? 10 : byte
            count += 1
        }
        text.removeLast(text.count - count)
    }

    private static func validate(_ text: [UInt8]) throws(LayoutError) {
        var parser = Unicode.UTF8.ForwardParser()
        var bytes = text.makeIterator()
        var line = 1
        while true {
            switch parser.parseScalar(from: &bytes) {
            case .valid(let scalar): if scalar.first == 10 { line += 1 }
            case .emptyInput: return
            case .error:
                throw LayoutError(
                    "This line is not UTF-8: the file is cut short, or has another encoding such as "
                        + "Windows-1252. Save it as UTF-8 or UTF-16.", line: line)
            }
        }
    }
}
