import LayoutEngine
import LayoutModel

/// One state of a scene on one screen, whose facts the rules weigh together.
struct Case {
    enum Kind {
        /// The scene with the texts of the app's base language, beside its baseline.
        case drawn
        /// That layout by itself, with no baseline.
        case design
        /// That layout beside the one from before a change.
        case changed(EarlierLayout)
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
    /// Whether code built its scene, and no variation made it from the screen's own.
    var isBuilt = false

    var isDrawn: Bool { if case .drawn = kind { true } else { false } }

    /// Whether it is a translation or a stress case.
    var isVaried: Bool { occasion != .screen && occasion != .design }

    var occasion: Occasion {
        switch kind {
        case .drawn, .changed: .screen
        case .design: .design
        case .translation: .language
        case .stress(let variation): variation.occasion
        }
    }

    /// How it differs from the scene in the base language.
    var variation: Variation {
        switch kind {
        case .drawn, .design, .changed: Variation(.screen, [])
        case .translation(let translation): translation.variation
        case .stress(let variation): variation
        }
    }

    /// Where the app has the text that a view shows in this case, unless that is the file's own.
    func source(ofTextIn view: Int) -> ShownText? {
        if case .translation(let translation) = kind, let wording = translation.texts[view] {
            return wording.source
        }
        return screen.review.base.texts[view]?.source
    }

    /// The same case after some more changes, as a test of what a fault rests on.
    func trial(_ changes: [SceneEdit]) throws(LayoutError) -> Survey {
        guard !isBuilt else {
            return Survey(
                try Variation(occasion, changes).applied(to: layout.scene).solved(
                    on: layout.device, options: layout.options))
        }
        var varied = variation
        varied.changes += changes
        return Survey(try screen.solve(varied, in: layout.environment))
    }

    /// The faults of a trial, found as this case's own were.
    func facts(of trial: Survey) -> [Fact] {
        switch kind {
        case .drawn: Regressions(of: trial, against: screen.review.baseline).facts()
        case .design: screen.review.designFaults.facts(of: trial)
        case .changed(let earlier): earlier.facts(of: trial)
        case .translation, .stress: Regressions(of: trial, besides: screen.shown).facts()
        }
    }

    /// The faults that it has after some more changes.
    func faults(after changes: [SceneEdit]) throws(LayoutError) -> FaultIndex {
        FaultIndex(facts(of: try trial(changes)).map(\.key))
    }

    /// Whether trials can stand for it. Code may build other views for a translation or a text size.
    var allowsTrials: Bool {
        screen.checks.contains(.doubts)
            && (!isBuilt
                || layout.scene.identifiers == screen.drawn.scene.identifiers
                    && layout.scene.constraintRecords.count == screen.drawn.scene.constraintRecords.count)
    }
}
