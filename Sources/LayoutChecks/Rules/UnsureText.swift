import LayoutModel

/// Doubts an error that goes if each text of unknown size is as small as it may well be.
///
/// The trial takes 30% off a font that code sets, 15% off one whose file is missing, and 10% off a script whose widths are
/// estimates. It empties a placeholder such as "Label", and the stand-in for a format's argument. So Russian that lacks a third of its width is still an error.
enum UnsureText: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) throws(LayoutError) {
        let isOpen = { (fact: Fact) in fact.severity == .error && fact.doubt == nil && fact.kind.isAboutRoom }
        guard shown.allowsTrials, !shown.isSupposed, facts.contains(where: isOpen) else { return }
        let guesses = shown.layout.scene.records.indices.compactMap { guess(about: $0, in: shown) }
        guard !guesses.isEmpty else { return }
        let lasting = try shown.faults(after: guesses.map(\.edit))
        try shown.doubt(&facts) { fact in
            guard isOpen(fact), !lasting.contains(fact.key) else { return nil }
            return (guesses.first { fact.views.contains($0.view) } ?? guesses[0]).doubt
        }
    }

    private static func guess(about view: Int, in shown: Case) -> (view: Int, edit: SceneEdit, doubt: Doubt)?
    {
        let app = shown.app
        guard let text = shown.layout.scene[details: view].text, !text.string.isEmpty,
            shown.screen.shown.isShown[view]
        else { return nil }
        if app.isPlaceholder(view)
            || app.facts.sampled.contains(app.scene.identifiers[view]) && shown.source(ofTextIn: view) == nil
        {
            return (view, .text(view: view, "1"), .placeholder(view))
        }
        let shortest = text.string.replacing(ShownText.standIn, with: "1").replacing(
            FormatString.number, with: "1")
        if shown.source(ofTextIn: view)?.hasArguments == true, shortest != text.string {
            return (view, .text(view: view, shortest), .placeholder(view))
        }
        if let line = app.code([.setsFont], on: view) {
            return (view, .scaleFont(view: view, 0.7), .code(.setsFont(view), at: line.place))
        }
        if text.runs.contains(where: { !app.measurer.hasFont($0.font) }) {
            return (view, .scaleFont(view: view, 0.85), .estimatedText(view))
        }
        let isEstimated = text.runs.contains { app.measurer.caveat(for: $0.text, in: $0.font) != nil }
        return isEstimated ? (view, .scaleFont(view: view, 0.9), .estimatedText(view)) : nil
    }
}
