import LayoutChecks
import LayoutModel

/// Fixes the faults of one scene, one after another, until none that is left can be fixed.
///
/// Each fix is judged against the scene as the last one left it, and the search depends on nothing but the scene.
/// So a second run, which starts where this one ended, finds nothing to change.
package struct SceneFixer {
    /// What became of one fault.
    package struct Outcome: Sendable {
        /// The fault as the scene had it at first.
        package let fault: Fault
        /// The edits in words, or why there are none.
        package var message: String
        package var isFixed = false
    }

    /// The largest scene that is searched, since every edit that is tried lays it out again.
    package static var viewLimit: Int { 1000 }

    private let goal: FixGoal

    package init(for goal: FixGoal) { self.goal = goal }

    /// Returns each fault's outcome. The edits are made in `file`.
    package func fix(_ source: SceneSource, in file: any EditableSceneFile) throws(LayoutError) -> [Outcome] {
        var version = try SceneVersion(source, for: goal)
        let faults = try version.faults()
        guard source.design.records.count <= Self.viewLimit else {
            let reason =
                "The scene has over \(Self.viewLimit) views, the limit for a search. Split it, or fix it by hand."
            return faults.map { Outcome(fault: $0, message: reason) }
        }
        let unseen = "It shows only in one state of the app's code, so change that code."
        var outcomes = faults.map { Outcome(fault: $0, message: unseen) }
        try fix(Array(faults.indices), of: &outcomes, in: &version, file: file)
        // The design lacks a fault that code brings on some other screen, so edits for it are tried on that screen's layout.
        for screen in outcomes.filter({ $0.message == unseen }).map(\.fault.worst.environment.device)
            .uniqued() where !goal.isHasty
        {
            version = try version.tried(on: screen)
            try fix(
                outcomes.indices.filter { outcomes[$0].message == unseen }, of: &outcomes, in: &version,
                file: file)
        }
        return outcomes
    }

    /// Fixes those of some faults that a version's own layout has.
    private func fix(
        _ wanted: [Int], of outcomes: inout [Outcome], in version: inout SceneVersion,
        file: any EditableSceneFile
    )
        throws(LayoutError)
    {
        // Each fault that is not fixed, as the scene has it now.
        var current = try version.twins(of: wanted.map { ($0, outcomes[$0].fault) })
        // A fix may open the way for one that had failed, so go round until all have failed in a row.
        var (next, failures) = (0, 0)
        while failures < current.count {
            defer { next = (next + 1) % outcomes.count }
            guard let fault = current[next] else { continue }
            switch try EditSearch(for: fault, in: version, file: file).run() {
            case .refused(let reason):
                outcomes[next].message = reason
                failures += goal.isHasty ? current.count : 1
            case .fixed(let edits, let after):
                let (scene, open) = (version.checkup.scene, current.sorted { $0.key < $1.key })
                file.keep(edits, to: scene)
                let words = edits.map(scene.describe).listed(limit: .max, separator: "; ")
                (version, failures) = (after, 0)
                current = try after.twins(of: open.filter { $0.key != next }.map { ($0.key, $0.value) })
                // The edits may also end a fault that only another screen's layout had.
                let left = FaultIndex(try after.faults().map(\.key))
                let others = wanted.filter { index in
                    !open.contains { $0.key == index } && !left.contains(outcomes[index].fault.key)
                }
                for index in open.map(\.key) + others where current[index] == nil && !outcomes[index].isFixed
                {
                    (outcomes[index].message, outcomes[index].isFixed) = (words.withCapital + ".", true)
                }
            }
        }
    }
}

/// The file that holds a scene.
package protocol EditableSceneFile: AnyObject {
    /// The frame that Interface Builder stored for a view, in its parent.
    func storedFrame(of identifier: String) -> LayoutRect?

    /// Whether the file has a way to say an edit, as far as its text tells.
    func canSay(_ edit: SceneEdit, to scene: LayoutScene) -> Bool
    /// The scene that the file would give with some edits, or `nil` if it has no way to say one of them.
    func scene(_ scene: LayoutScene, rereadWith edits: [SceneEdit]) -> SceneSource?

    /// What those edits would do to another scene that shows this one's views, in words that complete "but then …".
    func harm(of edits: [SceneEdit], to scene: LayoutScene) -> String?
    /// Makes edits that `scene(_:rereadWith:)` could make.
    func keep(_ edits: [SceneEdit], to scene: LayoutScene)
}
