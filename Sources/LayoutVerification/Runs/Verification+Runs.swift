import LayoutEngine
import LayoutModel
import LayoutScaling

extension Verification {
    /// Checks code that builds its own scene for each screen, against the scene that it builds for the
    /// baseline. Drift is measured only if there is a policy to match.
    ///
    /// - Parameter run: Is called once for each screen, and for the baseline if that run is not among them.
    package init(
        baseline: Device, matching policy: ScalingPolicy?, on devices: [Device], options: VerificationOptions,
        run: (Device, LayoutOptions) throws -> LayoutScene
    ) throws {
        let designed = LayoutOptions(measurer: options.layout.measurer, solver: options.layout.solver)
        let isAsDesigned = !options.layout.isRightToLeft && options.layout.textSize == designed.textSize
        let design = try run(baseline, designed)
        let checker = try SceneChecker(design, options: options)
        var screens: [ScreenCheck] = []
        for device in devices {
            let scene = device == baseline && isAsDesigned ? design : try run(device, options.layout)
            if let pair = SceneAlignment(design, scene).paddedScenes() {
                let own = try SceneChecker(pair.first, options: options)
                screens.append(try own.check(run: pair.second, on: device, matching: policy))
            } else {
                screens.append(try checker.check(run: scene, on: device, matching: policy))
            }
        }
        self.init(screens: screens)
    }
}
