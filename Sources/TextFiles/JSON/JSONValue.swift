import Foundation
import LayoutModel

/// A value in a parsed JSON text. In each accessor, `what` opens the message if the type is wrong, as in
/// "'hugging' must be a list".
package struct JSONValue: Sendable {
    private let tape: JSONTape
    private let index: Int

    /// Decodes and parses a file's bytes.
    package static func parse(_ bytes: some Sequence<UInt8>) throws(LayoutError) -> JSONValue {
        try parse(SourceText(Data(bytes)))
    }

    package static func parse(_ text: SourceText) throws(LayoutError) -> JSONValue {
        JSONValue(tape: try JSONParser.parse(text), index: 0)
    }

    /// The line on which the value starts.
    package var line: Int { node.line }
    /// Where the value lies in the text's bytes, with its quotes or brackets.
    package var range: Range<Int> { node.range }
    /// For the value of an object's entry: where its key lies.
    package var keyRange: Range<Int> { tape.nodes[max(0, index - 1)].range }
    package var isNull: Bool { node.kind == .null }
    package var isBool: Bool { node.kind == .bool }
    package var isNumber: Bool { node.kind == .number }
    package var isString: Bool { node.kind == .string || node.kind == .escapedString }
    package var isArray: Bool { node.kind == .array }
    package var isObject: Bool { node.kind == .object }
    /// The number of entries of a list or an object; otherwise 0.
    /// - Complexity: Linear in that number.
    package var count: Int {
        var (count, inner) = (0, index + 1)
        while inner < node.next { (count, inner) = (count + 1, tape.nodes[inner].next) }
        return isObject ? count / 2 : count
    }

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

    package func bool(_ what: @autoclosure () -> String) throws(LayoutError) -> Bool {
        guard isBool else { throw mismatch(what(), "true or false") }
        return tape.bytes[range.lowerBound] == UInt8(ascii: "t")
    }

    package func array(_ what: @autoclosure () -> String) throws(LayoutError) -> [JSONValue] {
        guard isArray else { throw mismatch(what(), "a list in square brackets") }
        var elements: [JSONValue] = []
        elements.reserveCapacity(count)
        var element = index + 1
        while element < node.next {
            elements.append(value(at: element))
            element = tape.nodes[element].next
        }
        return elements
    }

    /// A list of strings.
    package func strings(_ what: String) throws(LayoutError) -> [String] {
        try array(what).map { item throws(LayoutError) in try item.string("an item of \(what)") }
    }

    /// An object's entries, in the file's order.
    package func members(
        _ what: @autoclosure () -> String
    ) throws(LayoutError) -> [(key: String, value: JSONValue)] {
        guard isObject else { throw mismatch(what(), "an object in braces") }
        var members: [(key: String, value: JSONValue)] = []
        members.reserveCapacity(min(8, (node.next - index) / 2))
        var member = index + 1
        while member < node.next {
            members.append((tape.nodes[member].string(in: tape.bytes), value(at: member + 1)))
            member = tape.nodes[member + 1].next
        }
        return members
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
            line: tape.nodes[max(0, index - 1)].line)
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
        case .string, .escapedString:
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
    private var spelling: String { String(decoding: tape.bytes[range], as: UTF8.self) }
    /// The parser has checked a number's spelling.
    private var numberValue: Double { Double(spelling) ?? 0 }

    private func value(at index: Int) -> JSONValue { JSONValue(tape: tape, index: index) }
}

/// An object whose keys have been checked.
package struct JSONObject: Sendable {
    /// The entries, in the file's order.
    package let members: [(key: String, value: JSONValue)]

    package subscript(key: String) -> JSONValue? { members.first { $0.key == key }?.value }
}
