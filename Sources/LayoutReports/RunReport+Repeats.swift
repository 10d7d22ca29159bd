import LayoutChecks
import LayoutModel

extension RunReport {
    /// One line of code with one kind of fault.
    private struct Cause: Hashable {
        let place: Place
        let kind: FindingKind
        let isStressed: Bool

        init?(_ finding: Finding) {
            guard let file = finding.file, finding.severity != .note, finding.kind != .assertion else {
                return nil
            }
            (place, kind, isStressed) = (
                Place(file: String(file.trimmingPrefix("./")), line: finding.line), finding.kind,
                Occasion.stress.contains(finding.when)
            )
        }
    }

    /// Reports the fault of a component once, and not again for each screen that shows it. The scenes of the line's own file keep
    /// it. Another keeps it only if it is graver there, and no earlier one has it so.
    ///
    /// Under `--since`, an old fault stands only for one of a view that is new in its scene. Two subclasses share a line, and
    /// not their words.
    package mutating func dropRepeats() {
        var (reported, suppressed): ([Cause: Severity], [Cause: Severity]) = ([:], [:])
        func note(_ scene: SceneResult, where isMeant: (Finding) -> Bool) {
            func gravest(_ list: KeyPath<ScreenResult, [Finding]>) -> [(Cause, Severity)] {
                scene.screens.flatMap { $0[keyPath: list] }.filter(isMeant).compactMap { finding in
                    Cause(finding).map { ($0, finding.severity) }
                }
            }
            reported.merge(gravest(\.findings), uniquingKeysWith: max)
            suppressed.merge(gravest(\.suppressed), uniquingKeysWith: max)
        }
        for scene in scenes { note(scene) { $0.file == scene.file } }
        for (index, scene) in scenes.enumerated() {
            scenes[index].dropFindings { finding in
                guard finding.file != scene.file, let cause = Cause(finding) else { return false }
                let isNewHere =
                    scene.change.map { $0.kind == .added || !$0.addedViews.isDisjoint(with: finding.views) }
                    != false
                return max(reported[cause] ?? .note, isNewHere ? suppressed[cause] ?? .note : .note)
                    >= finding.severity
            }
            note(scenes[index]) { _ in true }
        }
    }
}
