import LayoutModel
import TextFiles

/// Reads XML in one loop, and keeps the line and the bytes of each element and attribute.
struct MarkupScanner {
    var cursor: TextCursor
    /// The characters that were read since it was last emptied.
    var characters: [UInt8] = []
    private var nodes: [MarkupTape.Node] = []
    private var attributes: [MarkupTape.Attribute] = []
    private var open: [Int] = []

    static func read(_ text: SourceText) throws(LayoutError) -> MarkupTape {
        guard text.bytes.count <= Limits.markupBytes else {
            throw LayoutError(
                .limit, "The XML is larger than the limit of \(Limits.markupBytes >> 20) MB. Split it.")
        }
        var scanner = MarkupScanner(text)
        do { try scanner.readDocument() } catch { throw text.mergeConflict ?? error }
        return MarkupTape(nodes: scanner.nodes, attributes: scanner.attributes)
    }

    private init(_ text: SourceText) {
        cursor = TextCursor(text)
        nodes.reserveCapacity(min(Limits.markupValues, text.bytes.count { $0 == UInt8(ascii: "<") }))
        attributes.reserveCapacity(min(Limits.markupValues, text.bytes.count { $0 == UInt8(ascii: "=") }))
    }

    /// The error for this place. At the end of the file, whatever is missing has been cut off.
    func malformed(_ cause: String) -> LayoutError {
        let restore = "Restore the file from version control, or save it again in Xcode."
        guard cursor.isAtEnd else { return cursor.error("\(cause) \(restore)") }
        let blank = cursor.bytes.reversed().prefix { $0 <= 32 }.count { $0 == cursor.lineEnd }
        let unclosed = innermost.map { ": \($0) is never closed" } ?? ""
        return LayoutError("The file is cut short\(unclosed). \(restore)", line: cursor.line - blank)
    }

    private var innermost: String? {
        open.last.map { "<\(nodes[$0].name.oneLine(limit: 80))> from line \(nodes[$0].line)" }
    }

    private mutating func readDocument() throws(LayoutError) {
        while true {
            if open.isEmpty { cursor.skipSpace() } else { try readCharacters(upTo: UInt8(ascii: "<")) }
            let (isTag, isDone) = (cursor.byte == UInt8(ascii: "<"), open.isEmpty && !nodes.isEmpty)
            if isDone, cursor.isAtEnd { return }
            if isTag, cursor.peek(1) == UInt8(ascii: "!") || cursor.peek(1) == UInt8(ascii: "?") {
                try readAside()
            } else if isDone {
                throw malformed("Something follows the last tag, where the end of the file should be.")
            } else if !isTag {
                throw malformed("The file starts with \(cursor.excerpt), where its first tag should be.")
            } else if cursor.peek(1) == UInt8(ascii: "/"), !open.isEmpty {
                try readEndTag()
            } else {
                try readStartTag()
            }
        }
    }

    private mutating func readStartTag() throws(LayoutError) {
        let (start, first) = (Int32(cursor.index), attributes.count)
        cursor.index += 1
        let name = try readName()
        while true {
            let isSpaced = cursor.byte <= 32
            cursor.skipSpace()
            guard isSpaced, cursor.byte != UInt8(ascii: ">"), cursor.byte != UInt8(ascii: "/") else { break }
            try readAttribute()
            try refuse(
                if: attributes.count - first > Limits.attributes,
                "An element has more than \(Limits.attributes) attributes, the limit. Restore the file.")
        }
        let isEmpty = cursor.take("/")
        guard cursor.take(">") else {
            throw malformed("A tag lacks a space or its '>' at \(cursor.excerpt).")
        }
        if repeatsName(attributes[first...]) {
            cursor.index -= 1
            throw malformed("An element has an attribute twice. Keep one.")
        }
        try refuse(
            if: open.count >= Limits.nesting,
            "The XML is nested more than \(Limits.nesting) deep, the limit. Flatten it.")
        try refuse(
            if: nodes.count + attributes.count >= Limits.markupValues,
            "The file has more than \(Limits.markupValues) elements and attributes, the limit. Split it.")
        nodes.append(
            .init(
                name: name, attributes: first..<attributes.count, parent: open.last ?? -1,
                end: nodes.count + 1,
                line: cursor.line, bytes: start..<Int32(cursor.index)))
        if !isEmpty { open.append(nodes.count - 1) }
        characters.removeAll(keepingCapacity: true)
    }

    private mutating func readAttribute() throws(LayoutError) {
        let start = Int32(cursor.index)
        let name = try readName()
        cursor.skipSpace()
        let hasSign = cursor.take("=")
        cursor.skipSpace()
        let quote = cursor.byte
        guard hasSign, cursor.take("\"") || cursor.take("'") else {
            throw malformed("An attribute lacks a value in quotes.")
        }
        characters.removeAll(keepingCapacity: true)
        try readCharacters(upTo: quote)
        guard cursor.byte == quote else {
            throw malformed("An attribute lacks its closing quote, or holds a bare '<'.")
        }
        cursor.index += 1
        attributes.append(
            .init(
                name: name, value: String(decoding: characters, as: UTF8.self),
                bytes: start..<Int32(cursor.index)))
    }

    private mutating func readEndTag() throws(LayoutError) {
        let element = open[open.count - 1]
        cursor.index += 2
        let name = try readName()
        cursor.skipSpace()
        guard name == nodes[element].name else {
            throw malformed("The tags are mismatched: this one does not close \(innermost ?? "any").")
        }
        guard cursor.take(">") else { throw malformed("A tag lacks its '>' at \(cursor.excerpt).") }
        open.removeLast()
        nodes[element].end = nodes.count
        nodes[element].bytes = nodes[element].bytes.lowerBound..<Int32(cursor.index)
        if element == nodes.count - 1 { nodes[element].text = String(decoding: characters, as: UTF8.self) }
        characters.removeAll(keepingCapacity: true)
    }

    /// Whether two attributes have one name. A set pays only for more of them than Xcode writes.
    private func repeatsName(_ list: ArraySlice<MarkupTape.Attribute>) -> Bool {
        guard list.count <= 32 else { return Set(list.map(\.name)).count < list.count }
        return list.indices.contains { last in
            (list.startIndex..<last).contains { list[$0].name == list[last].name }
        }
    }

    private func refuse(if isPastLimit: Bool, _ message: @autoclosure () -> String) throws(LayoutError) {
        if isPastLimit { throw cursor.error(message(), kind: .limit) }
    }
}
