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

    /// Returns each fault's outcome, and the scene with its fixes. The edits are made in `file`.
    package func fix(_ source: SceneSource, in file: any EditableSceneFile) throws(LayoutError)
        -> (outcomes: [Outcome], scene: LayoutScene)
    {
        var version = try SceneVersion(source, for: goal)
        let (faults, original) = (try (version.running ?? version.checkup).faults(), source.design)
        guard original.records.count <= Self.viewLimit else {
            let reason =
                "The scene has over \(Self.viewLimit) views, the limit for a search. Split it, or fix it by hand."
            return (faults.map { Outcome(fault: $0, message: reason) }, original)
        }
        let unseen = "It shows only when the app's code runs for that screen or state, so change that code."
        var outcomes = faults.map { Outcome(fault: $0, message: unseen) }
        // Each fault that is not fixed, as the scene has it now.
        var current = try version.twins(of: Array(faults.enumerated()))
        // A fix may open the way for one that had failed, so go round until all have failed in a row.
        var (next, failures) = (0, 0)
        while failures < current.count {
            defer { next = (next + 1) % outcomes.count }
            guard let fault = current[next] else {
                continue
            }
            switch try EditSearch(for: fault, in: version, goal: goal, file: file).run() {
            case .refused(let reason):
                outcomes[next].message = reason
                failures += 1
            case .fixed(let edits, let after):
                let (scene, open) = (version.checkup.scene, current.sorted { $0.key < $1.key })
                file.keep(edits, to: scene)
                let words = edits.map(scene.describe).listed(limit: .max, separator: "; ")
                (version, failures) = (after, 0)
                current = try after.twins(of: open.filter { $0.key != next }.map { ($0.key, $0.value) })
                for (index, _) in open where current[index] == nil {
                    (outcomes[index].message, outcomes[index].isFixed) = (words.withCapital + ".", true)
                }
            }
        }
        return (outcomes, version.checkup.scene)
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
