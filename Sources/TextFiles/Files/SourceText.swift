import Foundation
import LayoutModel

/// The text of a file in the one form that the parsers read: UTF-8, with line feeds alone.
package struct SourceText: Sendable {
    package let bytes: [UInt8]

    /// Decodes UTF-8, or UTF-16 with a byte-order mark.
    package init(_ data: Data) throws(LayoutError) {
        let isUTF16 = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
        guard let text = String(data: data, encoding: isUTF16 ? .utf16 : .utf8) else {
            throw Self.refusal(of: data)
        }
        var bytes = Array(text.utf8)
        guard !bytes.holds(0) else { throw Self.refusal(of: data) }
        if bytes.holds(.carriageReturn) {
            if bytes.holds(.lineFeed) { bytes.removeAll { $0 == .carriageReturn } }
            bytes.replace([.carriageReturn], with: [.lineFeed])
        }
        self.bytes = bytes
    }

    /// The error for a merge that was left unresolved, if any line has its marker.
    package var mergeConflict: LayoutError? {
        var scan = TextCursor(bytes)
        while !scan.isAtEnd {
            let mark = scan.byte
            if "<=>|".utf8.contains(mark), (1..<7).allSatisfy({ scan.peek($0) == mark }),
                [0, 10, 32].contains(scan.peek(7))
            {
                return scan.error(
                    "This line is a merge-conflict marker. Resolve the conflict and delete the markers.")
            }
            while !scan.isAtEnd, scan.byte != .lineFeed { scan.index += 1 }
            scan.step()
        }
        return nil
    }

    /// The line, from 1, of the byte at an offset.
    package func line(at offset: Int) -> Int { 1 + bytes[..<offset].count { $0 == .lineFeed } }

    private static func refusal(of data: Data) -> LayoutError {
        guard !data.prefix(4096).contains(0) else {
            return LayoutError(
                "The file is binary data, damaged UTF-16, or UTF-16 with no byte-order mark. Give the source "
                    + "file, saved as UTF-8.")
        }
        let sound = String(decoding: data, as: UTF8.self).unicodeScalars.prefix {
            $0 != "\u{FFFD}" && $0 != "\0"
        }
        return LayoutError(
            "This line is not UTF-8 text: the file is cut short, or has another encoding such as "
                + "Windows-1252. Save it as UTF-8.", line: 1 + sound.count { $0 == "\n" })
    }
}

extension UInt8 {
    fileprivate static var lineFeed: UInt8 { 10 }
    fileprivate static var carriageReturn: UInt8 { 13 }
}

extension [UInt8] {
    /// `contains`, at the speed that files of hundreds of megabytes need.
    fileprivate func holds(_ byte: UInt8) -> Bool { memchr(self, Int32(byte), count) != nil }
}
