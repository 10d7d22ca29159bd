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
    package mutating func dropRepeats() {
        var gravest: [Cause: Severity] = [:]
        func note(_ findings: [Finding]) {
            for finding in findings {
                if let cause = Cause(finding) {
                    gravest[cause] = max(gravest[cause] ?? .note, finding.severity)
                }
            }
        }
        let all = scenes.map { $0.screens.flatMap { $0.findings + $0.suppressed } }
        for (scene, findings) in zip(scenes, all) { note(findings.filter { $0.file == scene.file }) }
        for index in scenes.indices {
            let file = scenes[index].file
            scenes[index].dropFindings {
                $0.file != file && Cause($0).flatMap { gravest[$0] } ?? .note >= max($0.severity, .warning)
            }
            note(all[index])
        }
    }
}
