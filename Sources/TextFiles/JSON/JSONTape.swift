import LayoutModel

/// A parsed JSON text: its values in one flat array, each container before its contents. An object's
/// contents alternate between keys and values.
final class JSONTape: Sendable {
    enum Kind: UInt8 {
        case null, bool, number, array, object
        /// A string with no escapes: of ASCII, so that only the same bytes are equal to it, or of any characters.
        case asciiString, string
        case escapedString
    }

    /// Sixteen bytes, since a file may have a hundred million.
    struct Node {
        private let start: UInt32
        private var end: UInt32 = 0
        private let startLine: UInt32
        /// The kind in the low three bits, and `next` above them.
        private var bits: UInt32

        init(_ kind: Kind, at offset: Int, line: Int) {
            (start, startLine, bits) = (UInt32(offset), UInt32(line), UInt32(kind.rawValue))
        }

        mutating func close(at offset: Int, next: Int) {
            end = UInt32(offset)
            bits |= UInt32(next) << 3
        }

        var kind: Kind { Kind(rawValue: UInt8(bits & 7)) ?? .null }
        var line: Int { Int(startLine) }
        /// Its bytes, with any quotes or brackets.
        var range: Range<Int> { Int(start)..<Int(end) }
        /// A string's bytes, without its quotes.
        var content: Range<Int> { Int(start) + 1..<Int(end) - 1 }
        /// The index of the value that follows this one and all inside it.
        var next: Int { Int(bits >> 3) }

        /// Whether a string has these characters. Most are told apart by their length, without being decoded.
        func isString(_ text: String, in bytes: [UInt8]) -> Bool {
            (kind == .escapedString || range.count == text.utf8.count + 2) && string(in: bytes) == text
        }

        func isString(sameAs other: Node, in bytes: [UInt8]) -> Bool {
            guard kind == .asciiString, other.kind == .asciiString else {
                return string(in: bytes) == other.string(in: bytes)
            }
            return bytes.withUnsafeBufferPointer { $0.part(content).equals($0.part(other.content)) }
        }

        /// A string's characters. The parser has checked its escapes.
        func string(in bytes: [UInt8]) -> String {
            guard kind == .escapedString else {
                return bytes.withUnsafeBufferPointer { $0.part(content).string }
            }
            var units: [UInt16] = []
            var start = content.lowerBound
            let last = content.upperBound
            while let slash = bytes[start..<last].firstIndex(of: UInt8(ascii: "\\")) {
                units += String(decoding: bytes[start..<slash], as: UTF8.self).utf16
                start = slash + 2
                switch Unicode.Scalar(bytes[slash + 1]) {
                case "b": units.append(8)
                case "t": units.append(9)
                case "n": units.append(10)
                case "f": units.append(12)
                case "r": units.append(13)
                case "u":
                    let digits = String(decoding: bytes[start..<start + 4], as: UTF8.self)
                    units.append(UInt16(digits, radix: 16) ?? 0xFFFD)
                    start += 4
                default: units.append(UInt16(bytes[slash + 1]))
                }
            }
            units += String(decoding: bytes[start..<last], as: UTF8.self).utf16
            return String(decoding: units, as: UTF16.self)
        }
    }

    let bytes: [UInt8]
    let nodes: [Node]

    init(bytes: [UInt8], nodes: [Node]) {
        self.bytes = bytes
        self.nodes = nodes
    }
}
