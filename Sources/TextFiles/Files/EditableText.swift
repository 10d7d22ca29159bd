import Foundation

/// The text of a file, to be changed in places. Its byte-order mark, encoding and line ends all stay.
package struct EditableText: Equatable, Sendable {
    /// As UTF-8, whatever the file's encoding.
    package private(set) var bytes: [UInt8]
    private let encoding: String.Encoding

    /// Takes a file that `SourceText` accepts.
    package init(_ data: Data) {
        encoding =
            data.starts(with: [0xFF, 0xFE])
            ? .utf16LittleEndian : data.starts(with: [0xFE, 0xFF]) ? .utf16BigEndian : .utf8
        bytes = encoding == .utf8 ? Array(data) : Array((String(data: data, encoding: .utf16) ?? "").utf8)
    }

    /// The bytes of the file.
    package var data: Data {
        isUTF8 ? Data(bytes) : ("\u{FEFF}" + self[bytes.indices]).data(using: encoding) ?? Data()
    }

    package var isUTF8: Bool { encoding == .utf8 }

    package subscript(range: Range<Int>) -> String {
        get { String(decoding: bytes[range], as: UTF8.self) }
        set { bytes.replaceSubrange(range, with: newValue.utf8) }
    }

    package mutating func insert(_ text: String, at offset: Int) { self[offset..<offset] = text }

    /// The spaces before an offset, back to and with the end of the last line. Writing them again starts a line
    /// that is ended and indented like this one.
    package func lead(before offset: Int) -> Range<Int> {
        var start = offset
        while start > 0, " \t".utf8.contains(bytes[start - 1]) { start -= 1 }
        for end in "\n\r".utf8 where start > 0 && bytes[start - 1] == end { start -= 1 }
        return start..<offset
    }
}
