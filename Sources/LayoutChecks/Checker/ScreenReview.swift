import LayoutEngine
import LayoutModel
import LayoutScaling

/// Goes through the cases of one scene on one screen: it measures each, has the rules weigh it, and keeps the findings.
final class ScreenReview {

    let review: AppReview
    let checks: Checks
    /// The layout with the file's own texts.
    let drawn: Survey
    /// Why users may never see this screen.
    let unseen: Doubt?
    /// The layout with the texts of the base language.
    private(set) var shown: Survey
    /// The conflicts of that one.
    private(set) var conflicts: [FaultKey] = []
    private(set) var findings: [Finding] = []
    /// The other layouts in which some of the findings show.
    private(set) var cases: [ScreenCheck.Case] = []

    /// Nil if the scene was built for this screen.
    private let engines: VariationEngines?
    let source: SceneSource
    let policy: ScalingPolicy
    let states: OtherStates
    /// For each fault that `MovesWithCode` has tried on this screen, what it found.
    var probed: [FaultKey: Doubt?] = [:]
    /// The faults that have been weighed, but for those of translations, and the severity that each was given.
    private var reported: [Severity: FaultIndex] = [:]

    var environment: LayoutEnvironment { drawn.layout.environment }

    init(
        _ review: AppReview, of drawn: Survey, for checks: Checks, engines: VariationEngines?,
        source: SceneSource, policy: ScalingPolicy, states: OtherStates
    ) {
        self.review = engines != nil ? review : review.adopting(drawn.scene)
        (self.checks, self.drawn, shown) = (checks, drawn, drawn)
        (self.engines, self.source, self.policy, self.states) = (engines, source, policy, states)
        unseen = UnseenScreen.doubt(about: drawn.layout.device, in: review.app)
    }

    /// Weighs the facts of the layout with the app's own texts, and then those of each other case.
    ///
    /// - Parameter drifts: Facts of the layout with the file's texts, as the zoomed design has those.
    func run(adding drifts: [Fact], since earlier: EarlierLayout?) throws(LayoutError) {
        if !review.base.texts.isEmpty { shown = Survey(try solve(Variation(.screen, []), in: environment)) }
        let facts =
            try shown.layout.facts(against: review.options.assertions) + shown.layout.facts(checks)
            + Regressions(of: shown, against: review.baseline).facts()
        conflicts = facts.filter { $0.kind == .conflict }.map(\.key)
        try add(facts, of: Case(kind: .drawn, layout: shown.layout, app: review.app, screen: self))
        try add(
            drifts, of: Case(kind: .drawn, layout: drawn.layout, app: review.app, screen: self),
            isTitled: false)
        guard unseen == nil else { return }
        if checks.contains(.design) {
            let design = Case(kind: .design, layout: shown.layout, app: review.app, screen: self)
            try add(review.designFaults.facts(of: shown) + design.lostDescenders(), of: design)
        }
        if let earlier {
            let changed = Case(kind: .changed(earlier), layout: shown.layout, app: review.app, screen: self)
            try add(earlier.facts(of: shown), of: changed)
        }
        guard checks.contains(.variations) else { return }
        try addTranslations()
        try addStressCases()
    }

    /// A variation of the scene with the texts of the base language.
    func solve(_ variation: Variation, in environment: LayoutEnvironment) throws(LayoutError) -> SolvedLayout
    {
        var whole = variation
        whole.changes = review.base.variation.changes + variation.changes
        let options = drawn.layout.options.adopting(environment)
        // Only a scene that is the same on every screen can keep its lowering for the next.
        guard let engines, !drawn.scene.isScaled else {
            return try whole.applied(to: drawn.scene).solved(on: environment.device, options: options)
        }
        return try engines.solve(whole, of: drawn.scene, on: environment.device, options: options)
    }

    /// Whether an earlier case had this fault, with at least some severity. One translation never excuses another.
    func hasReported(_ key: FaultKey, as least: Severity = .warning) -> Bool {
        reported.contains { $0.key >= least && $0.value.contains(key) }
    }

    /// Weighs the facts of a case, and words those that are left.
    func add(_ facts: [Fact], of shown: Case, isTitled: Bool = true) throws(LayoutError) {
        let weighed = try shown.weighing(facts)
        let titles = isTitled ? titles(of: shown) : [(nil, nil)]
        guard !weighed.isEmpty else {
            for case (_, let title?) in titles
            where review.options.shownCases.contains(title) && !cases.contains(where: { $0.title == title }) {
                cases.append(ScreenCheck.Case(title: title, isBase: !shown.isVaried, layout: shown.layout))
            }
            return
        }
        if shown.occasion != .language {
            for fact in weighed { reported[fact.severity, default: FaultIndex()].add(fact.key, as: 0) }
        }
        if !shown.isDrawn, !shown.isVaried {
            let graver = FaultIndex(weighed.map(\.key))
            findings.removeAll { graver.contains($0.key) }
        }
        let facts = OneCause.joining(weighed, in: shown)
        for (language, title) in titles {
            // The design's faults go in the picture that has the screen's own, as the layout is the same.
            let index = (shown.isVaried ? nil : cases.firstIndex(where: \.isBase)) ?? cases.count
            for fact in facts {
                findings.append(shown.finding(for: fact, in: language))
                if title != nil { findings[findings.count - 1].caseIndex = index }
            }
            if let title, index == cases.count {
                cases.append(ScreenCheck.Case(title: title, isBase: !shown.isVaried, layout: shown.layout))
            }
        }
    }

    /// What the page calls a case, in each language that has it. The screen's own layout has no title.
    private func titles(of shown: Case) -> [(language: String?, title: String?)] {
        switch shown.kind {
        case .drawn, .design, .changed: [(nil, review.base.texts.isEmpty ? nil : "With the app's text")]
        case .translation(let translation): translation.languages.map { ($0, "In \($0)") }
        case .stress(let variation): [(nil, variation.title)]
        }
    }
}
