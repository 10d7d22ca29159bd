import CodeEvaluator
import Foundation
import LayoutModel

/// A phrase that a line of Objective-C, or a runtime attribute, gives to a view.
struct TextAssignment: Sendable {
    let id: String
    let slot: ShownText.Slot
    let phrase: Phrase
    var file: String
    var line: Int

    /// What the view shows, with its key taken from the first of some languages that has it.
    /// - Parameter strict: The first of those languages, whose tables end a plain lookup even if they lack its key.
    func texts(in languages: [String], strict: [String], sources: [TextLookup: KeySource]) -> [ShownText] {
        let forms =
            phrase.lookup.flatMap { sources[$0]?.texts(for: $0, in: languages, strict: strict) }
            ?? [ShownText(text: phrase.literal ?? "", slot: slot, file: "")]
        let isFormat =
            phrase.isFormat
            || phrase.lookup != nil && (forms.count > 1 || forms.contains { Self.isSurelyFormat($0.text) })
        return forms.map { form in
            var shown = form
            shown.slot = slot
            if shown.file.isEmpty { (shown.file, shown.line) = (file, line) }
            if isFormat { (shown.text, shown.hasArguments) = FormatString.filled(shown.text) }
            shown.text =
                switch phrase.casing {
                case .upper?: shown.text.uppercased()
                case .lower?: shown.text.lowercased()
                case .capitalized?: shown.text.capitalized
                case nil: shown.text
                }
            return shown
        }
    }

    /// Whether a text has specifiers that code must fill, even if the scan did not see it do so.
    private static func isSurelyFormat(_ text: String) -> Bool {
        text.utf8.contains(UInt8(ascii: "%"))
            && ["%@", "$@", "%d", "%ld", "%lld"].contains { text.contains($0) }
    }
}
