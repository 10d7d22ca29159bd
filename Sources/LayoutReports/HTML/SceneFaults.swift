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

    private struct Place: Hashable {
        let identity: Finding.Identity
        let device: String
        let isCured: Bool

        init(_ finding: Finding, isCured: Bool = false) {
            (identity, device, self.isCured) = (finding.identity, finding.device, isCured)
        }
    }

    let entries: [Entry]
    /// How many more there are than the page lists.
    let omittedCount: Int
    private var numbers: [Place: Int] = [:]

    init(_ scene: SceneResult, in report: RunReport) {
        let worsened = Set(scene.screens.flatMap(\.worsened).map { Place($0) })
        let present = scene.faults.filter { $0.worst.severity != .note }.worstFirst().map { fault in
            Entry(
                fault: fault, fails: report.fails(fault.worst),
                isWorsened: fault.findings.contains { worsened.contains(Place($0)) })
        }
        let cured = Fault.folding(scene.screens.flatMap(\.cured)).worstFirst().map {
            Entry(fault: $0, fails: false, isCured: true)
        }
        entries = Array(present.prefix(Picture.findingLimit) + cured.prefix(Picture.findingLimit))
        omittedCount = present.count + cured.count - entries.count
        for (index, entry) in entries.enumerated() {
            for finding in entry.fault.findings {
                numbers[Place(finding, isCured: entry.isCured)] = index + 1
            }
        }
    }

    /// The number of a finding's fault, or 0 if the list leaves it out. For a finding of a picture before a
    /// change, `after` is the picture beside it.
    func number(of finding: Finding, after: Picture? = nil) -> Int {
        guard let after else { return numbers[Place(finding)] ?? 0 }
        return numbers[after.counterpart(of: finding).map { Place($0) } ?? Place(finding, isCured: true)] ?? 0
    }
}
