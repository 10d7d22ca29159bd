import LayoutChecks
import LayoutModel
import LayoutScaling

/// What a scene has to pass: the settings of `check`.
package struct FixGoal: Sendable {
    var devices: [Device]
    let policy: ScalingPolicy
    let options: VerificationOptions
    let facts: LayoutFacts
    /// Whether only an easy cure of the whole scene is wanted, so that the search gives up early.
    package var isHasty = false

    package init(
        on devices: [Device], under policy: ScalingPolicy, options: VerificationOptions, facts: LayoutFacts
    ) {
        (self.devices, self.policy, self.options, self.facts) = (devices, policy, options, facts)
    }

    /// The first error or warning that a later version of a scene has newly, or clearly more of.
    package func regression(from earlier: SceneSource, to later: SceneSource) throws(LayoutError) -> Finding?
    {
        let (before, after) = (
            try Checkup(earlier, for: self, depth: .failures), try Checkup(later, for: self, depth: .failures)
        )
        return try devices.indices.map { index throws(LayoutError) in
            Comparison(
                keepingTextsFrom: try before.screen(index).check.findings,
                to: try after.screen(index).check.findings
            ).findings(from: .worse)
        }.joined().first { $0.severity > .note }
    }

    /// Whether a scene has anything to fix. It runs only the checks that can fail.
    package func isMissed(by source: SceneSource) throws(LayoutError) -> Bool {
        try !Checkup(source, for: self, depth: .failures).faults().isEmpty
    }
}
