/// A parsed JSON text: its values in one flat array, each container before its contents. An object's
/// contents alternate between keys and values.
final class JSONTape: Sendable {
    enum Kind: UInt8 { case null, bool, number, string, escapedString, array, object }

    struct Node {
        /// The bits of a number or a Boolean; a string's byte range; a container's count and end.
        var payload: UInt64
        var line: UInt32
        var kind: Kind

        init(_ kind: Kind, line: Int, payload: UInt64 = 0) {
            self.kind = kind
            self.line = UInt32(truncatingIfNeeded: line)
            self.payload = payload
        }

        static func pack(_ high: Int, _ low: Int) -> UInt64 { UInt64(high) << 32 | UInt64(low) }

        var high: Int { Int(payload >> 32) }
        var low: Int { Int(payload & 0xFFFF_FFFF) }
        var isContainer: Bool { kind == .array || kind == .object }

        /// A string's characters. The parser has checked its escapes.
        func string(in bytes: [UInt8]) -> String {
            guard kind == .escapedString else { return String(decoding: bytes[high..<low], as: UTF8.self) }
            var units: [UInt16] = []
            var start = high
            while let slash = bytes[start..<low].firstIndex(of: UInt8(ascii: "\\")) {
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
            units += String(decoding: bytes[start..<low], as: UTF8.self).utf16
            return String(decoding: units, as: UTF16.self)
        }
    }

    let bytes: [UInt8]
    let nodes: [Node]

    init(bytes: [UInt8], nodes: [Node]) {
        self.bytes = bytes
        self.nodes = nodes
    }

    /// The index of the value that follows this one and all inside it.
    func next(after index: Int) -> Int { nodes[index].isContainer ? nodes[index].low : index + 1 }
}
