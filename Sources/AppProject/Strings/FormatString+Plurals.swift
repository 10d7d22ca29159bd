import Foundation
import LayoutModel

extension FormatString {
    private static let mostForms = 24

    /// Every text that a format gives when each `%#@name@` in it takes one of its plural forms.
    static func expanding(_ format: TextForm, variables: [String: [TextForm]]) -> [TextForm] {
        var texts = [format]
        // Twice, since a form may name another variable.
        for name in variables.keys.sorted() + variables.keys.sorted() {
            let forms = variables[name] ?? []
            let expanded = texts.flatMap { outer -> [TextForm] in
                let text = outer.text
                guard text.utf8.count < 10_000, let mark = text.range(of: "#@\(name)@"),
                    let start = text[..<mark.lowerBound].lastIndex(of: "%")
                else { return [outer] }
                return forms.compactMap {
                    outer.joined(
                        with: $0, as: text.replacingCharacters(in: start..<mark.upperBound, with: $0.text))
                }
            }
            texts = Array(expanded.prefix(mostForms))
        }
        return texts
    }
}
