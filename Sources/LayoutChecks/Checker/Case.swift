import LayoutEngine
import LayoutModel

/// One state of a scene on one screen, whose facts the rules weigh together.
struct Case {
    enum Kind {
        /// The scene as it was drawn or built, beside its baseline.
        case drawn
        /// The same, with the texts that the app shows in its base language.
        case appText
        /// That layout by itself, with no baseline.
        case design
        /// Another language, beside the base one.
        case translation(Translation)
        /// A stress case, beside the base language.
        case stress(Variation)
    }

    let kind: Kind
    let layout: SolvedLayout
    /// The scene whose views the facts number, with its file's own texts.
    let app: AppScene
    let screen: ScreenReview

    var isDrawn: Bool { if case .drawn = kind { true } else { false } }

    /// Whether it is a translation or a stress case.
    var isVaried: Bool { occasion != .screen && occasion != .design }

    /// Whether its facts come from no other screen than its own.
    var isVariation: Bool { occasion != .screen }

    var occasion: Occasion {
        switch kind {
        case .drawn, .appText: .screen
        case .design: .design
        case .translation: .language
        case .stress(let variation): variation.occasion
        }
    }

    /// How it differs from the scene in the base language.
    var variation: Variation {
        switch kind {
        case .drawn, .appText, .design: Variation(.screen, [])
        case .translation(let translation): translation.variation
        case .stress(let variation): variation
        }
    }
}
