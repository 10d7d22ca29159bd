import LayoutChecks
import LayoutModel
import LayoutScaling

/// What a scene has to pass: the settings of `check`.
package struct FixGoal: Sendable {
    let devices: [Device]
    let policy: ScalingPolicy
    let options: VerificationOptions
    let facts: LayoutFacts
    /// The least severity that must be fixed.
    let failing: Severity
    /// Whether a finding counts, or is ignored.
    let counts: @Sendable (Finding) -> Bool

    package init(
        on devices: [Device], under policy: ScalingPolicy, options: VerificationOptions, facts: LayoutFacts,
        failingFrom failing: Severity, counts: @escaping @Sendable (Finding) -> Bool
    ) {
        (self.devices, self.policy, self.options) = (devices, policy, options)
        (self.facts, self.failing, self.counts) = (facts, failing, counts)
    }

    /// Whether a scene has anything to fix. It runs only the checks that can fail.
    package func isMissed(by scene: LayoutScene) throws(LayoutError) -> Bool {
        try !Checkup(scene, for: self, depth: .failures).faults().isEmpty
    }
}
