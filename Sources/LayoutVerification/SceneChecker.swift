import LayoutEngine
import LayoutModel
import LayoutScaling

/// A scene with its baseline solved, ready to be checked on any number of screens from any thread.
package struct SceneChecker: Sendable {
    package let scene: LayoutScene
    private let options: VerificationOptions
    private let survey: Survey

    /// The design, laid out on its own device.
    package var baseline: SolvedLayout { survey.layout }

    package init(_ scene: LayoutScene, options: VerificationOptions) throws(LayoutError) {
        self.scene = scene.unscaled
        self.options = options
        let designed = LayoutOptions(measurer: options.layout.measurer, solver: options.layout.solver)
        survey = Survey(try self.scene.solved(options: designed))
    }

    /// A session for one thread's checks of this scene.
    package func makeSession() -> LayoutSession { LayoutSession(scene, options: options.layout) }

    /// Every kind of finding but `snapshot`, for a layout of this scene. `session` solves the zoomed design.
    package func check(_ layout: SolvedLayout, under policy: ScalingPolicy, in session: LayoutSession)
        throws(LayoutError) -> ScreenCheck
    {
        guard layout.scene.factor != 1 else { return try check(layout, against: nil) }
        let (design, screen) = layout.scene.zoomedDesign(under: policy, for: layout.device)
        session.scene = design
        return try check(layout, against: session.solve(on: screen))
    }

    /// The same for a scene with the same views, which code built for that screen and may have scaled itself.
    func check(run: LayoutScene, on device: Device, matching policy: ScalingPolicy?) throws(LayoutError)
        -> ScreenCheck
    {
        var run = run
        var zoomed: SolvedLayout?
        if let policy {
            let scaled = try scene.scaled(by: policy, for: device)
            let (design, screen) = scaled.zoomedDesign(under: policy, for: device)
            zoomed = try design.solved(on: screen, options: options.layout)
            run.factor = scaled.factor
        }
        return try check(run.solved(on: device, options: options.layout), against: zoomed)
    }

    private func check(_ layout: SolvedLayout, against design: SolvedLayout?) throws(LayoutError)
        -> ScreenCheck
    {
        let own = try layout.findings()
        var drift = design.map { Drift(actual: layout, design: $0) }
        let driftFindings = drift?.findings(tolerance: options.tolerance) ?? []
        let findings =
            own.filter { $0.severity != .note } + driftFindings + regressions(of: layout)
            + own.filter { $0.severity == .note }
        return ScreenCheck(layout: layout, drift: drift?.largest ?? 0, findings: findings)
    }

    func regressions(of layout: SolvedLayout) -> [Finding] {
        Regressions(of: layout, against: survey).findings()
            + options.audits.flatMap { $0.run(layout, baseline) }
    }
}

extension LayoutSession {
    /// Scales the design that this session was made for, and lays it out. While the factor stays 1, the
    /// lowering is kept.
    package func solve(_ design: LayoutScene, scaledBy policy: ScalingPolicy, on device: Device)
        throws(LayoutError) -> SolvedLayout
    {
        let scaled = try design.scaled(by: policy, for: device)
        if scaled.factor != 1 || scene.factor != 1 { scene = scaled }
        return try solve(on: device)
    }
}
