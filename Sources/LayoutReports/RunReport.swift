import LayoutChecks
import LayoutModel

/// Everything that one `solve` or `check` found. Every format renders this.
public struct RunReport: Sendable {
    package static var version: String { "3.0.0" }

    /// The scaling policy's name.
    package let policy: String
    /// Whether warnings fail too.
    package let isStrict: Bool
    /// Each scene, in the order of the paths and then of its file.
    public internal(set) var scenes: [SceneResult]
    /// The files that could not be read, and the layouts that could not be solved.
    public package(set) var errors: [LayoutError]
    /// What else the user should know.
    public package(set) var notes: [RunNote]
    /// What the run saw of the app.
    public let coverage: Coverage
    /// Whether the distance from the zoomed design means anything, as it does in an app that scales.
    let showsDeviation: Bool
    /// For the page: what lies between each screen and its picture `before`.
    package var captions = Captions.scaling
    /// For the page of `plan --same-design`: whether each scene's phones stand in a row, unscaled above and planned below.
    package var showsRows = false
    /// For the page of `sweep`, whose few layouts stand for many: its outcome.
    var sweepSummary: String?
    /// Whether it has only what a change did.
    var isOfChange = false
    /// The revision that the change starts from.
    package var since: (name: String, commit: String)?

    package init(
        policy: String, isStrict: Bool, scenes: [SceneResult], errors: [LayoutError],
        coverage: Coverage = Coverage(), notes: [RunNote] = [], showsDeviation: Bool = false
    ) {
        (self.coverage, self.showsDeviation) = (coverage, showsDeviation)
        self.policy = policy
        self.isStrict = isStrict
        self.scenes = scenes
        self.errors = errors
        self.notes = notes
    }

    /// The findings of every scene on every screen.
    public var findings: [Finding] { scenes.flatMap { $0.screens.flatMap(\.findings) } }

    /// Whether everything could be checked and nothing fails: when `pantograph check` ends with 0.
    public var passed: Bool { errors.isEmpty && !hasFailures }

    /// Whether a finding fails the run. Under `--since`, so does a new warning that rests on no guess.
    public func fails(_ finding: Finding) -> Bool {
        finding.severity >= (isStrict || isOfChange && !finding.isGuess ? .warning : .error)
    }

    package func fails(_ screen: ScreenResult) -> Bool { screen.findings.contains(where: fails) }

    func fails(_ scene: SceneResult) -> Bool { scene.screens.contains(where: fails) }

    package var hasFailures: Bool { scenes.contains(where: fails) }

    /// The places of the scenes, by the weight of each one's worst error or warning, and otherwise in order.
    var worstFirst: [Int] {
        let weights = scenes.map { scene in
            scene.faults.worstFirst().first { $0.worst.severity != .note }?.weight ?? (.note, 0)
        }
        return scenes.indices.sorted { weights[$0] > weights[$1] }
    }

    /// How many errors and warnings the configuration ignored or accepted. One on several screens counts once.
    package var suppressedCount: Int {
        scenes.reduce(0) {
            $0 + Folding($1.screens.map(\.suppressed)).faults.count { $0.worst.severity != .note }
        }
    }

    /// Those in words, if there are any.
    var suppressedPhrase: [String] {
        let count = suppressedCount
        return count == 0
            ? []
            : [isOfChange ? count.counted("old finding") : "\(count.counted("finding")) ignored or accepted"]
    }

    /// The outcome in a few words. A run with errors has not passed, whatever it found.
    var verdict: String {
        if let sweepSummary { return sweepSummary }
        let layouts = scenes.flatMap(\.screens)
        let (failing, all) = (layouts.count(where: fails), layouts.count.counted("layout"))
        if layouts.isEmpty, isOfChange { return errors.isEmpty ? "Passed" : "Incomplete" }
        if layouts.isEmpty {
            return coverage.checkedCount > 0 && errors.isEmpty ? "Nothing to change" : "Nothing was checked"
        }
        if failing > 0 { return "Failed on \(failing) of \(all)" }
        return errors.isEmpty ? "Passed on \(all)" : "Incomplete, with no failure in \(all)"
    }

    /// Counts every other finding as ignored or accepted.
    package mutating func keepFindings(where isKept: (Finding) -> Bool) {
        for scene in scenes.indices { scenes[scene].keepFindings(where: isKept) }
    }
}
