/// Turns what is written between a string's quotes into its text.
enum StringContent {
    /// Drops the lines of the two delimiters, and the closing one's indentation from the others.
    static func unindented(_ content: [UInt8]) -> [UInt8] {
        let lines = content.filter { $0 != "\r" }.split(separator: 10, omittingEmptySubsequences: false)
        let margin = lines.last ?? []
        let inner = lines.dropFirst().dropLast().map {
            $0.starts(with: margin) ? $0.dropFirst(margin.count) : $0
        }
        return Array(inner.joined(separator: [10]))
    }

    /// Replaces the escapes, each of which starts with a backslash and as many `#` as the string has.
    static func unescaped(_ content: [UInt8], hashes: Int, isSwift: Bool) -> [UInt8] {
        guard content.contains(where: { $0 == "\\" || $0 == "\r" }) else { return content }
        var text: [UInt8] = []
        var rest = content[...]
        while let byte = rest.popFirst() {
            if byte == "\\", rest.count >= hashes, rest.prefix(hashes).allSatisfy({ $0 == "#" }) {
                rest.removeFirst(hashes)
                text += takeEscape(from: &rest, isSwift: isSwift)
            } else if byte != "\r" {
                text.append(byte)
            }
        }
        return text
    }

    /// The bytes that an escape stands for, taken from after its backslash.
    private static func takeEscape(from rest: inout ArraySlice<UInt8>, isSwift: Bool) -> [UInt8] {
        if isSwift, case let unpadded = rest.drop(while: \.isBlank), unpadded.first == 10 { rest = unpadded }
        let letter = rest.popFirst() ?? 0
        switch Unicode.Scalar(letter) {
        case "n": return [10]
        case "t": return [9]
        case "r": return isSwift ? [13] : []
        case "0": return isSwift ? [0] : []
        case "\n", "\0": return []
        case "u", "U":
            if rest.first == UInt8(ascii: "{") { rest.removeFirst() }
            let digits = rest.prefix(isSwift || letter == "U" ? 8 : 4).prefix { $0.digitValue != nil }
            rest.removeFirst(digits.count)
            if isSwift, rest.first == UInt8(ascii: "}") { rest.removeFirst() }
            let scalar = UInt32(String(utf8: digits), radix: 16).flatMap(Unicode.Scalar.init)
            return Array(String(scalar ?? "\u{FFFD}").utf8)
        default: return [letter]
        }
    }
}
