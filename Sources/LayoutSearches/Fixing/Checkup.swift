import LayoutChecks
import LayoutEngine
import LayoutModel

/// One version of a scene on the goal's screens, and then on its baseline. Each is checked when it is first asked for.
final class Checkup {
    /// How much is checked.
    enum Depth {
        /// The file's own layout, without the app. Most edits fail here.
        case quick
        /// Whatever can fail the goal.
        case failures
        /// All that `check` reports.
        case whole
        /// Every fault, in the stress cases too.
        case stressed
    }

    struct Screen {
        let check: ScreenCheck
        let survey: Survey
    }

    let scene: LayoutScene
    let devices: [Device]
    /// The scene on its baseline.
    let design: Survey
    private let goal: FixGoal
    private let session: CheckSession
    private var screens: [Int: Screen] = [:]

    /// A scene that is the same on every screen.
    convenience init(_ scene: LayoutScene, for goal: FixGoal, depth: Depth) throws(LayoutError) {
        try self.init(
            SceneSource(scene, facts: depth == .quick ? LayoutFacts() : goal.facts), for: goal, depth: depth)
    }

    init(_ source: SceneSource, for goal: FixGoal, depth: Depth) throws(LayoutError) {
        let measured: Checks = goal.options.maxDeviation == nil ? .drift : [.drift, .likeness]
        let checks: Checks =
            switch depth {
            case .quick: [.constraints, .ambiguity, .regressions]
            case .failures: goal.options.checksThatCanFail.union(measured)
            case .whole: [.faults, .notes, measured]
            case .stressed: Checks.faults.subtracting(.ambiguity)
            }
        var options = goal.options
        if depth == .stressed { options.isStressed = true }
        let checker = try SceneChecker(source, options: options, checks: checks)
        (scene, self.goal, session) = (source.design, goal, CheckSession(checker))
        devices = goal.devices + (goal.devices.contains(scene.baseline) ? [] : [scene.baseline])
        design = if let baseline = checker.baseline { Survey(baseline) } else { Survey(try scene.solved()) }
    }

    func screen(_ index: Int) throws(LayoutError) -> Screen {
        if let screen = screens[index] { return screen }
        let check = try session.check(on: devices[index], under: goal.policy)
        let screen = Screen(
            check: check, survey: Survey(check.layout))
        screens[index] = screen
        return screen
    }

    /// The scene on one of the screens with the app's own texts: in the base language, and then in each translation.
    func languages(onScreen index: Int) throws(LayoutError) -> [(name: String?, survey: Survey)] {
        let checker = session.checker
        return try ([nil] + checker.languages).map { language throws(LayoutError) in
            (
                language,
                Survey(
                    try checker.layout(
                        in: checker.environment(on: devices[index], in: language), under: goal.policy))
            )
        }
    }

    /// The first finding that a stress case has newly, or more of.
    ///
    /// A case reports only its most telling fault, so one that had any may show the next without being worse for it.
    func stressFinding(since earlier: Checkup) throws(LayoutError) -> (Finding, SolvedLayout)? {
        for index in devices.indices {
            let (old, new) = (try earlier.screen(index).check, try screen(index).check)
            let broken = Set(old.findings.filter { $0.severity > .note }.compactMap(old.title(ofCaseWith:)))
            let harm = Comparison(from: old.findings, to: new.findings).findings(from: .worse).first {
                finding in
                finding.severity > .note && Occasion.stress.contains(finding.when)
                    && ([.conflict, .scrollsSideways].contains(finding.kind)
                        || !broken.contains(new.title(ofCaseWith: finding) ?? ""))
            }
            if let harm { return (harm, new.layout(showing: harm)) }
        }
        return nil
    }

    /// Whether another version has the same frames on every screen.
    func hasFrames(of other: Checkup) -> Bool {
        devices.indices.allSatisfy {
            (try? screen($0).check.layout.frames) == (try? other.screen($0).check.layout.frames)
        }
    }

    /// What fails on the goal's screens, each fault once, as `check` lists it.
    func faults() throws(LayoutError) -> [Fault] {
        Folding(try findings()).faults.filter { $0.worst.severity >= goal.options.failing }
    }

    /// Whether a fault of an earlier version has gone, and no finding is new or grown.
    func cures(_ fault: Fault, of earlier: Checkup) throws(LayoutError) -> Bool {
        let changes = zip(try earlier.findings(), try findings()).flatMap {
            Comparison(from: $0, to: $1).findings
        }
        return try !FaultIndex(faults().map(\.key)).contains(fault.key)
            && !changes.contains { $0.change >= .grown && $0.finding.severity > .note }
    }

    private func findings() throws(LayoutError) -> [[Finding]] {
        try goal.devices.indices.map { index throws(LayoutError) in try screen(index).check.findings }
    }
}
