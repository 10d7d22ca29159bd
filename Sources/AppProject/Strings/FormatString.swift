import Foundation

/// Fills the specifiers of a format such as `%1$@ has %d new messages`.
package enum FormatString {
    /// Stands for a number, or for a value of unknown type.
    package static let number = "12"
    private static let object = "Name"
    private static let mostForms = 24

    /// The format with a short stand-in for each argument, and whether it had any.
    /// - Parameter fixed: The stand-in for every type of argument, in place of one that suits it.
    package static func filled(_ format: String, standIn fixed: String? = nil) -> (
        text: String, hasArguments: Bool
    ) {
        var text = ""
        var hasArguments = false
        var rest = format[...]
        while let percent = rest.firstIndex(of: "%") {
            text += rest[..<percent]
            rest = rest[percent...].dropFirst()
            let flags = rest.prefix(12).prefix { "0123456789$.-+#'lhqzt".contains($0) }
            let letter = rest[flags.endIndex...].first
            guard let standIn = letter.flatMap({ standIn(for: $0, flags: flags) }) else {
                text += "%"
                if rest.first == "%" { rest.removeFirst() }
                continue
            }
            text += fixed ?? standIn
            hasArguments = true
            rest = rest[flags.endIndex...].dropFirst()
        }
        return (text + rest, hasArguments)
    }

    /// Every text that a format gives when each `%#@name@` in it takes one of its plural forms.
    static func expanding(_ format: String, variables: [String: [String]]) -> [String] {
        var texts = [format]
        // Twice, since a form may name another variable.
        for name in variables.keys.sorted() + variables.keys.sorted() {
            let forms = variables[name] ?? []
            let expanded = texts.flatMap { text -> [String] in
                guard text.utf8.count < 10_000, let mark = text.range(of: "#@\(name)@"),
                    let start = text[..<mark.lowerBound].lastIndex(of: "%")
                else { return [text] }
                return forms.map { text.replacingCharacters(in: start..<mark.upperBound, with: $0) }
            }
            texts = Array(expanded.prefix(mostForms))
        }
        return texts
    }

    private static func standIn(for letter: Character, flags: Substring) -> String? {
        switch letter {
        case "@", "s", "S": object
        case "d", "D", "i", "u", "U", "x", "X": number
        case "f", "F", "g", "e": flags.hasSuffix(".0") ? number : "1.5"
        case "c", "C": "A"
        default: nil
        }
    }
}
