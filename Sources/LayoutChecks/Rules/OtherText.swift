import LayoutModel

/// Doubts an error that the file's placeholder has, and the text that the app puts there does not.
///
/// "Lorem ipsum dolor sit amet" may be cut in a label to which code gives "Done".
enum OtherText: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) throws(LayoutError) {
        let (screen, app) = (shown.screen, shown.app)
        guard shown.isDrawn, !screen.review.base.texts.isEmpty else { return }
        try shown.doubt(&facts) { fact in
            guard fact.kind.isAboutRoom, screen.shownFact(like: fact)?.severity != .error,
                let (view, text) = screen.review.base.culprit(among: fact.views)
            else { return nil }
            return .code(
                .replacesText(view),
                at: app.code([.setsLocalizedText, .setsLiteralText], on: view)?.place ?? text.place)
        }
    }
}
