import LayoutModel
import LayoutScaling

/// The other states of a scene's code on one screen. They are checked when they are first asked for.
final class OtherStates {
    /// One state, checked.
    struct State {
        let assumption: SceneSource.Assumption
        let check: ScreenCheck
        /// Whether all of its faults are reported, so that one which is not has gone.
        let isWhole: Bool
    }

    private let sessions: [CheckSession]
    private let environment: LayoutEnvironment
    private let policy: ScalingPolicy
    private let checks: Checks
    private var checked: [State]?

    init(
        _ sessions: [CheckSession], in environment: LayoutEnvironment, under policy: ScalingPolicy,
        for checks: Checks
    ) {
        (self.sessions, self.environment, self.policy, self.checks) = (sessions, environment, policy, checks)
    }

    func all() throws(LayoutError) -> [State] {
        if let checked { return checked }
        var states: [State] = []
        for session in sessions {
            guard let assumption = session.checker.source.assumption else { continue }
            states.append(
                State(
                    assumption: assumption,
                    check: try session.check(
                        in: environment, under: policy, for: session.checker.checks.intersection(checks)),
                    isWhole: !session.checker.source.revealsViews))
        }
        checked = states
        return states
    }

    /// Adds the faults that only another state has, each with the layout that shows it.
    func addFindings(to check: inout ScreenCheck) throws(LayoutError) {
        for state in try all() {
            let known = FaultIndex(check.findings.map(\.key))
            var places: [Int?: Int] = [:]
            for var finding in state.check.findings
            where !known.contains(finding.key)
                && (finding.isFirm || finding.when == .longText && finding.severity > .note)
            {
                let own = finding.caseIndex
                if places[own] == nil {
                    places[own] = check.cases.count
                    let title =
                        "If \(state.assumption.words)"
                        + (own.map {
                            ", \(state.check.cases[$0].title.prefix(1).lowercased() + state.check.cases[$0].title.dropFirst())"
                        } ?? "")
                    check.cases.append(
                        ScreenCheck.Case(
                            title: title, isBase: false, layout: state.check.layout(showing: finding)))
                }
                finding.caseIndex = places[own]
                check.findings.append(finding)
            }
        }
    }
}
