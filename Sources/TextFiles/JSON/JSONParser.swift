import LayoutModel

/// Reads strict JSON in one loop, and names the cause of the usual slips.
struct JSONParser {
    private var cursor: TextCursor
    private var nodes: [JSONTape.Node] = []
    /// The containers that are still open, and how many entries each has so far.
    private var open: [(node: Int, count: Int)] = []

    static func parse(_ text: SourceText) throws(LayoutError) -> JSONTape {
        var parser = JSONParser(cursor: TextCursor(text))
        // Room that is never written to costs nothing, and growing would copy all.
        parser.nodes.reserveCapacity(min(text.bytes.count / 4, 1 << 24))
        do { try parser.readDocument() } catch { throw text.mergeConflict ?? error }
        return JSONTape(bytes: text.bytes, nodes: parser.nodes)
    }

    private mutating func readDocument() throws(LayoutError) {
        cursor.skipSpace()
        guard !cursor.isAtEnd else {
            throw LayoutError("The file is empty. Restore it, or remove it.", line: 1)
        }
        try readValue()
        while let (node, count) = open.last {
            let isObject = nodes[node].kind == .object
            cursor.skipSpace()
            if cursor.take(isObject ? "}" : "]") {
                nodes[node].close(at: cursor.index, next: nodes.count)
                if isObject, count > 1 { try refuseDuplicateKeys(in: node, count: count) }
                open.removeLast()
                continue
            }
            if count > 0 { try readComma(inObject: isObject) }
            if isObject { try readKey() }
            open[open.count - 1].count += 1
            try readValue()
        }
        cursor.skipSpace()
        guard cursor.isAtEnd else { throw unexpected("the end of the file") }
    }

    private mutating func readComma(inObject: Bool) throws(LayoutError) {
        guard cursor.take(",") else { throw unexpected(inObject ? "',' or '}'" : "',' or ']'") }
        if inObject, cursor.byte.isDigit, cursor.bytes[cursor.index - 2].isDigit {
            throw cursor.error("A number has a decimal comma. Write it with a point, as in 0.5.")
        }
        let line = cursor.line
        cursor.skipSpace()
        if cursor.byte == UInt8(ascii: inObject ? "}" : "]") {
            throw LayoutError("JSON allows no trailing comma after the last entry. Remove it.", line: line)
        }
    }

    private mutating func readKey() throws(LayoutError) {
        guard cursor.byte == UInt8(ascii: "\"") else { throw unexpected("a key in double quotes") }
        try readString()
        cursor.skipSpace()
        guard cursor.take(":") else { throw unexpected("':'") }
        cursor.skipSpace()
    }

    private mutating func readValue() throws(LayoutError) {
        guard nodes.count < Limits.values else {
            throw cursor.error(
                "The file has more than \(Limits.values) values, the limit. Split it.", kind: .limit)
        }
        switch Unicode.Scalar(cursor.byte) {
        case "{", "[":
            guard open.count < Limits.nesting else {
                throw cursor.error(
                    "The JSON is nested more than \(Limits.nesting) deep, the limit. Flatten it.",
                    kind: .limit)
            }
            open.append((nodes.count, 0))
            nodes.append(
                .init(
                    cursor.byte == UInt8(ascii: "{") ? .object : .array, at: cursor.index, line: cursor.line))
            cursor.index += 1
        case "\"": try readString()
        case "-", "0"..."9": try readNumber()
        case "t": try readWord("true", .bool)
        case "f": try readWord("false", .bool)
        default: try readWord("null", .null)
        }
    }

    private mutating func readWord(_ word: String, _ kind: JSONTape.Kind) throws(LayoutError) {
        guard cursor.sees(word) else {
            let isCut = word.utf8.starts(with: cursor.bytes[cursor.index...])
            if isCut { cursor.index = cursor.bytes.count }
            throw unexpected("a value")
        }
        cursor.index += word.utf8.count
        add(kind, from: cursor.index - word.utf8.count)
    }

    /// Adds a value that holds no other, and ends here.
    private mutating func add(_ kind: JSONTape.Kind, from start: Int) {
        var node = JSONTape.Node(kind, at: start, line: cursor.line)
        node.close(at: cursor.index, next: nodes.count + 1)
        nodes.append(node)
    }

    private mutating func readString() throws(LayoutError) {
        let start = cursor.index
        cursor.index += 1
        var kind = JSONTape.Kind.asciiString
        cursor.skipPlainASCII()
        while cursor.byte != UInt8(ascii: "\"") {
            if cursor.byte == UInt8(ascii: "\\") {
                kind = .escapedString
                try readEscape()
            } else if cursor.byte >= 32 {
                if cursor.byte >= 128, kind == .asciiString { kind = .string }
                cursor.index += 1
            } else if cursor.isAtEnd {
                throw unexpected("a closing quote")
            } else {
                throw cursor.error(
                    "A string holds a line break or a control character. Close it with a double quote, "
                        + "or write the character as an escape such as \\n.")
            }
        }
        cursor.index += 1
        add(kind, from: start)
    }

    private mutating func readEscape() throws(LayoutError) {
        let isUnicode = cursor.peek(1) == UInt8(ascii: "u")
        let isValid =
            isUnicode
            ? (2..<6).allSatisfy { cursor.peek($0).isDigit || (cursor.peek($0) | 32) &- 97 < 6 }
            : "\"\\/bfnrt".utf8.contains(cursor.peek(1))
        guard isValid else {
            throw cursor.error("The escape at \(cursor.excerpt) is not JSON. Write a backslash as \\\\.")
        }
        cursor.index += isUnicode ? 6 : 2
    }

    private mutating func readNumber() throws(LayoutError) {
        let start = cursor.index
        _ = cursor.take("-")
        let hasLeadingZero = cursor.byte == UInt8(ascii: "0") && cursor.peek(1).isDigit
        try readDigits()
        if cursor.take(".") { try readDigits() }
        let hasExponent = cursor.take("e") || cursor.take("E")
        if hasExponent {
            _ = cursor.take("+") || cursor.take("-")
            try readDigits()
        }
        var text: String { cursor.text(from: start) }
        guard !hasLeadingZero else {
            throw cursor.error(
                "The number \(text.quoted) has a leading zero. Remove it, and any comma inside the number.")
        }
        // Without an exponent, it takes more than 308 digits to overflow.
        guard !hasExponent && cursor.index - start <= 308 || Double(text)?.isFinite == true else {
            throw cursor.error("The number \(text.quoted) is not finite. Use a smaller one.")
        }
        add(.number, from: start)
    }

    private mutating func readDigits() throws(LayoutError) {
        guard cursor.byte.isDigit else { throw unexpected("a digit") }
        while cursor.byte.isDigit { cursor.index += 1 }
    }

    private func refuseDuplicateKeys(in object: Int, count: Int) throws(LayoutError) {
        var seen: Set<String> = []
        var key = object + 1
        while key < nodes.count {
            let isSecond =
                count <= 16
                ? isRepeated(key, in: object) : !seen.insert(nodes[key].string(in: cursor.bytes)).inserted
            guard !isSecond else {
                throw LayoutError(
                    "The key \(nodes[key].string(in: cursor.bytes).quoted) appears twice in one object. Keep one.",
                    line: nodes[key].line)
            }
            key = nodes[key + 1].next
        }
    }

    private func isRepeated(_ key: Int, in object: Int) -> Bool {
        var earlier = object + 1
        while earlier < key, !nodes[earlier].isString(sameAs: nodes[key], in: cursor.bytes) {
            earlier = nodes[earlier + 1].next
        }
        return earlier < key
    }

    private func unexpected(_ wanted: String) -> LayoutError {
        if cursor.isAtEnd {
            let opened = open.last.map { "; the bracket on line \(nodes[$0.node].line) is never closed" }
            return cursor.error("The file is cut short\(opened ?? ""). Restore the rest of it.")
        }
        let causes: [(signs: [String], message: String)] = [
            (["//", "/*", "#"], "JSON allows no comments. Remove this one."),
            (["NaN", "nan", "Inf", "inf"], "\(cursor.excerpt) is not a finite number. Use one that is."),
            (
                ["'", "“", "”", "‘", "„"],
                "JSON takes straight double quotes. Replace those at \(cursor.excerpt)."
            ),
            (["\u{A0}"], "This line has a no-break space. Replace it with a plain one."),
        ]
        let cause = causes.first { $0.signs.contains(where: cursor.sees) }?.message
        return cursor.error(cause ?? "Expected \(wanted) at \(cursor.excerpt). Correct the JSON there.")
    }
}
