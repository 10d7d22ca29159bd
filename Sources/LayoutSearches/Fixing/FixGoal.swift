import LayoutChecks
import LayoutModel
import LayoutScaling

/// What a scene has to pass: the settings of `check`.
package struct FixGoal: Sendable {
    let devices: [Device]
    let policy: ScalingPolicy
    let options: VerificationOptions
    let facts: LayoutFacts

    package init(
        on devices: [Device], under policy: ScalingPolicy, options: VerificationOptions, facts: LayoutFacts
    ) {
        (self.devices, self.policy, self.options, self.facts) = (devices, policy, options, facts)
    }

    /// Whether a scene has anything to fix. It runs only the checks that can fail.
    package func isMissed(by source: SceneSource) throws(LayoutError) -> Bool {
        try !Checkup(source, for: self, depth: .failures).faults().isEmpty
    }
}
