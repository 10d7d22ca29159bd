import LayoutChecks
import LayoutModel

/// The largest scale factors at which some scenes pass.
package struct Tuning: Sendable {
    /// The result for one screen.
    package struct Screen: Sendable {
        /// The screen.
        package let device: Device
        /// The policy's own factor; where baselines differ, the largest.
        package let ownFactor: Double
        /// The largest factor that passes, if any does.
        package let factor: Double?
        /// What fails at the step above `factor`, or at the policy's own if none passes. Then they are the
        /// findings that the lowest factor leaves too, if it leaves any.
        package let obstacles: [Finding]
        /// The factor at which the obstacles were found.
        package let failedFactor: Double?
        /// Whether it has obstacles, although it passes with no scaling at all.
        package let passesUnscaled: Bool
    }

    /// One result for each screen, in the order given.
    package let screens: [Screen]
    /// The largest `kFor5` with which all of its screens pass, or `nil` if none is needed or none helps.
    package let kFor5: Double?
    /// The same for `kFor8`.
    package let kFor8: Double?
    /// What fails on a scene's own baseline. No factor is chosen to cure these.
    package let designFaults: [Finding]
    /// The screens that still fail with `kFor5` and `kFor8`, those faults aside.
    package let uncovered: [Device]
    /// The tolerance that `check` needs with these factors, if their drift would fail it.
    package let tolerance: Double?
}
