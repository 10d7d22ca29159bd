import LayoutEngine
import LayoutModel

/// The faults of a layout that its baseline does not have, or has far less of.
struct Regressions {
    let now: Survey
    let baseline: Survey
    let allowance: Allowance

    var scene: LayoutScene { now.scene }

    init(of layout: SolvedLayout, against baseline: Survey) {
        self.now = Survey(layout)
        self.baseline = baseline
        self.allowance = Allowance(factor: layout.scene.factor)
    }

    func findings() -> [Finding] {
        let findings = boundsFindings() + overlapFindings() + contentFindings()
        guard !findings.isEmpty, !now.layout.solution.conflicts.isEmpty else { return findings }
        // Where a new conflict broke a constraint, the frames are one guess among several.
        let (arbitrary, already) = (now.layout.viewsInConflict(), baseline.layout.viewsInConflict())
        return findings.filter { finding in
            let views = finding.views.compactMap { scene.indexByIdentifier[$0] }.map(Int.init)
            return !views.contains { arbitrary[$0] && !already[$0] }
        }
    }

    /// A finding whose message ends by saying what the baseline has, if it has the fault at all.
    func finding(
        _ kind: FindingKind, _ severity: Severity, _ views: [Int], amount: Double, was: Double = 0,
        _ fault: String, remedy: String
    ) -> Finding {
        let before = was > Allowance.unseen ? " (\(was.pointsText) pt on the baseline)" : ""
        return Finding(
            kind, severity: severity, views: views.map { ViewID($0) }, in: now.layout, amount: amount,
            message: "\(scene.mention(views[0])) \(fault)\(before). \(remedy)")
    }
}
