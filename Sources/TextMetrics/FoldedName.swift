/// A name without its ASCII case, spaces, hyphens and underscores, for lenient matching.
package struct FoldedName: Hashable, Sendable {
    private let bytes: [UInt8]

    package init(_ name: String) {
        bytes = name.utf8.compactMap { byte in
            switch byte {
            case UInt8(ascii: " "), UInt8(ascii: "-"), UInt8(ascii: "_"): nil
            case UInt8(ascii: "A")...UInt8(ascii: "Z"): byte + 32
            default: byte
            }
        }
    }

    /// Whether the name starts with `word`, which must be in lower case.
    package func hasPrefix(_ word: String) -> Bool {
        bytes.starts(with: word.utf8)
    }

    /// Whether the name holds `word`, which must be in lower case.
    package func contains(_ word: String) -> Bool {
        let first = word.utf8.first
        return bytes.indices.contains { bytes[$0] == first && bytes[$0...].starts(with: word.utf8) }
    }
}
