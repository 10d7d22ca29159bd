import CodeEvaluator
import LayoutModel

/// A text as Objective-C, or a runtime attribute, gives it, before a language is chosen.
struct Phrase: Hashable, Sendable {
    /// Where its words come from.
    enum Words: Hashable {
        case literal(String)
        case lookup(TextLookup)
    }

    /// A change of case.
    enum Casing { case upper, lower, capitalized }

    var words: Words
    /// Whether specifiers such as `%d` are filled in.
    var isFormat = false
    var casing: Casing?

    init(_ words: Words) { self.words = words }

    var lookup: TextLookup? { if case .lookup(let lookup) = words { lookup } else { nil } }

    var literal: String? { if case .literal(let text) = words { text } else { nil } }

    /// Whether it is no more than unknown values and punctuation, as `%d/%d` is.
    var isData: Bool {
        guard isFormat, let bare = literal.map({ FormatString.filled($0, standIn: "") }) else { return false }
        return bare.hasArguments && !bare.text.contains(where: \.isLetter)
    }
}
