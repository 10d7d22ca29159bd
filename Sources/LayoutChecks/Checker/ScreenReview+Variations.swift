import LayoutEngine
import LayoutModel

/// Translations and stress cases. Each is compared with the base language on the same screen.
extension ScreenReview {
    func addTranslations() throws(LayoutError) {
        if source.translating == .byBuilder {
            for language in review.languages { try addBuilt(in: language) }
            return
        }
        for (each, widest) in review.translations {
            var settings = environment
            settings.isRightToLeft = settings.isRightToLeft || widest.isRightToLeft
            // Where the widest text of every view fits at once, so does each language. An assertion may fail on a short one.
            if each.count > 1, review.options.assertions.isEmpty, review.options.shownCases.isEmpty {
                let (facts, shown) = try measure(.translation(widest), widest.variation, in: settings)
                if try shown.weighing(facts, by: Rules.sifting).isEmpty { continue }
            }
            for translation in each {
                let (facts, shown) = try measure(
                    .translation(translation), translation.variation, in: settings)
                // Code that measures its texts may make room for them, so it has the last word on a fault.
                if source.translating == .byFactsAndBuilder {
                    let mayFail =
                        try !shown.weighing(facts, by: Rules.sifting).isEmpty
                        || !review.options.assertions.isEmpty
                    if mayFail, try addBuilt(in: translation.languages[0], like: translation) { continue }
                }
                try add(facts, of: shown)
            }
        }
    }

    /// Has the code build the scene in a language. Returns false if that changes nothing but the texts.
    @discardableResult
    private func addBuilt(in language: String, like known: Translation? = nil) throws(LayoutError) -> Bool {
        let settings = environment.translated(into: language)
        guard let build = try source.build?(settings, policy) else { return false }
        let (facts, shown) = try measure(build.scene, in: settings) { app in
            var translation =
                known == nil
                ? app.translation(into: language, lookingUp: build.texts)
                : app.translations(into: [language]).first
            translation?.languages = known?.languages ?? [language]
            return .translation(
                translation
                    ?? Translation(languages: [language], isRightToLeft: settings.isRightToLeft, texts: [:]))
        }
        try add(facts, of: shown)
        return true
    }

    func addStressCases() throws(LayoutError) {
        let cellSizes =
            review.options.isStressed
            ? review.app.cellSizes(
                of: drawn.scene, fitting: shown.frames[0].height, pixel: 1 / environment.device.scale) : []
        for variation in review.stressCases + cellSizes {
            var settings = environment
            settings.textSize = variation.textSize ?? settings.textSize
            let (facts, shown) =
                if settings != environment, let build = try source.build?(settings, policy) {
                    try measure(build.scene, in: settings) { _ in
                        .stress(variation)
                    }
                } else {
                    try measure(.stress(variation), variation, in: settings)
                }
            try add(facts, of: shown)
        }
    }

    private func measure(_ kind: Case.Kind, _ variation: Variation, in settings: LayoutEnvironment)
        throws(LayoutError) -> ([Fact], Case)
    {
        let layout = try solve(variation, in: settings)
        return (
            try facts(of: layout, besides: shown),
            Case(kind: kind, layout: layout, app: review.app, screen: self)
        )
    }

    /// Code may have added or left out views, which the screen's own layout must then be matched with.
    private func measure(_ built: LayoutScene, in settings: LayoutEnvironment, kind: (AppScene) -> Case.Kind)
        throws(LayoutError) -> ([Fact], Case)
    {
        let padded = SceneAlignment(shown.scene, built).paddedScenes()
        let own =
            if let padded {
                Survey(try padded.first.solved(on: settings.device, options: shown.layout.options))
            } else { shown }
        let layout = try (padded?.second ?? built).solved(
            on: settings.device, options: shown.layout.options.adopting(settings))
        let app = review.app.holding(layout.scene)
        return (
            try facts(of: layout, besides: own),
            Case(kind: kind(app), layout: layout, app: app, screen: self, isBuilt: true)
        )
    }

    /// The conflicts of a layout, and its faults that another on this screen lacks, the most telling first.
    private func facts(of layout: SolvedLayout, besides other: Survey) throws(LayoutError) -> [Fact] {
        let found = Regressions(of: Survey(layout), besides: other).facts()
        return try layout.facts(against: review.options.assertions) + layout.conflictFacts()
            + found.filter { $0.kind == .overlap }
            + found.filter { $0.kind != .overlap }
    }
}
