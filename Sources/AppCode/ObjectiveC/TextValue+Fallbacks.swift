import CodeEvaluator
import SourceSyntax

extension TextValue {
    private static let comparisons: Set = [
        "==", "!=", "isEqual", "isEqualToString", "compare",
    ]

    /// This result of a function or a macro, given that one which takes a key and compares texts may notice that the key is
    /// missing, and ask the base language instead.
    func allowingFallback(in body: Range<Int>, scope: TextEvaluator.Scope) -> TextValue {
        let given = scope.arguments.values.flatMap(\.phrases).compactMap(\.literal).filter { !$0.isEmpty }
        guard !given.isEmpty, !lookupsOnly.phrases.isEmpty,
            body.contains(where: { Self.comparisons.contains(scope.file.tokens[$0].text) })
        else { return self }
        return map { phrase in
            guard var lookup = phrase.lookup, given.contains(where: { lookup.key.contains($0) }) else {
                return
            }
            lookup.isPlain = false
            phrase.words = .lookup(lookup)
        }
    }
}
