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

    /// Every kind of finding but `snapshot`.
    package func check(_ policy: ScalingPolicy, on device: Device, in session: LayoutSession)
        throws(LayoutError)
        -> ScreenCheck
    {
        let layout = try solve(policy, on: device, in: session)
        let own = try layout.findings()
        var driftFindings: [Finding] = []
        var largest = 0.0
        if layout.scene.factor != 1 {
            let (design, screen) = session.scene.zoomedDesign(under: policy, for: device)
            session.scene = design
            var drift = Drift(actual: layout, design: try session.solve(on: screen))
            driftFindings = drift.findings(tolerance: options.tolerance)
            largest = drift.largest
        }
        let findings =
            own.filter { $0.severity != .note } + driftFindings + regressions(of: layout)
            + own.filter { $0.severity == .note }
        return ScreenCheck(layout: layout, drift: largest, findings: findings)
    }

    /// Lays the scaled scene out. While the factor stays 1, the session keeps its lowering.
    package func solve(_ policy: ScalingPolicy, on device: Device, in session: LayoutSession)
        throws(LayoutError)
        -> SolvedLayout
    {
        let scaled = try scene.scaled(by: policy, for: device)
        if scaled.factor != 1 || session.scene.factor != 1 { session.scene = scaled }
        return try session.solve(on: device)
    }

    func regressions(of layout: SolvedLayout) -> [Finding] {
        Regressions(of: layout, against: survey).findings()
            + options.audits.flatMap { $0.run(layout, baseline) }
    }
}
