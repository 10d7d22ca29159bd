import LayoutModel

/// Weighs the user's own assertions, which only `Harm` and `Verdict` see besides. No code and no estimate excuses one.
///
/// `buy.height >= 44` is an error on any screen and in any language that breaks it. It is a warning if it takes the long text
/// of `--stress`, or a state that was assumed. A cell's temporary height is not held to it, and nor is a view that the case hides.
enum Demanded: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        if case .stress(let variation) = shown.kind {
            facts.removeAll { fact in
                variation.occasion == .cellSize || shown.screen.hasReported(fact.key)
                    || variation.occasion == .hidden
                        && fact.views.flatMap(shown.app.lineage).contains(where: variation.views.contains)
            }
        }
        guard let (words, place) = shown.screen.review.assumption else { return }
        for index in facts.indices { facts[index].doubt = .onlyIf(words, at: place) }
    }
}
