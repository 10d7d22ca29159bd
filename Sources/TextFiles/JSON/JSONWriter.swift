import LayoutModel

/// Writes JSON into one buffer, and puts in the commas and the indentation.
package struct JSONWriter: ~Copyable {
    private var buffer = OutputBuffer()
    private let depth: Int
    /// How many containers are open.
    private var level = 0
    /// Whether the innermost of those takes one line, and whether it has an entry yet.
    private var container = (isInline: true, isEmpty: true)
    private var followsKey = false

    /// A container that lies inside `depth` others or more takes one line.
    package init(inlineFrom depth: Int) { self.depth = depth }

    package var text: String { buffer.text }

    package mutating func write(_ value: JSONOutput) {
        switch value {
        case .null: word("null")
        case .bool(let value): word(value ? "true" : "false")
        case .number(let value): number(value)
        case .string(let value): string(value)
        case .array(let values):
            array(isInline: values.allSatisfy(\.isNumber)) { for value in values { $0.write(value) } }
        case .object(let members):
            object {
                for (key, value) in members {
                    $0.key(key)
                    $0.write(value)
                }
            }
        case .streamed(let body): body(&self)
        }
    }

    package mutating func array(isInline: Bool = false, _ elements: (inout JSONWriter) -> Void) {
        enclose("[", "]", isInline: isInline, elements)
    }

    package mutating func object(_ members: (inout JSONWriter) -> Void) {
        enclose("{", "}", isInline: false, members)
    }

    /// Starts an object's entry. Its value must follow.
    package mutating func key(_ key: String) {
        string(key)
        buffer.append(": ")
        followsKey = true
    }

    /// Writes a number as `exactText` spells it, or `null` if it is not finite.
    package mutating func number(_ value: Double) {
        guard value.isFinite else { return word("null") }
        startValue()
        value.exactText.withBytes { buffer.append(utf8: $0) }
    }

    package mutating func string(_ value: String) {
        startValue()
        buffer.append("\"")
        value.withBytes { bytes in
            let isPlain = bytes.allSatisfy { $0 >= 32 && $0 < 127 && $0 != 34 && $0 != 92 }
            if isPlain { buffer.append(utf8: bytes) } else { escape(value) }
        }
        buffer.append("\"")
    }

    /// Ends the line after the outermost value.
    package mutating func endLine() { buffer.append("\n") }

    private mutating func word(_ word: StaticString) {
        startValue()
        buffer.append(word)
    }

    private mutating func escape(_ value: String) {
        for scalar in value.unicodeScalars {
            let spelling =
                switch scalar {
                case "\"": "\\\""
                case "\\": "\\\\"
                case "\n": "\\n"
                case "\t": "\\t"
                case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}":
                    "\\u" + String(scalar.value + 0x10000, radix: 16).dropFirst()
                default: String(scalar)
                }
            spelling.withBytes { buffer.append(utf8: $0) }
        }
    }

    private mutating func enclose(
        _ opening: StaticString, _ closing: StaticString, isInline: Bool,
        _ entries: (inout JSONWriter) -> Void
    ) {
        startValue()
        buffer.append(opening)
        let outer = container
        container = (isInline || level >= depth, true)
        level += 1
        entries(&self)
        level -= 1
        if !container.isInline, !container.isEmpty { startLine() }
        container = outer
        buffer.append(closing)
    }

    private mutating func startValue() {
        guard !followsKey else { return followsKey = false }
        if container.isInline {
            if !container.isEmpty { buffer.append(", ") }
        } else {
            if !container.isEmpty { buffer.append(",") }
            startLine()
        }
        container.isEmpty = false
    }

    private mutating func startLine() {
        buffer.append("\n")
        for _ in 0..<level { buffer.append("  ") }
    }
}
