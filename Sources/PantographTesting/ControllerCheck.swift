import Pantograph
import SimulatedUIKit

/// The arguments of `expectLayout { }`. One that is `nil`, or an option at its default, is left to the configuration.
@MainActor
struct ControllerCheck {
    /// The test's file.
    let beside: String
    var baseline: Device?
    var policy: ScalingPolicy?
    var devices: [Device]?
    var threshold: Severity?
    let options: VerificationOptions

    /// What the test should fail with, if anything.
    func failure(of makeController: () throws -> UIViewController) throws -> String? {
        let project = try LayoutProject(paths: [beside], options: runOptions)
        let measurer = options.layout.measurer is SystemTextMeasurer ? nil : options.layout.measurer
        return try withoutActuallyEscaping(makeController) { make in
            // The project calls it on this thread.
            nonisolated(unsafe) let make = make
            let (verification, failing) = try project.check(
                matching: policy ?? .none, measurer: measurer, failingFrom: threshold
            ) { device, layout in
                try MainActor.assumeIsolated {
                    try UIScreen.simulate(device, options: layout) { try make().layoutScene() }
                }
            }
            return verification.failureText(from: failing)
        }
    }

    private var runOptions: RunOptions {
        func changed<Value: Equatable>(_ part: KeyPath<VerificationOptions, Value>) -> Value? {
            options[keyPath: part] == VerificationOptions()[keyPath: part] ? nil : options[keyPath: part]
        }
        var run = RunOptions()
        (run.baseline, run.screens) = (baseline, devices?.map(RunScreen.device))
        (run.tolerance, run.maxDeviation, run.audits) = (
            changed(\.tolerance), options.maxDeviation, options.audits
        )
        (run.isStressed, run.languages) = (changed(\.isStressed), options.languages)
        run.assertions = options.assertions
        run.isRightToLeft = changed(\.layout.isRightToLeft)
        run.textSizes = changed(\.layout.textSize).map { [$0] }
        (run.solver, run.timeLimit) = (changed(\.layout.solver.strategy), options.layout.solver.timeLimit)
        return run
    }
}
