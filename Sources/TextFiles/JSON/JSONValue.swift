import LayoutModel

/// A value in a parsed JSON text. In each accessor, `what` opens the message if the type is wrong, as in
/// "'hugging' must be a list".
package struct JSONValue: Sendable {
    private let tape: JSONTape
    private let index: Int

    /// Decodes and parses a file's bytes.
    package static func parse(_ bytes: some Sequence<UInt8>) throws(LayoutError) -> JSONValue {
        try parse(SourceText(EditableText(bytes: Array(bytes))))
    }

    package static func parse(_ text: SourceText) throws(LayoutError) -> JSONValue {
        JSONValue(tape: try JSONParser.parse(text), index: 0)
    }

    /// The line on which the value starts.
    package var line: Int { node.line }
    /// Where the value lies in the text's bytes, with its quotes or brackets.
    package var range: Range<Int> { node.range }
    /// For the value of an object's entry: where its key lies.
    package var keyRange: Range<Int> { keyNode.range }
    /// That key's characters.
    package var key: String { keyNode.string(in: tape.bytes) }
    package var isNull: Bool { node.kind == .null }
    package var isBool: Bool { node.kind == .bool }
    package var isNumber: Bool { node.kind == .number }
    package var isString: Bool {
        node.kind == .asciiString || node.kind == .string || node.kind == .escapedString
    }
    package var isArray: Bool { node.kind == .array }
    package var isObject: Bool { node.kind == .object }
    /// The number of entries of a list or an object; otherwise 0.
    /// - Complexity: Linear in that number.
    package var count: Int { Entries(of: self).underestimatedCount }

    /// An object's value for a key; `nil` if it has none, or is no object.
    package subscript(key: String) -> JSONValue? {
        guard isObject else { return nil }
        var member = index + 1
        while member < node.next {
            if tape.nodes[member].isString(key, in: tape.bytes) { return value(at: member + 1) }
            member = tape.nodes[member + 1].next
        }
        return nil
    }

    package func number(_ what: @autoclosure () -> String) throws(LayoutError) -> Double {
        guard isNumber else { throw mismatch(what(), "a number") }
        return numberValue
    }

    package func integer(_ what: @autoclosure () -> String) throws(LayoutError) -> Int {
        guard isNumber, let whole = Int(exactly: numberValue) else {
            throw mismatch(what(), "a whole number")
        }
        return whole
    }

    package func string(_ what: @autoclosure () -> String) throws(LayoutError) -> String {
        guard isString else { throw mismatch(what(), "a string in double quotes") }
        return node.string(in: tape.bytes)
    }

    /// Lends a string's characters to a closure, from the file's own bytes unless it has escapes.
    package func withString(
        _ what: @autoclosure () -> String, _ body: (UTF8Bytes) throws(LayoutError) -> Void
    ) throws(LayoutError) {
        guard node.kind == .asciiString || node.kind == .string else {
            return try string(what()).withBytes(body)
        }
        try tape.bytes.withUnsafeBufferPointer { all in
            Result { () throws(LayoutError) in try body(all.part(node.content)) }
        }.get()
    }

    /// What a table has for a string. Nil if this is no string.
    package func index(in names: NameTable) -> Int32? { lookUp(node, in: names) }

    /// The same for the key of this value.
    package func indexOfKey(in names: NameTable) -> Int32? { lookUp(keyNode, in: names) }

    package func bool(_ what: @autoclosure () -> String) throws(LayoutError) -> Bool {
        guard isBool else { throw mismatch(what(), "true or false") }
        return tape.bytes[range.lowerBound] == UInt8(ascii: "t")
    }

    /// A list's elements, one at a time.
    package func elements(_ what: @autoclosure () -> String) throws(LayoutError) -> Entries {
        guard isArray else { throw mismatch(what(), "a list in square brackets") }
        return Entries(of: self)
    }

    package func array(_ what: @autoclosure () -> String) throws(LayoutError) -> [JSONValue] {
        Array(try elements(what()))
    }

    /// A list of strings.
    package func strings(_ what: String) throws(LayoutError) -> [String] {
        try array(what).map { item throws(LayoutError) in try item.string("an item of \(what)") }
    }

    /// An object's values, one at a time. Each knows its key.
    package func values(_ what: @autoclosure () -> String) throws(LayoutError) -> Entries {
        guard isObject else { throw mismatch(what(), "an object in braces") }
        return Entries(of: self)
    }

    /// An object's entries, in the file's order.
    package func members(
        _ what: @autoclosure () -> String
    ) throws(LayoutError) -> [(key: String, value: JSONValue)] {
        try values(what()).map { ($0.key, $0) }
    }

    /// An object that may have only the given keys.
    package func object(_ what: @autoclosure () -> String, keys: [String]) throws(LayoutError) -> JSONObject {
        let members = try members(what())
        if let unknown = members.first(where: { !keys.contains($0.key) }) {
            throw unknown.value.unknownKey(unknown.key, in: what(), among: keys)
        }
        return JSONObject(members: members)
    }

    /// The case of an enumeration that a string names.
    package func choice<Choice: CaseIterable & RawRepresentable<String>>(
        _ what: @autoclosure () -> String
    ) throws(LayoutError) -> Choice {
        let name = try string(what())
        guard let choice = Choice(rawValue: name) else {
            throw unknownName(name, for: what(), among: Choice.allCases.map(\.rawValue))
        }
        return choice
    }

    /// An error at this value's line.
    package func error(_ message: String) -> LayoutError { LayoutError(message, line: line) }

    /// The error for the key of this value, which its object may not have.
    package func unknownKey(_ key: String, in what: String, among keys: [String]) -> LayoutError {
        LayoutError(
            "\(what.withCapital) has an unknown key \(key.quoted). "
                + Spelling.advice(for: key, among: keys),
            line: keyNode.line)
    }

    /// The error for a string that is none of the valid names.
    package func unknownName(_ name: String, for what: String, among names: [String]) -> LayoutError {
        error("\(what.withCapital) cannot be \(name.quoted). " + Spelling.advice(for: name, among: names))
    }

    /// The error for a value of the wrong type.
    package func mismatch(_ what: String, _ wanted: String) -> LayoutError {
        var found: String
        var advice = ""
        switch node.kind {
        case .null, .bool: found = spelling
        case .number: found = numberValue.exactText
        case .array: found = "a list of \(count)"
        case .object: found = "an object"
        case .asciiString, .string, .escapedString:
            let text = node.string(in: tape.bytes)
            found = "the string \(text.quoted)"
            if Double(String(text.map { $0 == "," ? "." : $0 })) != nil, wanted.hasSuffix("number") {
                advice =
                    " Remove the quotes"
                    + (text.contains(",") ? ", and write a decimal comma as a point." : ".")
            }
        }
        return error("\(what.withCapital) must be \(wanted), not \(found).\(advice)")
    }

    private var node: JSONTape.Node { tape.nodes[index] }
    private var keyNode: JSONTape.Node { tape.nodes[max(0, index - 1)] }
    private var spelling: String { String(decoding: tape.bytes[range], as: UTF8.self) }
    /// The parser has checked a number's spelling.
    private var numberValue: Double { Double(spelling) ?? 0 }

    private func value(at index: Int) -> JSONValue { JSONValue(tape: tape, index: index) }

    private func lookUp(_ node: JSONTape.Node, in names: NameTable) -> Int32? {
        switch node.kind {
        case .asciiString, .string: tape.bytes.withUnsafeBufferPointer { names[utf8: $0.part(node.content)] }
        case .escapedString: names[node.string(in: tape.bytes)]
        default: nil
        }
    }
}

extension JSONValue {
    /// The elements of a list or the values of an object, in the file's order.
    package struct Entries: Sequence, IteratorProtocol {
        private let tape: JSONTape
        /// How many nodes come before each value: 1 for a key.
        private let lead: Int
        private let end: Int
        private var index: Int

        fileprivate init(of container: JSONValue) {
            (tape, lead) = (container.tape, container.isObject ? 1 : 0)
            (index, end) = (container.index + 1, container.node.next)
        }

        package var underestimatedCount: Int {
            var (count, entry) = (0, index)
            while entry < end { (count, entry) = (count + 1, tape.nodes[entry + lead].next) }
            return count
        }

        package mutating func next() -> JSONValue? {
            guard index < end else { return nil }
            let value = JSONValue(tape: tape, index: index + lead)
            index = value.node.next
            return value
        }
    }
}

/// An object whose keys have been checked.
package struct JSONObject: Sendable {
    /// The entries, in the file's order.
    package let members: [(key: String, value: JSONValue)]

    package subscript(key: String) -> JSONValue? { members.first { $0.key == key }?.value }
}
