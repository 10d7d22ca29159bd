import LayoutModel

/// Doubts an error that rests on a state which was assumed, since code branched on something that only the app knows.
///
/// A label that is cut only if `model.isPro` is true is a warning that says so. So is an overlap of two views, of which
/// another state hides one. A label that is cut in every state that shows its text stays an error.
enum AssumedState: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) throws(LayoutError) {
        let isOpen = { (fact: Fact) in fact.severity == .error && fact.doubt == nil }
        if let (words, place) = shown.screen.review.assumption {
            return try shown.doubt(&facts) { isOpen($0) ? .onlyIf(words, at: place) : nil }
        }
        guard !shown.isSupposed, shown.screen.checks.contains(.doubts), facts.contains(where: isOpen) else {
            return
        }
        let states = try shown.screen.states.all().filter(\.isWhole)
        try shown.doubt(&facts) { fact in
            guard isOpen(fact), !Occasion.stress.contains(shown.occasion) else { return nil }
            return states.first { lacks(fact, of: shown, in: $0.check) }.map {
                .notIf($0.assumption.words, at: $0.assumption.place)
            }
        }
    }

    /// Whether a state could have a fault, and does not.
    private static func lacks(_ fact: Fact, of shown: Case, in state: ScreenCheck) -> Bool {
        guard !state.findings.contains(where: { $0.parts.contains { $0.key.isSameFault(as: fact.key) } })
        else { return false }
        let (own, other) = (shown.screen.drawn.scene, Survey(state.layout))
        let twins = (fact.kind == .conflict ? fact.views[...] : fact.subjects).map {
            other.scene.indexByIdentifier[shown.layout.scene.identifiers[$0]].map(Int.init)
        }
        if fact.kind == .conflict { return !twins.contains(nil) }
        let isShown = twins.map { $0.map { other.isShown[$0] } == true }
        guard !isShown.contains(false) else { return fact.kind == .overlap && isShown.contains(true) }
        // A state with less text has more room, and says nothing against the one that has the text.
        return own.records.indices.allSatisfy { view in
            guard let text = own[details: view].text?.string, !text.isEmpty, shown.screen.drawn.isShown[view]
            else { return true }
            return other.scene.indexByIdentifier[own.identifiers[view]].map(Int.init).map {
                other.isShown[$0] && other.scene[details: $0].text?.string == text
            } == true
        }
    }
}
