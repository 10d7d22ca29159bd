import LayoutEngine
import LayoutModel
import LayoutScaling

/// The scene in one environment, for those that compare or sweep its layouts.
extension SceneChecker {
    /// The translations that the options ask for.
    package var languages: [String] {
        source.facts.languages.filter { options.languages?.contains($0) ?? true }
    }

    /// The design, with what its app says about it.
    package var app: AppScene { AppScene(scene, facts: source.facts, measurer: options.layout.measurer) }

    /// The scene as users see it in an environment: with the app's texts in its language, and scaled.
    package func shownScene(in environment: LayoutEnvironment, under policy: ScalingPolicy)
        throws(LayoutError)
        -> LayoutScene
    {
        let built = try source.build?(
            source.translating == .byFacts ? environment.untranslated : environment, policy)
        let own = if let built { built.scene } else { try scene.scaled(by: policy, for: environment.device) }
        let facts = hasTextsByScreen ? source.facts.shown(on: environment.device) : source.facts
        return AppScene(own.unscaled, facts: facts, measurer: options.layout.measurer).translated(
            own, into: environment.language)
    }

    /// That scene, solved.
    package func layout(in environment: LayoutEnvironment, under policy: ScalingPolicy) throws(LayoutError)
        -> SolvedLayout
    {
        try shownScene(in: environment, under: policy).solved(
            on: environment.device, options: options.layout.adopting(environment))
    }

    /// That layout, with the findings of the assertions alone.
    package func checkAssertions(in environment: LayoutEnvironment, under policy: ScalingPolicy)
        throws(LayoutError) -> ScreenCheck
    {
        let layout = try layout(in: environment, under: policy)
        return ScreenCheck(
            layout: layout, drift: 0, findings: try layout.findings(against: options.assertions))
    }

    /// The scenes whose frames decide its findings in an environment, each with its own: the one shown, and the variations of that.
    package func decidingScenes(in environment: LayoutEnvironment, under policy: ScalingPolicy)
        throws(LayoutError)
        -> [(scene: LayoutScene, environment: LayoutEnvironment)]
    {
        let shown = try shownScene(in: environment, under: policy)
        var scenes = [(scene: shown, environment: environment)]
        guard checks.contains(.variations), let review else { return scenes }
        for language in review.translations.flatMap(\.each).map({ $0.languages[0] }) {
            let translated = environment.translated(into: language)
            scenes.append((try shownScene(in: translated, under: policy), translated))
        }
        return scenes
            + review.adopting(shown).stressCases.map { variation in
                var settings = environment
                settings.textSize = variation.textSize ?? settings.textSize
                return (variation.applied(to: shown), settings)
            }
    }
}
