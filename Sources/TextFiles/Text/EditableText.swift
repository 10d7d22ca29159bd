import Foundation

/// The text of a file, to be changed in places. Its byte-order mark, encoding and line ends all stay.
package struct EditableText: Equatable, Sendable {
    private static let marks: KeyValuePairs<[UInt8], String.Encoding> = [
        [0xEF, 0xBB, 0xBF]: .utf8, [0xFF, 0xFE]: .utf16LittleEndian, [0xFE, 0xFF]: .utf16BigEndian,
    ]

    /// As UTF-8 with no byte-order mark, whatever the file's encoding.
    package private(set) var bytes: [UInt8]
    private let mark: [UInt8]
    private let encoding: String.Encoding

    /// Takes UTF-8, or UTF-16 with a byte-order mark. Any other bytes stay as they are.
    package init(bytes file: [UInt8]) {
        (mark, encoding) = Self.marks.first { file.starts(with: $0.key) } ?? ([], .utf8)
        if encoding == .utf8 {
            bytes = mark.isEmpty ? file : Array(file.dropFirst(mark.count))
        } else {
            bytes = String(data: Data(file), encoding: .utf16).map { Array($0.utf8) } ?? file
        }
    }

    package init(_ data: Data) { self.init(bytes: Array(data)) }

    /// The bytes of the file.
    package var data: Data {
        Data(mark) + (isUTF8 ? Data(bytes) : self[bytes.indices].data(using: encoding) ?? Data())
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
