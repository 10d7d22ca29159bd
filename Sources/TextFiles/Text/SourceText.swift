import Foundation
import LayoutModel

/// Text that the parsers may read: sound UTF-8 with no zero byte. Their offsets are those of its `editable`.
package struct SourceText: Sendable {
    package let editable: EditableText
    /// A line feed, or a carriage return if the text has no line feed.
    package let lineEnd: UInt8

    package var bytes: [UInt8] { editable.bytes }

    /// Decodes UTF-8, or UTF-16 with a byte-order mark.
    package init(_ data: Data) throws(LayoutError) { try self.init(EditableText(data)) }

    package init(_ text: EditableText) throws(LayoutError) {
        func holds(_ byte: Int32) -> Bool { memchr(text.bytes, byte, text.bytes.count) != nil }
        let isASCII = text.bytes.withUnsafeBufferPointer { $0.isASCII }
        guard !holds(0), isASCII || String(validating: text.bytes, as: UTF8.self) != nil else {
            throw Self.refusal(of: text.bytes)
        }
        (editable, lineEnd) = (text, holds(10) ? 10 : 13)
    }

    /// The error for a merge that was left unresolved, if any line has its marker.
    package var mergeConflict: LayoutError? {
        var scan = TextCursor(self)
        while !scan.isAtEnd {
            let mark = scan.byte
            if "<=>|".utf8.contains(mark), (1..<7).allSatisfy({ scan.peek($0) == mark }), scan.peek(7) <= 32 {
                return scan.error(
                    "This line is a merge-conflict marker. Resolve the conflict and delete the markers.")
            }
            scan.skipLine()
        }
        return nil
    }

    private static func refusal(of bytes: [UInt8]) -> LayoutError {
        guard !bytes.prefix(4096).contains(0) else {
            return LayoutError(
                "The file is binary data, damaged UTF-16, or UTF-16 with no byte-order mark. Give the source "
                    + "file, saved as UTF-8.")
        }
        let sound = String(decoding: bytes, as: UTF8.self).unicodeScalars.prefix {
            $0 != "\u{FFFD}" && $0 != "\0"
        }
        return LayoutError(
            "This line is not UTF-8 text: the file is cut short, or has another encoding such as "
                + "Windows-1252. Save it as UTF-8.", line: 1 + sound.count { $0 == "\n" })
    }
}
