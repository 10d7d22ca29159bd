import LayoutEngine
import LayoutModel

/// The faults of a layout that its baseline does not have, or has far less of.
struct Regressions {
    let now: Survey
    let baseline: Survey
    let allowance: Allowance
    /// The scene of `now`. It is stored, since a getter would copy it at each use.
    let scene: LayoutScene

    /// What messages call the layout that is compared with.
    var elsewhere: String { isVariation ? "otherwise" : "on the baseline" }
    /// Whether there is no baseline, so that every fault counts.
    private(set) var isAbsolute = false
    /// Whether the two layouts are on one screen.
    private(set) var isVariation = false

    /// Compares two layouts on one screen.
    init(of survey: Survey, besides other: Survey) {
        (now, baseline, allowance, scene) = (survey, other, Allowance(factor: 1), survey.scene)
        isVariation = true
    }

    /// Compares with nothing.
    init(allOf survey: Survey) {
        self.init(of: survey, besides: survey.blank)
        isAbsolute = true
    }

    init(of survey: Survey, against baseline: Survey) {
        self.now = survey
        self.scene = survey.scene
        self.baseline = baseline
        self.allowance = Allowance(factor: survey.scene.factor)
    }

    func findings() -> [Finding] {
        let findings = boundsFindings() + overlapFindings() + contentFindings()
        guard !findings.isEmpty, !now.layout.solution.conflicts.isEmpty else { return findings }
        // Where a new conflict broke a constraint, the frames are one guess among several.
        let (arbitrary, already) = (now.layout.viewsInConflict(), baseline.layout.viewsInConflict())
        let (tied, wasTied) = (
            now.layout.viewsInConflict(anyMember: true), baseline.layout.viewsInConflict(anyMember: true)
        )
        return findings.filter { finding in
            let views = finding.views(in: scene)
            // A view that runs past an edge, or into another, because its row is too long only repeats the conflict.
            let pushed =
                finding.kind == .overlap
                ? views : [.offscreen, .clipped].contains(finding.kind) ? Array(views.prefix(1)) : []
            if pushed.contains(where: { tied[$0] && !wasTied[$0] }) { return false }
            return !views.contains { arbitrary[$0] && (isAbsolute || !already[$0]) }
        }
    }

    /// A finding whose message ends by saying what the baseline has, if it has the fault at all.
    func finding(
        _ kind: FindingKind, _ severity: Severity, _ views: [Int], amount: Double, was: Double = 0,
        along axis: LayoutAxis? = nil,
        _ fault: String, remedy: String
    ) -> Finding {
        let before = was > Allowance.unseen ? " (\(was.pointsText) pt \(elsewhere))" : ""
        var finding = Finding(
            kind, severity: severity, views: views.map { ViewID($0) }, in: now.layout, amount: amount,
            message: "\(scene.mention(views[0])) \(fault)\(before). \(remedy)")
        finding.axis = axis
        return finding
    }
}
