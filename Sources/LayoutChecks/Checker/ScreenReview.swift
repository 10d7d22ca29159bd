import LayoutEngine
import LayoutModel
import LayoutScaling

/// Goes through the cases of one scene on one screen: it measures each, has the rules weigh it, and keeps the findings.
final class ScreenReview {
    /// What builds the scene again for other settings on this screen, and the policy to give it.
    typealias Rebuild = (build: SceneSource.Builder, policy: ScalingPolicy)

    let review: AppReview
    let checks: Checks
    /// The layout with the file's own texts.
    let drawn: Survey
    /// Why no user sees this screen.
    let unseen: Doubt?
    /// The layout with the texts of the base language.
    private(set) var shown: Survey
    /// The conflicts and regressions of that one, each with its `Harm`.
    private(set) var shownFacts: [Fact] = []
    private(set) var findings: [Finding] = []
    /// The other layouts in which some of the findings show.
    private(set) var cases: [ScreenCheck.Case] = []

    private let engines: VariationEngines
    let rebuild: Rebuild?
    /// The layouts of the first probes.
    private var probed: [Survey] = []
    /// The faults of the first `indexedCount` findings, but for those of translations.
    private var reported = FaultIndex()
    private var indexedCount = 0

    var environment: LayoutEnvironment { drawn.layout.environment }

    init(
        _ review: AppReview, of drawn: Survey, for checks: Checks, engines: VariationEngines,
        rebuild: Rebuild?
    ) {
        self.review = rebuild == nil ? review : review.adopting(drawn.scene)
        (self.checks, self.drawn, shown) = (checks, drawn, drawn)
        (self.engines, self.rebuild) = (engines, rebuild)
        unseen = UnseenScreen.doubt(about: drawn.layout.device, in: review.app.facts)
    }

    /// Weighs the facts of the layout as drawn, and then those of each other case.
    func run(from facts: [Fact]) throws(LayoutError) {
        let looksFurther = unseen == nil && !checks.isDisjoint(with: [.design, .variations])
        let hasOwnTexts = !review.base.texts.isEmpty
        shownFacts = harms(of: facts)
        if hasOwnTexts,
            looksFurther || (checks.contains(.doubts) && shownFacts.contains { $0.severity == .error })
        {
            shown = Survey(try solve(Variation(.screen, []), in: environment))
            shownFacts = harms(
                of: shown.layout.conflictFacts() + Regressions(of: shown, against: review.baseline).facts())
        }
        try add(facts, of: Case(kind: .drawn, layout: drawn.layout, app: review.app, screen: self))
        guard looksFurther else { return }
        if hasOwnTexts, checks.contains(.variations) {
            try add(shownFacts, of: Case(kind: .appText, layout: shown.layout, app: review.app, screen: self))
        }
        if checks.contains(.design), !review.designFaults.isEmpty {
            try add(
                Regressions(allOf: shown).facts(),
                of: Case(kind: .design, layout: shown.layout, app: review.app, screen: self))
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
        guard rebuild == nil, !drawn.scene.isScaled else {
            return try whole.applied(to: drawn.scene).solved(on: environment.device, options: options)
        }
        return try engines.solve(whole, of: drawn.scene, on: environment.device, options: options)
    }

    /// Probes are asked for in order.
    func survey(ofProbe index: Int) throws(LayoutError) -> Survey {
        if index == probed.count {
            probed.append(Survey(try solve(review.probes[index].variation, in: environment)))
        }
        return probed[index]
    }

    /// The same fault with the texts of the base language, if it has it.
    func shownFact(like fact: Fact) -> Fact? {
        review.base.texts.isEmpty ? fact : shownFacts.first { $0.key.isSameFault(as: fact.key) }
    }

    /// Whether an earlier case had this fault. One translation never excuses another.
    func hasReported(_ key: FaultKey) -> Bool {
        for index in indexedCount..<findings.count where findings[index].when != .language {
            var known = findings[index].key
            known.when = .screen
            reported.add(known, as: index)
        }
        indexedCount = findings.count
        return reported.contains(key)
    }

    private func harms(of facts: [Fact]) -> [Fact] {
        facts.map { Harm.weighing($0, in: drawn.scene, isVariation: false) }
    }

    /// Weighs the facts of a case, and words those that are left.
    func add(_ facts: [Fact], of shown: Case) throws(LayoutError) {
        let facts = try shown.weighing(facts)
        guard !facts.isEmpty else { return }
        func add(in language: String? = nil, titled title: String?) {
            for fact in facts {
                findings.append(shown.finding(for: fact, in: language))
                if title != nil { findings[findings.count - 1].caseIndex = cases.count }
            }
            if let title { cases.append(ScreenCheck.Case(title: title, layout: shown.layout)) }
        }
        switch shown.kind {
        case .drawn: add(titled: nil)
        case .appText, .design: add(titled: review.base.texts.isEmpty ? nil : "With the app's text")
        case .translation(let translation):
            for language in translation.languages { add(in: language, titled: "In \(language)") }
        case .stress(let variation): add(titled: variation.title)
        }
    }
}
