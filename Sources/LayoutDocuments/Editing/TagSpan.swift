/// Where an element lies in the bytes of well-formed XML. The parser tells only its line.
struct TagSpan {
    struct Attribute {
        let name: String
        /// From its name to its closing quote.
        let range: Range<Int>
    }

    /// From the `<` of its start tag to the `>` of its end tag.
    private(set) var range: Range<Int>
    private(set) var attributes: [Attribute] = []
    /// The end of its last attribute, or of its name.
    private(set) var attributesEnd: Int

    /// Every element, in the order of `MarkupElement.index`.
    static func all(in bytes: [UInt8]) -> [TagSpan] {
        func offset(after mark: String, from start: Int) -> Int {
            bytes[start...].firstRange(of: mark.utf8)?.upperBound ?? bytes.count
        }
        let skipped = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>"), ("<!", ">")]
        var (spans, open, place): ([TagSpan], [Int], Int) = ([], [], 0)
        while let start = bytes[place...].firstIndex(of: UInt8(ascii: "<")) {
            if let (opening, closing) = skipped.first(where: { bytes[start...].starts(with: $0.0.utf8) }) {
                place = offset(after: closing, from: start + opening.count)
            } else if bytes[start...].starts(with: "</".utf8) {
                place = offset(after: ">", from: start)
                if let index = open.popLast() { spans[index].range = spans[index].range.lowerBound..<place }
            } else {
                spans.append(TagSpan(startTagAt: start, in: bytes))
                place = spans[spans.count - 1].range.upperBound
                if bytes[place - 2] != UInt8(ascii: "/") { open.append(spans.count - 1) }
            }
        }
        return spans
    }

    private init(startTagAt start: Int, in bytes: [UInt8]) {
        func first(from offset: Int, where test: (UInt8) -> Bool) -> Int {
            bytes[min(offset, bytes.count)...].firstIndex(where: test) ?? bytes.count - 1
        }
        func endsName(_ byte: UInt8) -> Bool { byte <= 32 || "=/>".utf8.contains(byte) }
        attributesEnd = first(from: start, where: endsName)
        var next = first(from: attributesEnd) { $0 > 32 }
        while !endsName(bytes[next]), next < bytes.count - 1 {
            let opening = first(from: next, where: "\"'".utf8.contains)
            attributesEnd = first(from: opening + 1) { $0 == bytes[opening] } + 1
            let name = String(decoding: bytes[next..<first(from: next, where: endsName)], as: UTF8.self)
            attributes.append(Attribute(name: name, range: next..<attributesEnd))
            next = first(from: attributesEnd) { $0 > 32 }
        }
        range = start..<first(from: next) { $0 == UInt8(ascii: ">") } + 1
    }
}
