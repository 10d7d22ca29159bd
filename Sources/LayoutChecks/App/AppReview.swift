import LayoutEngine
import LayoutModel

/// What the checks that go beyond the file's own text need to know, worked out once for all screens.
struct AppReview: Sendable {
    let app: AppScene
    let options: VerificationOptions
    /// The texts that the app shows in its base language, in place of the file's.
    let base: Translation
    /// The design with those texts, on its baseline.
    let baseline: Survey
    let probes: [AppScene.Probe]
    private(set) var designFaults: Set<Finding.Identity> = []
    /// For each direction: its translations, and the widest of all their texts.
    private(set) var translations: [(each: [Translation], widest: Translation)] = []
    private(set) var stressCases: [Variation] = []

    init(_ app: AppScene, baseline drawn: Survey, options: VerificationOptions, checks: Checks)
        throws(LayoutError)
    {
        (self.app, self.options, base, probes) = (app, options, app.baseTranslation, app.probes)
        baseline =
            base.texts.isEmpty
            ? drawn : Survey(try base.variation.applied(to: app.scene).solved(options: drawn.layout.options))
        guard app.facts.shipping != .inNoTarget else { return }
        if checks.contains(.design) {
            designFaults = Set(DesignFaults(of: baseline, in: app).findings().map(\.identity))
        }
        guard checks.contains(.variations) else { return }
        let all = app.translations(
            into: app.facts.languages.filter { options.languages?.contains($0) ?? true })
        for group in [all.filter { !$0.isRightToLeft }, all.filter(\.isRightToLeft)] where !group.isEmpty {
            translations.append((group, Translation.widest(of: group, atLeast: baseWidth)))
        }
        if options.isStressed { stressCases = app.stressCases(beyond: options.layout.textSize) }
    }

    /// The width of a view's text in the base language, on one line.
    func baseWidth(of view: Int) -> Double {
        app.width(of: baseline.scene[details: view].text?.string ?? "", in: view)
    }
}
