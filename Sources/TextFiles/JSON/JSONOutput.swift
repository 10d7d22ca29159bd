/// JSON to be printed, with its keys in a fixed order.
package enum JSONOutput: Sendable {
    case null
    case bool(Bool)
    /// Printed as `null` if it is not finite.
    case number(Double)
    case string(String)
    case array([JSONOutput])
    case object([(String, JSONOutput)])
    /// One value that writes itself, for what is too large to build first. It is equal to no other.
    case streamed(@Sendable (inout JSONWriter) -> Void)

    package static func optional(_ number: Double?) -> JSONOutput { number.map(JSONOutput.number) ?? .null }

    package static func strings(_ strings: [String]) -> JSONOutput { .array(strings.map(JSONOutput.string)) }

    /// The text, with no final line feed. A container that lies inside `depth` others or more takes one
    /// line, so 0 puts everything on one. A list of numbers always does.
    package func text(inlineFrom depth: Int) -> String {
        var writer = JSONWriter(inlineFrom: depth)
        writer.write(self)
        return writer.text
    }

    /// A list that may be long. Each element is made only as it is written.
    package static func list<Item: Sendable>(
        of items: [Item], _ element: @escaping @Sendable (Item) -> JSONOutput
    ) -> JSONOutput {
        .streamed { writer in writer.array { for item in items { $0.write(element(item)) } } }
    }

    var isNumber: Bool { if case .number = self { true } else { false } }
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
    package var jsonQuoted: String { JSONOutput.string(self).text(inlineFrom: 0) }
}
