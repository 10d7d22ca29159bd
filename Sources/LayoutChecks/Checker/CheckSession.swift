import LayoutEngine
import LayoutModel
import LayoutScaling

/// Scales, solves and checks one scene again and again on one thread, and reuses the engine's work.
package final class CheckSession {
    package let checker: SceneChecker
    /// The design has an engine to itself, since a scaled or zoomed scene would discard its lowering.
    private var engines: (design: LayoutSession?, scaled: LayoutSession?)
    /// What those are made for.
    private var settings: LayoutEnvironment
    private var options: LayoutOptions
    private let variations = VariationEngines()
    /// For a source that builds other views than its design has: the session of the design padded to match.
    private var padded: CheckSession?

    private lazy var stateSessions = checker.states.map(CheckSession.init)

    package init(_ checker: SceneChecker) {
        self.checker = checker
        options = checker.options.layout
        settings = checker.environment(on: checker.scene.baseline)
    }

    /// Checks the scene on a screen, in the settings of the checker's options.
    package func check(on device: Device, under policy: ScalingPolicy) throws(LayoutError) -> ScreenCheck {
        try check(in: checker.environment(on: device), under: policy, for: checker.checks)
    }

    /// Checks the scene for some of the kinds that the checker was made for.
    package func check(in environment: LayoutEnvironment, under policy: ScalingPolicy, for checks: Checks)
        throws(LayoutError) -> ScreenCheck
    {
        try check(in: environment, under: policy, for: checks, since: nil)
    }

    /// The same, and for what a change did to the layout that the screen had before.
    func check(
        in environment: LayoutEnvironment, under policy: ScalingPolicy, for checks: Checks,
        since earlier: EarlierLayout?
    ) throws(LayoutError) -> ScreenCheck {
        guard var scene = try checker.source.build?(environment, policy)?.scene else {
            let scaled = try checker.scene.scaled(by: policy, for: environment.device)
            return try check(
                solve(scaled, in: environment), under: policy, for: checks, isBuilt: false, since: earlier)
        }
        var session = self
        if let (design, built) = SceneAlignment(checker.scene, scene).paddedScenes() {
            (session, scene) = (try self.session(for: design), built)
        }
        let layout = try scene.solved(
            on: environment.device, options: checker.options.layout.adopting(environment))
        return try session.check(layout, under: policy, for: checks, isBuilt: true, since: earlier)
    }

    /// The same, with nothing reused from another layout, and the seconds from the scene to its frames.
    ///
    /// A quick layout is timed up to five times and the fastest counts, since a process's first layout mostly
    /// measures paging its code in.
    package func timedCheck(on device: Device, under policy: ScalingPolicy) throws(LayoutError) -> (
        check: ScreenCheck, seconds: Double
    ) {
        var (clock, fastest, runs) = (Stopwatch(), Double.infinity, 0)
        while true {
            _ = try checker.scene.scaled(by: policy, for: device).solved(
                on: device, options: checker.options.layout)
            (fastest, runs) = (min(fastest, clock.lap()), runs + 1)
            if runs == 5 || clock.total > 0.01 {
                return (try check(on: device, under: policy), fastest)
            }
        }
    }

    private func session(for design: LayoutScene) throws(LayoutError) -> CheckSession {
        if let padded, padded.checker.scene.identifiers == design.identifiers,
            padded.checker.scene.records.map(\.parent) == design.records.map(\.parent)
        {
            return padded
        }
        var source = checker.source
        source.design = design
        let session = CheckSession(try SceneChecker(source, options: checker.options, checks: checker.checks))
        padded = session
        return session
    }

    private func check(
        _ layout: SolvedLayout, under policy: ScalingPolicy, for checks: Checks, isBuilt: Bool,
        since earlier: EarlierLayout?
    )
        throws(LayoutError) -> ScreenCheck
    {
        let others = OtherStates(stateSessions, in: layout.environment, under: policy, for: checks)
        return try checker.check(
            layout, under: policy, for: checks, engines: isBuilt ? nil : variations, states: others,
            since: earlier
        ) {
            factor, policy throws(LayoutError) in
            let (design, screen) = checker.scene.zoomedDesign(by: factor, under: policy, for: layout.device)
            return try solve(design, in: layout.environment.on(screen))
        }
    }

    private func solve(_ scene: LayoutScene, in environment: LayoutEnvironment) throws(LayoutError)
        -> SolvedLayout
    {
        if environment != settings.on(environment.device) {
            (engines, settings, options) = (
                (nil, nil), environment, checker.options.layout.adopting(environment)
            )
        }
        let kept = scene.isScaled ? engines.scaled : engines.design
        let engine = kept ?? LayoutSession(scene, options: options)
        if scene.isScaled {
            (engine.scene, engines.scaled) = (scene, engine)
        } else {
            engines.design = engine
        }
        return try engine.solve(on: environment.device)
    }
}
