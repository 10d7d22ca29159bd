import LayoutModel

/// A string, which also knows what it would be in every other language. So one run serves them all.
final class Text {
    /// The texts that may show in a language, or in the base language for nil.
    typealias Wording = (String?) -> [ShownText]

    /// The most forms that are kept, and the most steps by which a wording is made.
    private static let limits = (forms: 24, steps: 64)

    /// In the language of the run.
    let string: String
    /// Whether some of it stands for data.
    let hasSample: Bool
    /// Nil if it is the same in every language, and has one form.
    let wording: Wording?
    /// Whether the app's own words stand around its data.
    private var hasWords = false
    /// Whether data may take its place.
    private(set) var mayBeData = false
    private let steps: Int
    /// The key, for a literal with interpolations: `"\(count) files"` is looked up as `%lld files`.
    var pattern: (key: String, arguments: [Value])?
    /// Set for the very result of a lookup, and called if code compares that: the app may then fall back on another language.
    var onComparison: (() -> Void)?

    init(_ string: String, hasSample: Bool = false, steps: Int = 1, wording: Wording? = nil) {
        (self.string, self.hasSample, self.steps) = (string, hasSample, steps)
        self.wording = steps > Self.limits.steps ? nil : wording
    }

    /// Whether it is data, with no words around it.
    var isData: Bool { hasSample && wording == nil && !hasWords }

    /// Its forms in a language. Data counts as a short stand-in.
    func forms(in language: String?) -> [ShownText] {
        wording?(language) ?? [ShownText(text: string, slot: .text, hasArguments: hasSample, file: "")]
    }

    /// The text after a change that is the same in every language.
    func map(_ change: @escaping (String) -> String) -> Text { Self.combining([self]) { change($0[0]) } }

    /// A text that is made of some others, in the same way in every language.
    static func combining(_ parts: [Text], _ make: @escaping ([String]) -> String) -> Text {
        let hasSample = parts.contains(where: \.hasSample)
        let isTranslated = parts.contains { $0.wording != nil }
        let hasWords = parts.contains {
            $0.hasWords || !$0.hasSample && $0.string.contains(" ") && $0.string.count(where: \.isLetter) > 2
        }
        // Among real words, data gets the stand-in that the checks know.
        let parts = parts.map {
            (isTranslated || hasWords) && $0.isData && $0.string.contains(where: \.isLetter)
                ? Text(ShownText.standIn, hasSample: true) : $0
        }
        guard isTranslated else {
            let text = Text(make(parts.map(\.string)), hasSample: hasSample)
            text.hasWords = hasWords
            return text
        }
        let text = Text(
            make(parts.map(\.string)), hasSample: hasSample, steps: parts.reduce(1) { $0 + $1.steps }
        ) { language in
            let all = parts.map { $0.forms(in: language) }
            // The part with the most forms gives them all, and each other part its longest.
            let lead =
                all.indices.filter { parts[$0].wording != nil }.max { all[$0].count < all[$1].count } ?? 0
            var strings = all.map { $0.map(\.text).max { $0.utf8.count < $1.utf8.count } ?? "" }
            return all[lead].map { form in
                var form = form
                strings[lead] = form.text
                form.text = String(make(strings).prefix(EvaluationLimits.textBytes))
                form.hasArguments =
                    form.hasArguments || hasSample && form.text != strings[lead].replacing("%%", with: "%")
                return form
            }
        }
        text.mayBeData = parts.contains(where: \.mayBeData)
        return text
    }

    /// A text that may be either of two.
    func or(_ other: Text) -> Text {
        guard !isData || !other.isData else { return self }
        let real = [self, other].filter { !$0.isData }
        let text = Text(
            real[0].string, hasSample: real.contains(where: \.hasSample), steps: steps + other.steps
        ) { language in
            Array(real.flatMap { $0.forms(in: language) }.uniqued().prefix(Self.limits.forms))
        }
        text.mayBeData = real.count < 2 || mayBeData || other.mayBeData
        return text
    }
}
