/// A name in source code, which compares and hashes in constant time.
package struct Name: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
    package let text: String
    /// FNV-1a of the text. Two names with one digest count as the same.
    package let digest: UInt64

    package init(_ text: String) {
        var text = text
        digest = text.withUTF8(Self.digest)
        self.text = text
    }

    init(utf8 bytes: ArraySlice<UInt8>) { self.init(String(utf8: bytes)) }

    package init(stringLiteral text: String) { self.init(text) }

    package var description: String { text }

    static func digest(of bytes: some Sequence<UInt8>) -> UInt64 {
        bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    }

    package static func == (left: Name, right: Name) -> Bool { left.digest == right.digest }
    package func hash(into hasher: inout Hasher) { hasher.combine(digest) }

    /// Dictionaries call this in place of `hash(into:)`, which would hash the digest again.
    package func _rawHashValue(seed: Int) -> Int {
        let (high, low) = (digest ^ UInt64(truncatingIfNeeded: seed)).multipliedFullWidth(
            by: 0x9E37_79B9_7F4A_7C15)
        return Int(truncatingIfNeeded: high ^ low)
    }
}
