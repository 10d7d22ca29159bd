import CodeEvaluator
import LayoutModel

/// The texts that an expression may have.
struct TextValue {
    static let unknown = TextValue(isOpen: true)
    /// The value of `nil`.
    static let nothing = TextValue()

    private static let mostPhrases = 24

    private(set) var phrases: [Phrase] = []
    /// Whether it may also be a text that the scan cannot work out.
    private(set) var isOpen = false

    /// The words, if it is sure to be one literal.
    var literal: String? { phrases.count == 1 && !isOpen ? phrases[0].literal : nil }

    /// Its translated texts alone.
    var lookupsOnly: TextValue { TextValue(phrases: phrases.filter { $0.lookup != nil }) }

    /// A value that may be either of two.
    func or(_ other: TextValue) -> TextValue {
        let all = (phrases + other.phrases).uniqued()
        return TextValue(
            phrases: Array(all.prefix(Self.mostPhrases)),
            isOpen: isOpen || other.isOpen || all.count > Self.mostPhrases)
    }

    /// The value with each phrase changed.
    func map(_ change: (inout Phrase) -> Void) -> TextValue {
        var value = self
        for index in phrases.indices { change(&value.phrases[index]) }
        return value
    }

    /// The translations of the keys that it holds.
    func lookedUp(table: TextLookup.Table, fallback: String? = nil, isPlain: Bool = false, origin: String)
        -> TextValue
    {
        phrases.reduce(TextValue(isOpen: isOpen)) { value, phrase in
            guard let key = phrase.literal, !key.isEmpty else {
                return value.or(TextValue(phrases: [phrase]))
            }
            let lookup = TextLookup(
                key: key, table: table, fallback: fallback?.isEmpty == false ? fallback : nil,
                isPlain: isPlain, origin: origin)
            return value.or(phrase.isData ? .unknown : TextValue(.lookup(lookup)))
        }
    }
}

extension TextValue {
    init(_ words: Phrase.Words) { self.init(phrases: [Phrase(words)]) }
}
