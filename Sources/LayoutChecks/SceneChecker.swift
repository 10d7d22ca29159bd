import LayoutEngine
import LayoutModel
import LayoutScaling

/// The one checker: a scene, an environment, a policy and the kinds wanted give findings.
///
/// It holds what all of a scene's layouts share, and may be used from any thread. Each thread checks through
/// a `CheckSession` of its own.
package struct SceneChecker: Sendable {
    /// The scene as designed.
    package let scene: LayoutScene
    package let options: VerificationOptions
    package let checks: Checks
    private let survey: Survey?
    private var review: AppReview?

    /// The design on its own device, if any check compares with it.
    package var baseline: SolvedLayout? { survey?.layout }

    package init(
        _ scene: LayoutScene, options: VerificationOptions, checks: Checks = .all,
        facts: LayoutFacts = LayoutFacts()
    )
        throws(LayoutError)
    {
        self.scene = scene.unscaled
        self.options = options
        self.checks = checks
        survey =
            checks.contains(.regressions)
            ? Survey(try self.scene.solved(options: options.layout.adopting(scene.asDesigned))) : nil
        guard let survey else { return }
        let app = AppScene(self.scene, facts: facts, measurer: options.layout.measurer)
        review = try AppReview(app, baseline: survey, options: options, checks: checks)
    }

    /// The direction, text size and language of the options, on a screen.
    package func environment(on device: Device) -> LayoutEnvironment {
        options.layout.environment(on: device)
    }

    /// The scenes whose frames decide what a screen shows without variations: the one given, and the same with the
    /// texts of the app's base language.
    package func shownScenes(for scaled: LayoutScene) -> [LayoutScene] {
        guard let base = review?.base, !base.texts.isEmpty else { return [scaled] }
        return [scaled, base.variation.applied(to: scaled)]
    }

    /// The findings of a layout of this scene, or of one made from it. `zoomed` solves the design zoomed by a factor under a policy.
    func check(
        _ layout: SolvedLayout, isDesign: Bool, under policy: ScalingPolicy?, for checks: Checks,
        engines: VariationEngines,
        zoomed: (Double, ScalingPolicy) throws(LayoutError) -> SolvedLayout
    ) throws(LayoutError) -> ScreenCheck {
        var findings = try layout.faults(checks)
        let factor = layout.scene.factor
        var design: SolvedLayout?
        if checks.contains(.drift), factor != 1, let policy { design = try zoomed(factor, policy) }
        var drift = design.map { Drift(actual: layout, design: $0) }
        findings += drift?.views(beyond: options.tolerance).map(layout.finding) ?? []
        var cases: [ScreenCheck.Case] = []
        if checks.contains(.regressions), let survey, let review {
            let now = Survey(layout)
            findings += Regressions(of: now, against: survey).findings()
            (findings, cases) = try ScreenReview(review, of: now, findings: findings, engines: engines)
                .result(of: checks)
            findings += options.audits.flatMap { $0.run(layout, survey.layout) }
        }
        var likeness: Likeness?
        if checks.contains(.likeness), let baseline {
            let ratio = layout.device.shortSide / scene.scalingBaseline(for: layout.device).shortSide
            if factor != ratio || policy?.zoomsPlainly != true { design = nil }
            if design == nil, ratio != 1 || !isDesign { design = try zoomed(ratio, .uniform()) }
            likeness = Likeness(of: layout, zoomed: design, baseline: baseline)
            findings += likeness?.findings(in: layout, beyond: options.maxDeviation) ?? []
        }
        if checks.contains(.notes) { findings += layout.noteFindings() }
        return ScreenCheck(
            layout: layout, drift: drift?.largest ?? 0, findings: findings, likeness: likeness, cases: cases)
    }
}
