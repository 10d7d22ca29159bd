import LayoutModel

/// JSON to be printed, with its keys in a fixed order.
package enum JSONOutput: Sendable {
    case null
    case bool(Bool)
    /// Printed as `null` if it is not finite.
    case number(Double)
    case string(String)
    case array([JSONOutput])
    case object([(String, JSONOutput)])

    package static func optional(_ number: Double?) -> JSONOutput { number.map(JSONOutput.number) ?? .null }

    package static func strings(_ strings: [String]) -> JSONOutput { .array(strings.map(JSONOutput.string)) }

    /// The text, with no final line feed. A container that lies inside `depth` others or more takes one
    /// line, so 0 puts everything on one. A list of numbers always does.
    package func text(inlineFrom depth: Int) -> String {
        var text = ""
        write(to: &text, level: 0, inlineFrom: depth)
        return text
    }

    /// Appends the value as `text(inlineFrom:)` would print it inside `level` containers.
    package func write(to text: inout String, level: Int, inlineFrom depth: Int) {
        switch self {
        case .null: text += "null"
        case .bool(let value): text += value ? "true" : "false"
        case .number(let value): text += value.isFinite ? value.exactText : "null"
        case .string(let value): value.appendJSONQuoted(to: &text)
        case .array(let values):
            let isInline = level >= depth || values.allSatisfy(\.isNumber)
            text += "["
            for (index, value) in values.enumerated() {
                Self.separate(&text, isFirst: index == 0, indent: isInline ? nil : level + 1)
                value.write(to: &text, level: level + 1, inlineFrom: depth)
            }
            Self.separate(&text, isFirst: true, indent: isInline ? nil : level)
            text += "]"
        case .object(let members):
            let isInline = level >= depth || members.isEmpty
            text += "{"
            for (index, (key, value)) in members.enumerated() {
                Self.separate(&text, isFirst: index == 0, indent: isInline ? nil : level + 1)
                key.appendJSONQuoted(to: &text)
                text += ": "
                value.write(to: &text, level: level + 1, inlineFrom: depth)
            }
            Self.separate(&text, isFirst: true, indent: isInline ? nil : level)
            text += "}"
        }
    }

    private var isNumber: Bool { if case .number = self { true } else { false } }

    private static func separate(_ text: inout String, isFirst: Bool, indent: Int?) {
        if !isFirst { text += indent == nil ? ", " : "," }
        guard let indent else { return }
        text += "\n"
        for _ in 0..<indent { text += "  " }
    }
}

extension JSONOutput: Equatable {
    package static func == (left: JSONOutput, right: JSONOutput) -> Bool {
        switch (left, right) {
        case (.null, .null): true
        case (.bool(let left), .bool(let right)): left == right
        case (.number(let left), .number(let right)): left == right
        case (.string(let left), .string(let right)): left == right
        case (.array(let left), .array(let right)): left == right
        case (.object(let left), .object(let right)):
            left.elementsEqual(right) { $0.0 == $1.0 && $0.1 == $1.1 }
        default: false
        }
    }
}

extension String {
    /// The text as a JSON string, with its quotes.
    package var jsonQuoted: String {
        var text = ""
        appendJSONQuoted(to: &text)
        return text
    }

    fileprivate func appendJSONQuoted(to text: inout String) {
        text += "\""
        if utf8.allSatisfy({ $0 >= 32 && $0 < 127 && $0 != 34 && $0 != 92 }) {
            text += self
        } else {
            for scalar in unicodeScalars {
                switch scalar {
                case "\"": text += "\\\""
                case "\\": text += "\\\\"
                case "\n": text += "\\n"
                case "\t": text += "\\t"
                case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}":
                    text += "\\u" + String(scalar.value + 0x10000, radix: 16).dropFirst()
                default: text.unicodeScalars.append(scalar)
                }
            }
        }
        text += "\""
    }
}
