import Foundation
import LayoutModel
import TextFiles

/// One quick pass over XML, which refuses what must never reach the parser: too much of it, and entities.
struct MarkupOutline {
    /// Upper bounds, from the marks that each element and each attribute needs.
    private(set) var elementCount = 0
    private(set) var attributeCount = 0
    /// The text with its declaration blanked, since that names the encoding which the file had on disk.
    private(set) var body = Data()

    init(_ text: SourceText) throws(LayoutError) {
        let bytes = text.bytes
        guard bytes.count <= Limits.markupBytes else {
            throw LayoutError(
                .limit, "The XML is larger than the limit of \(Limits.markupBytes >> 20) MB. Split it.")
        }
        // Since the last `<`.
        var (signs, quotes) = (0, 0)
        for (offset, byte) in bytes.enumerated() {
            switch Unicode.Scalar(byte) {
            case "=": signs += 1
            case "\"", "'": quotes += 1
            case "<":
                try count(attributes: min(signs, quotes / 2), before: offset, in: text)
                (signs, quotes) = (0, 0)
                let rest = bytes[(offset + 1)...]
                if rest.first != UInt8(ascii: "/") { elementCount += 1 }
                if rest.first == UInt8(ascii: "!"), Self.declaresEntities(rest) {
                    throw LayoutError(
                        "The file has entity declarations or a DTD of its own, which Xcode never writes and "
                            + "which are not expanded. Remove the declaration.", line: text.line(at: offset))
                }
            default: break
            }
        }
        try count(attributes: min(signs, quotes / 2), before: bytes.count, in: text)
        body = Data(bytes)
        if let start = bytes.firstIndex(where: { $0 > 32 }), bytes[start...].starts(with: "<?xml".utf8),
            let end = bytes[start...].firstIndex(of: UInt8(ascii: ">"))
        {
            for offset in start...end where bytes[offset] > 32 { body[offset] = UInt8(ascii: " ") }
        }
    }

    private mutating func count(attributes: Int, before offset: Int, in text: SourceText) throws(LayoutError)
    {
        attributeCount += attributes
        // The parser compares each attribute of an element with every other.
        guard attributes <= Limits.attributes else {
            throw LayoutError(
                .limit,
                "An element has more than \(Limits.attributes) attributes, the limit. Restore the file.",
                line: text.line(at: offset))
        }
        guard elementCount + attributeCount <= Limits.markupValues else {
            throw LayoutError(
                .limit,
                "The file has more than \(Limits.markupValues) elements and attributes, the limit. Split it.",
                line: text.line(at: offset))
        }
    }

    /// Entities can be declared only between the brackets of a document type.
    private static func declaresEntities(_ tag: ArraySlice<UInt8>) -> Bool {
        tag.starts(with: "!ENTITY".utf8)
            || tag.starts(with: "!DOCTYPE".utf8)
                && tag.first { "[<".utf8.contains($0) } == UInt8(ascii: "[")
    }
}
