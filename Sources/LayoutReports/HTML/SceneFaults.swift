import LayoutChecks
import LayoutModel

/// A scene's errors and warnings as the page lists them: each once, worst first, and then those that a change
/// cured. A fault has one number in all the scene's pictures.
struct SceneFaults {
    struct Entry {
        let fault: Fault
        let fails: Bool
        var isCured = false
        var isWorsened = false
    }

    /// A finding in one environment, before or after the change.
    private struct Sight: Hashable {
        let key: FaultKey
        let environment: LayoutEnvironment
        let isBefore: Bool

        init(_ finding: Finding, isBefore: Bool = false) {
            (key, environment, self.isBefore) = (finding.key, finding.environment, isBefore)
        }
    }

    let entries: [Entry]
    /// How many more there are than the page lists.
    let omittedCount: Int
    private var numbers: [Sight: Int] = [:]

    init(_ scene: SceneResult, in report: RunReport) {
        let changes = scene.screens.compactMap { screen in
            screen.before.map { Comparison(from: $0.findings, to: screen.findings) }
        }
        // Drift measures the scaling itself, so it has nothing to be compared with.
        let worsened = Set(
            changes.flatMap { $0.findings(from: .worse) }.filter { $0.kind != .drift }.map { Sight($0) })
        let present = scene.faults.filter { $0.worst.severity != .note }.worstFirst().map { fault in
            let isWorsened = fault.findings.flatMap(\.parts).contains { worsened.contains(Sight($0)) }
            return Entry(fault: fault, fails: report.fails(fault.worst), isWorsened: isWorsened)
        }
        let gone = Folding(changes.map { Folding.languages(of: $0.cured.filter { $0.severity != .note }) })
        let cured = (scene.change?.cured ?? gone.faults.worstFirst()).map {
            Entry(fault: $0, fails: false, isCured: true)
        }
        entries = Array(present.prefix(Picture.findingLimit) + cured.prefix(Picture.findingLimit))
        omittedCount = present.count + cured.count - entries.count
        for (index, entry) in entries.enumerated() {
            for finding in entry.fault.findings + entry.fault.findings.flatMap(\.parts) {
                numbers[Sight(finding, isBefore: entry.isCured)] = index + 1
            }
        }
        for case (let finding, let was?, _) in changes.flatMap(\.findings) {
            numbers[Sight(was, isBefore: true)] = numbers[Sight(finding)]
        }
    }

    /// Whether the change cured or worsened the fault of a finding from before it.
    func isChanged(_ earlier: Finding) -> Bool {
        let number = number(of: earlier, isBefore: true)
        return number > 0 && (entries[number - 1].isCured || entries[number - 1].isWorsened)
    }

    /// The number of a finding's fault, or 0 if the list leaves it out.
    func number(of finding: Finding, isBefore: Bool) -> Int {
        numbers[Sight(finding, isBefore: isBefore)] ?? 0
    }
}
