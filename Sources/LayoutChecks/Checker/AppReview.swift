import LayoutEngine
import LayoutModel

/// What the cases of one scene need to know, worked out once for all screens.
struct AppReview: Sendable {
    private(set) var app: AppScene
    let options: VerificationOptions
    /// The texts that the app shows in its base language, in place of the file's.
    private(set) var base: Translation
    /// The design with those texts, on its baseline.
    let baseline: Survey
    private(set) var probes: [MovesWithCode.Probe]
    let assumption: SceneSource.Assumption?
    private let readsTextSize: Bool
    private(set) var designFaults = DesignFaults()
    /// The translations to check.
    private(set) var languages: [String] = []
    /// For each direction: its translations, and the widest of all their texts.
    private(set) var translations: [(each: [Translation], widest: Translation)] = []
    private(set) var stressCases: [Variation] = []

    init(
        _ app: AppScene, of source: SceneSource, baseline drawn: Survey, options: VerificationOptions,
        checks: Checks
    )
        throws(LayoutError)
    {
        (self.app, self.options, base, probes) = (
            app, options, app.baseTranslation, MovesWithCode.probes(of: app)
        )
        (assumption, readsTextSize) = (source.assumption, source.readsTextSize)
        baseline =
            base.texts.isEmpty
            ? drawn : Survey(try base.variation.applied(to: app.scene).solved(options: drawn.layout.options))
        if checks.contains(.design) { designFaults = try DesignFaults(of: baseline) }
        guard checks.contains(.variations) else { return }
        languages = app.facts.languages.filter { options.languages?.contains($0) ?? true }
        translations = translationsByDirection()
        stressCases = app.stressCases(under: options, readsTextSize: readsTextSize)
    }

    /// The same review for a scene with the same views, which was built for one screen.
    func adopting(_ scene: LayoutScene) -> AppReview {
        var review = self
        review.app = app.holding(scene)
        review.stressCases = review.app.stressCases(under: options, readsTextSize: readsTextSize)
        review.probes = MovesWithCode.probes(of: review.app)
        // An edit may have added or moved a view that has translations.
        if app.scene.isOriginalOfEdit {
            (review.base, review.translations) = (
                review.app.baseTranslation, review.translationsByDirection()
            )
        }
        return review
    }

    private func translationsByDirection() -> [(each: [Translation], widest: Translation)] {
        let all = app.translations(into: languages)
        return [all.filter { !$0.isRightToLeft }, all.filter(\.isRightToLeft)].filter { !$0.isEmpty }.map {
            ($0, Translation.widest(of: $0, atLeast: baseWidth))
        }
    }

    /// The width of a view's text in the base language, on one line.
    private func baseWidth(of view: Int) -> Double {
        app.width(of: baseline.scene[details: view].text?.string ?? "", in: view)
    }
}
