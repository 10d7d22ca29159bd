/// Where a value lies in the bytes of valid JSON. The parser tells only its line.
struct JSONSpan {
    let range: Range<Int>
    private let bytes: [UInt8]

    /// The outermost object.
    init(_ bytes: [UInt8]) { self.init(at: bytes.firstIndex(of: UInt8(ascii: "{")) ?? 0, in: bytes) }

    private init(at start: Int, in bytes: [UInt8]) {
        var (end, depth, isQuoted) = (start, 0, false)
        scan: while end < bytes.count {
            switch Unicode.Scalar(bytes[end]) {
            case "\\" where isQuoted: end += 1
            case "\"": isQuoted.toggle()
            case _ where isQuoted: break
            case "{", "[": depth += 1
            case "}" where depth > 0, "]" where depth > 0: depth -= 1
            case "}", "]", ",", ":", "\0"..." ": if depth == 0 { break scan }
            default: break
            }
            end += 1
        }
        (range, self.bytes) = (start..<min(end, bytes.count), bytes)
    }

    var isObject: Bool { bytes[range].first == UInt8(ascii: "{") }

    /// A list's entries, or an object's keys and values in turn.
    var parts: [JSONSpan] {
        var parts: [JSONSpan] = []
        let inside = bytes[range].dropFirst().dropLast()
        while let start = inside[(parts.last?.range.upperBound ?? inside.startIndex)...]
            .firstIndex(where: { $0 > 32 && !",:".utf8.contains($0) })
        {
            parts.append(JSONSpan(at: start, in: bytes))
        }
        return parts
    }

    /// An object's value for a key.
    subscript(key: String) -> JSONSpan? {
        let parts = isObject ? parts : []
        return stride(from: 1, to: parts.count, by: 2).first {
            bytes[parts[$0 - 1].range].elementsEqual("\"\(key)\"".utf8)
        }
        .map { parts[$0] }
    }
}
