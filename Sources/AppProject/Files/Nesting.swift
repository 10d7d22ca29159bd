import Foundation
import TextFiles

/// Finds JSON and property lists that are nested too deeply, before Foundation's readers recurse into them.
enum Nesting {
    typealias Excess = (message: String, line: Int?)

    /// The most containers that may lie inside one another. What Xcode writes stays under 20.
    static let limit = 256
    private static let tooDeep = "it is nested more than \(limit) deep, the limit"

    /// How a file goes past the limit, if it does. Any other fault is left for its reader to name.
    static func excess(in data: Data) -> Excess? {
        guard !data.starts(with: "bplist".utf8) else {
            let walk = try? PropertyListDecoder().decode(
                BinaryWalk.self, from: data, configuration: data.count)
            return walk?.excess.map { ($0, nil) }
        }
        var cursor = TextCursor(salvaging: EditableText(data))
        let isXML = cursor.bytes.first { (33..<128).contains($0) } == UInt8(ascii: "<")
        var depth = 0
        while !cursor.isAtEnd {
            depth = max(0, depth + (isXML ? passTag(&cursor) : passBracket(&cursor)))
            if depth > limit { return (tooDeep, cursor.line) }
        }
        return nil
    }

    /// Passes the next piece of XML, and gives the change in depth.
    private static func passTag(_ cursor: inout TextCursor) -> Int {
        while !cursor.isAtEnd, cursor.byte != UInt8(ascii: "<") { cursor.step() }
        let second = cursor.peek(1)
        if !second.isLetter,
            cursor.skip(from: "<!--", through: "-->") || cursor.skip(from: "<![CDATA[", through: "]]>")
                || cursor.skip(from: "<?", through: "?>")
        {
            return 0
        }
        guard cursor.skip(from: "<", through: ">") else { return 0 }
        if second == UInt8(ascii: "/") { return -1 }
        return second.isLetter && cursor.peek(-2) != UInt8(ascii: "/") ? 1 : 0
    }

    /// Passes the next piece of JSON or of an old-style property list, and gives the change in depth.
    private static func passBracket(_ cursor: inout TextCursor) -> Int {
        let sign = Unicode.Scalar(cursor.byte)
        switch sign {
        case "\"", "'": cursor.skipString(endsWithLine: false)
        case "/" where cursor.peek(1) == UInt8(ascii: "/"): cursor.skipLine()
        case "/" where cursor.skip(from: "/*", through: "*/"): break
        default: cursor.step()
        }
        switch sign {
        case "{", "[", "(": return 1
        case "}", "]", ")": return -1
        default: return 0
        }
    }

    /// A binary property list refers to its values by number. So it can hold itself, or repeat containers until it
    /// has more values than any reader could finish. Without such repeats it has fewer values than bytes.
    private struct BinaryWalk: DecodableWithConfiguration {
        private struct Key: CodingKey {
            let stringValue: String
            var intValue: Int? { nil }

            init(stringValue: String) { self.stringValue = stringValue }
            init?(intValue: Int) { nil }
        }

        private(set) var excess: String?

        init(from decoder: any Decoder, configuration size: Int) throws {
            var (pending, count) = ([(value: decoder, depth: 1)], 0)
            while excess == nil, let (value, depth) = pending.popLast() {
                var inner: [any Decoder] = []
                if let entries = try? value.container(keyedBy: Key.self) {
                    inner = try entries.allKeys.map { try entries.superDecoder(forKey: $0) }
                } else if var list = try? value.unkeyedContainer() {
                    while !list.isAtEnd { inner.append(try list.superDecoder()) }
                }
                pending += inner.map { ($0, depth + 1) }
                count += inner.count
                if count > size {
                    excess = "its nested lists repeat until it has more values than bytes, the limit"
                }
                if depth > limit, !inner.isEmpty { excess = tooDeep }
            }
        }
    }
}
