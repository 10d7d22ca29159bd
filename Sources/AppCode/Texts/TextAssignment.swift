import AppProject
import Foundation
import LayoutModel

/// A phrase that a line of code, or a runtime attribute, gives to a view.
struct TextAssignment: Sendable {
    private static let mostForms = 24

    let id: String
    let slot: ShownText.Slot
    let phrase: Phrase
    var file: String
    var line: Int

    /// What the view shows, with each key taken from the first of some languages that has it.
    func texts(in languages: [String], sources: [Phrase.Lookup: KeySource]) -> [ShownText] {
        var shown = ShownText(text: "", slot: slot, file: file, line: line)
        var isFormat = phrase.isFormat
        var texts = [""]
        for part in phrase.parts {
            var forms: [String]
            switch part {
            case .literal(let text): forms = [text]
            case .lookup(let lookup):
                let key = sources[lookup]?.key ?? lookup.key
                forms = [lookup.fallback ?? lookup.key]
                if let entry = sources[lookup]?.family?.texts(for: key, in: languages) {
                    // A table that only repeats the key has not translated it.
                    if entry.forms != [key] || lookup.fallback == nil { forms = entry.forms }
                    if shown.key == nil { (shown.file, shown.line) = (entry.path, nil) }
                }
                shown.key = shown.key ?? key
                isFormat =
                    isFormat || key != lookup.key || forms.count > 1
                    || forms.contains(where: Self.isSurelyFormat)
            }
            texts = Array(texts.flatMap { start in forms.map { start + $0 } }.prefix(Self.mostForms))
        }
        return texts.map { text in
            (shown.text, shown.hasArguments) = finished(text, isFormat: isFormat)
            return shown
        }
    }

    /// Whether a text has specifiers that code must fill, even if the scan did not see it do so.
    private static func isSurelyFormat(_ text: String) -> Bool {
        text.utf8.contains(UInt8(ascii: "%"))
            && ["%@", "$@", "%d", "%ld", "%lld"].contains { text.contains($0) }
    }

    /// A text with its stand-ins and its case.
    private func finished(_ text: String, isFormat: Bool) -> (text: String, hasArguments: Bool) {
        let filled = isFormat ? FormatString.filled(text) : (text: text, hasArguments: false)
        let pieces = filled.text.split(separator: Token.interpolation, omittingEmptySubsequences: false)
        let whole = pieces.joined(separator: FormatString.number)
        let cased =
            switch phrase.casing {
            case .upper?: whole.uppercased()
            case .lower?: whole.lowercased()
            case .capitalized?: whole.capitalized
            case nil: whole
            }
        return (cased, filled.hasArguments || pieces.count > 1)
    }
}
