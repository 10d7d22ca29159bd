import LayoutEngine
import LayoutModel
import LayoutScaling

/// The one checker: a source, an environment, a policy and the checks wanted give findings.
///
/// It holds what all of a scene's layouts share, and may be used from any thread. Each thread checks through
/// a `CheckSession` of its own.
package struct SceneChecker: Sendable {
    package let source: SceneSource
    package let options: VerificationOptions
    package let checks: Checks
    private let survey: Survey?
    private(set) var review: AppReview?
    let hasTextsByScreen: Bool
    /// The checkers of the other states of its code.
    private(set) var states: [SceneChecker] = []

    /// The scene as designed.
    package var scene: LayoutScene { source.design }

    /// The design on its own device, if any check compares with it.
    package var baseline: SolvedLayout? { survey?.layout }

    package init(_ source: SceneSource, options: VerificationOptions, checks: Checks = .all)
        throws(LayoutError)
    {
        try options.validate()
        var options = options
        options.languages = options.languages?.map(Language.normalized)
        let designs = [source.design] + source.otherStates.sources.map(\.design)
        options.assertions = try (source.design.assertions + options.assertions).map {
            assertion throws(LayoutError) in
            try assertion.bound(to: designs, outlets: source.facts.outlets)
        }.uniqued()
        (self.source, self.options, self.checks) = (source, options, checks)
        hasTextsByScreen = source.facts.hasTextsByScreen
        let design = source.design
        survey =
            checks.contains(.regressions)
            ? Survey(try design.solved(options: options.layout.adopting(design.asDesigned))) : nil
        review = try makeReview(on: design.baseline)
        guard checks.contains(.doubts) else { return }
        var plain = options
        (plain.otherTextSizes, plain.audits, plain.filter) = ([], [], nil)
        for state in source.otherStates.sources {
            states.append(
                try SceneChecker(
                    state, options: plain, checks: checks.intersection(.faults).subtracting(.ambiguity)))
        }
    }

    private func makeReview(on device: Device) throws(LayoutError) -> AppReview? {
        guard let survey else { return nil }
        let app = AppScene(scene, facts: source.facts.shown(on: device), measurer: options.layout.measurer)
        return try AppReview(app, of: source, baseline: survey, options: options, checks: checks)
    }

    /// Checks each screen in turn, on the calling thread.
    package func verify(_ policy: ScalingPolicy, on devices: [Device]) throws(LayoutError) -> Verification {
        try devices.requireScreens()
        let session = CheckSession(self)
        return Verification(
            try devices.map { device throws(LayoutError) in try session.check(on: device, under: policy) })
    }

    /// The direction, text size and language of the options, on a screen, or a translation of that.
    package func environment(on device: Device, in language: String? = nil) -> LayoutEnvironment {
        let own = options.layout.environment(on: device)
        return language.map(own.translated) ?? own
    }

    /// The findings of a layout that has this scene's views. `zoomed` solves the design zoomed by a factor under a policy.
    ///
    /// `engines` is nil for a layout whose scene was built for its screen. Audits, the limit on deviation and snapshots are the user's own demands, so no rule weighs those.
    func check(
        _ layout: SolvedLayout, under policy: ScalingPolicy, for checks: Checks, engines: VariationEngines?,
        states: OtherStates, since earlier: EarlierLayout?,
        zoomed: (Double, ScalingPolicy) throws(LayoutError) -> SolvedLayout
    ) throws(LayoutError) -> ScreenCheck {
        let factor = layout.scene.factor
        var (design, drift): (SolvedLayout?, Drift?)
        if checks.contains(.drift), factor != 1, !policy.isNone {
            if scene.isOriginalOfEdit, scene.isPadded || layout.scene.isPadded {
                // Drift compares rows, and a scene of another shape has those only in common with itself.
                let (own, screen) = layout.scene.zoomedDesign(by: factor, under: policy, for: layout.device)
                drift = Drift(actual: layout, design: try own.solved(on: screen, options: layout.options))
            } else {
                design = try zoomed(factor, policy)
                drift = design.map { Drift(actual: layout, design: $0) }
            }
        }
        let drifting = drift?.views(beyond: options.tolerance) ?? []
        let drifts = drifting.map { Fact(.drift($0), [$0.view], in: layout.scene, amount: $0.distance) }
        var check = ScreenCheck(layout: layout, drift: drift?.largest ?? 0)
        if checks.contains(.regressions), let survey,
            let review = hasTextsByScreen ? try makeReview(on: layout.device) : review
        {
            let screen = ScreenReview(
                review, of: Survey(layout), for: checks, engines: engines,
                source: source, policy: policy, states: states)
            try screen.run(adding: drifts, since: earlier)
            check.findings = screen.findings + options.audits.flatMap { $0.run(layout, survey.layout) }
            check.cases = screen.cases
            if source.otherStates.screens.contains(layout.device), screen.unseen == nil {
                try states.addFindings(to: &check)
            }
        } else {
            check.findings = layout.unreviewed(try layout.facts(checks) + drifts)
        }
        if checks.contains(.likeness), let baseline {
            let ratio = layout.device.shortSide / scene.scalingBaseline(for: layout.device).shortSide
            if factor != ratio || !policy.zoomsPlainly { design = nil }
            if design == nil, ratio != 1 || source.build != nil || layout.scene.isScaled {
                let isBaseline = ratio == 1 && layout.environment == baseline.environment
                design = isBaseline ? baseline : try zoomed(ratio, .uniform())
            }
            check.likeness = Likeness(of: layout, zoomed: design, baseline: baseline)
            check.findings += check.likeness?.findings(in: layout, beyond: options.maxDeviation) ?? []
        }
        if checks.contains(.notes) { check.findings += layout.noteFindings() }
        if checks.contains(.snapshot) { check.findings += try snapshotFindings(of: layout, under: policy) }
        if let focus = source.focus { check.findings.removeAll { focus.isDisjoint(with: $0.views) } }
        if source.revealsViews { check.findings.removeAll { $0.kind != .truncated } }
        let kept = options.filter?(check.findings) ?? check.findings
        if kept.count < check.findings.count {
            let heeded = Set(kept)
            check.suppressed = Folding.languages(of: check.findings.filter { !heeded.contains($0) })
        }
        check.findings = Folding.languages(of: kept)
        return check
    }

    /// Compares each language that was named with its own recorded frames, or else the file's own texts.
    private func snapshotFindings(of layout: SolvedLayout, under policy: ScalingPolicy) throws(LayoutError)
        -> [Finding]
    {
        guard let (snapshot, languages) = options.recording else { return [] }
        if options.comparesOnlyRecorded, snapshot.lacks(layout.device) { return [] }
        var findings: [Finding] = []
        for language in languages {
            guard language != Language.base else {
                findings += snapshot.findings(comparing: layout)
                continue
            }
            let settings = layout.options.adopting(layout.environment.translated(into: language))
            let app = AppScene(
                scene, facts: source.facts.shown(on: scene.baseline), measurer: settings.measurer)
            let built = try source.build?(layout.environment.translated(into: language), policy)?.scene
            let shown =
                if let built { built } else {
                    try app.translated(into: language).scaled(by: policy, for: layout.device)
                }
            let translated = try shown.solved(on: layout.device, options: settings)
            findings += snapshot.findings(comparing: translated).map { $0.inLanguage(language) }
        }
        return findings
    }
}

extension [Device] {
    /// With no screen, everything would pass.
    package func requireScreens() throws(LayoutError) {
        if isEmpty { throw LayoutError(.usage, "There is no screen to check. Give at least one device.") }
    }
}
