import LayoutModel

/// Reads well-formed XML in one loop. It expands no entity but the five that XML predefines.
struct MarkupParser {
    private static let restore = "Restore the file from version control, or save it again in Xcode."

    private var cursor: TextCursor
    private var nodes: [MarkupTape.Node] = []
    private var attributes: [(name: String, value: String)] = []
    private var open: [Int] = []
    /// The characters since the last tag.
    private var characters: [UInt8] = []

    /// Parses decoded text.
    static func parse(_ text: [UInt8]) throws(LayoutError) -> MarkupTape {
        var parser = MarkupParser(cursor: TextCursor(text))
        do { try parser.readDocument() } catch { throw parser.cursor.mergeConflict ?? error }
        return MarkupTape(nodes: parser.nodes, attributes: parser.attributes)
    }

    private mutating func readDocument() throws(LayoutError) {
        while true {
            if open.isEmpty { cursor.skipSpace() } else { try readCharacters(until: UInt8(ascii: "<")) }
            if cursor.isAtEnd { break }
            guard cursor.byte == UInt8(ascii: "<") else { throw unexpected("a tag") }
            switch Unicode.Scalar(cursor.peek(1)) {
            case "/": try readEndTag()
            case "?": _ = try skip(past: "?>")
            case "!": try readDeclaration()
            default: try readStartTag()
            }
        }
        guard open.isEmpty, !nodes.isEmpty else { throw unexpected("a tag") }
    }

    private mutating func readDeclaration() throws(LayoutError) {
        if cursor.sees("<!--") {
            cursor.index += 4
            _ = try skip(past: "-->")
        } else if cursor.sees("<![CDATA["), !open.isEmpty {
            cursor.index += 9
            characters += cursor.bytes[try skip(past: "]]>")]
        } else if cursor.sees("<!DOCTYPE") || cursor.sees("<!ENTITY") {
            let refusal = cursor.error(
                "The file has entity declarations or a DTD of its own, which Xcode never writes and which "
                    + "are not expanded. Remove the declaration.")
            let isEntity = cursor.sees("<!ENTITY")
            if try cursor.bytes[skip(past: ">")].contains(UInt8(ascii: "[")) || isEntity { throw refusal }
        } else {
            throw unexpected("a tag")
        }
    }

    private mutating func readStartTag() throws(LayoutError) {
        guard nodes.isEmpty || !open.isEmpty else { throw unexpected("the end of the file") }
        guard open.count < Limits.nesting else {
            throw cursor.error("The XML is nested more than \(Limits.nesting) deep, the limit. Flatten it.")
        }
        guard nodes.count + attributes.count < Limits.values else {
            throw cursor.error(
                "The file has more than \(Limits.values) elements and attributes, the limit. Split it.")
        }
        let line = cursor.line
        cursor.index += 1
        let name = try readName()
        let first = attributes.count
        while true {
            cursor.skipSpace()
            if cursor.byte == UInt8(ascii: ">") || cursor.byte == UInt8(ascii: "/") { break }
            try readAttribute(of: name, after: first)
        }
        let isEmpty = cursor.take("/")
        guard cursor.take(">") else { throw unexpected("'>'") }
        nodes.append(
            .init(
                name: name, attributes: first..<attributes.count, parent: open.last ?? -1,
                end: nodes.count + 1, line: line))
        if !isEmpty { open.append(nodes.count - 1) }
        characters.removeAll(keepingCapacity: true)
    }

    private mutating func readAttribute(of element: String, after first: Int) throws(LayoutError) {
        let name = try readName()
        guard attributes.count - first < Limits.nesting else {
            throw cursor.error("<\(element)> has more than \(Limits.nesting) attributes. \(Self.restore)")
        }
        guard !attributes[first...].contains(where: { $0.name == name }) else {
            throw cursor.error("<\(element)> has the attribute \(name.quoted) twice. Keep one.")
        }
        cursor.skipSpace()
        guard cursor.take("=") else { throw unexpected("'='") }
        cursor.skipSpace()
        let quote = cursor.byte
        guard cursor.take("\"") || cursor.take("'") else { throw unexpected("a value in quotes") }
        characters.removeAll(keepingCapacity: true)
        try readCharacters(until: quote)
        guard cursor.byte == quote else { throw unexpected("a closing quote") }
        cursor.index += 1
        attributes.append((name, String(decoding: characters, as: UTF8.self)))
    }

    private mutating func readEndTag() throws(LayoutError) {
        cursor.index += 2
        let name = try readName()
        cursor.skipSpace()
        guard cursor.take(">") else { throw unexpected("'>'") }
        guard let element = open.popLast() else {
            throw cursor.error("</\(name.oneLine(limit: 80))> closes nothing. \(Self.restore)")
        }
        guard nodes[element].name == name else {
            throw cursor.error(
                "The tags are mismatched: </\(name.oneLine(limit: 80))> closes \(mention(element)). "
                    + Self.restore)
        }
        nodes[element].end = nodes.count
        if element == nodes.count - 1 { nodes[element].text = String(decoding: characters, as: UTF8.self) }
    }

    private mutating func readName() throws(LayoutError) -> String {
        func opens(_ byte: UInt8) -> Bool { byte.isLetter || byte == 95 || byte == 58 || byte > 127 }
        let start = cursor.index
        guard opens(cursor.byte) else { throw unexpected("a name") }
        while opens(cursor.byte) || cursor.byte.isDigit || cursor.byte == 45 || cursor.byte == 46 {
            cursor.index += 1
        }
        return cursor.text(from: start)
    }

    /// Stops at `end`, at a tag or at the end of the file.
    private mutating func readCharacters(until end: UInt8) throws(LayoutError) {
        let isAttribute = end != UInt8(ascii: "<")
        while true {
            let byte = cursor.byte
            if byte == end || byte == UInt8(ascii: "<") || byte == 0 { return }
            if byte == UInt8(ascii: "&") {
                try readReference()
            } else {
                characters.append(isAttribute && (byte == 10 || byte == 9) ? 32 : byte)
                cursor.step()
            }
        }
    }

    private mutating func readReference() throws(LayoutError) {
        let body = cursor.bytes[(cursor.index + 1)...].prefix(12).prefix { $0 != UInt8(ascii: ";") }
        let name = String(decoding: body, as: UTF8.self)
        let code: UInt32? =
            name.hasPrefix("#x")
            ? UInt32(name.dropFirst(2), radix: 16)
            : name.hasPrefix("#")
                ? UInt32(name.dropFirst()) : ["lt": 60, "gt": 62, "amp": 38, "quot": 34, "apos": 39][name]
        guard cursor.peek(body.count + 1) == UInt8(ascii: ";"), let code, code > 0,
            let scalar = Unicode.Scalar(code)
        else {
            throw cursor.error("\(cursor.excerpt) is no entity that XML knows. Write an ampersand as &amp;.")
        }
        characters += String(scalar).utf8
        cursor.index += body.count + 2
    }

    /// Moves past a closing mark, and returns the range before it.
    private mutating func skip(past mark: String) throws(LayoutError) -> Range<Int> {
        let start = cursor.index
        let first = mark.utf8.first
        while cursor.byte != first || !cursor.sees(mark) {
            guard !cursor.isAtEnd else { throw unexpected("'\(mark)'") }
            cursor.step()
        }
        defer { cursor.index += mark.utf8.count }
        return start..<cursor.index
    }

    private func mention(_ element: Int) -> String {
        "<\(nodes[element].name.oneLine(limit: 80))> from line \(nodes[element].line)"
    }

    private func unexpected(_ wanted: String) -> LayoutError {
        guard cursor.isAtEnd else {
            return cursor.error(
                "The XML is malformed: expected \(wanted) at \(cursor.excerpt). \(Self.restore)")
        }
        let unclosed = open.last.map { ": \(mention($0)) is never closed" } ?? ""
        return cursor.error("The file is cut short\(unclosed). \(Self.restore)")
    }
}
