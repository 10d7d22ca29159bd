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
        let designed = LayoutEnvironment(device: baseline)
        let design = try run(baseline, options.layout.adopting(designed))
        let shared = CheckSession(try SceneChecker(design, options: options))
        let screens = try devices.map { device in
            let scene =
                options.layout.environment(on: device) == designed ? design : try run(device, options.layout)
            guard let (first, second) = SceneAlignment(design, scene).paddedScenes() else {
                return try shared.check(run: scene, on: device, matching: policy)
            }
            return try CheckSession(SceneChecker(first, options: options))
                .check(run: second, on: device, matching: policy)
        }
        self.init(screens: screens)
    }
}
