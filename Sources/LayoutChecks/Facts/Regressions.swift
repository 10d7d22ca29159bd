import LayoutEngine
import LayoutModel

/// The faults of a layout that another does not have, or has clearly less of by `Allowance`.
///
/// So a badge on its icon is design, and a 1 pt overlap that becomes 71 is a fault. Hidden and fully transparent views
/// draw none, and nor do those that draw nothing: stacks, clear containers and empty labels.
struct Regressions {
    let now: Survey
    let baseline: Survey
    let allowance: Allowance
    /// The scene of `now`. It is stored, since a getter would copy it at each use.
    let scene: LayoutScene

    /// Whether there is no baseline, so that every fault counts.
    private(set) var isAbsolute = false
    /// Whether the two layouts are on one screen.
    private(set) var isVariation = false

    /// Whether plain views count as well, and a view inside one that has the same fault.
    private(set) var isExhaustive = false

    /// Compares a screen with the baseline.
    init(of survey: Survey, against baseline: Survey) {
        (now, self.baseline, scene) = (survey, baseline, survey.scene)
        allowance = Allowance(factor: survey.scene.factor)
    }

    /// Compares two layouts on one screen.
    init(of survey: Survey, besides other: Survey) {
        (now, baseline, allowance, scene) = (survey, other, Allowance(), survey.scene)
        isVariation = true
    }

    /// Compares with nothing.
    init(allOf survey: Survey) {
        self.init(of: survey, besides: survey.blank)
        isAbsolute = true
    }

    /// Compares with nothing, and leaves nothing out.
    init(exhausting survey: Survey) {
        self.init(allOf: survey)
        isExhaustive = true
    }

    /// A view's index in the baseline.
    func twin(_ view: Int) -> Int { baseline.scene.counterpart(of: view) ?? view }

    /// All that the frames show, sound or not.
    func measurements(withContent: Bool = true) -> [Fact] {
        boundsFacts() + overlapFacts() + (withContent ? contentFacts() : [])
    }

    /// Where a new conflict broke a constraint, the frames are one guess among several, and prove nothing.
    func facts(withContent: Bool = true) -> [Fact] {
        let facts = measurements(withContent: withContent)
        guard !facts.isEmpty, !now.layout.solution.conflicts.isEmpty else { return facts }
        let (arbitrary, already) = (now.layout.viewsInConflict(), baseline.layout.viewsInConflict())
        let (tied, wasTied) = (
            now.layout.viewsInConflict(anyMember: true), baseline.layout.viewsInConflict(anyMember: true)
        )
        return facts.filter { fact in
            // A view that runs past an edge, or into another, because its row is too long only repeats the conflict.
            let pushed = fact.views.prefix(
                fact.kind == .overlap ? 2 : [.offscreen, .clipped].contains(fact.kind) ? 1 : 0)
            return !pushed.contains { tied[$0] && !wasTied[twin($0)] }
                && !fact.views.contains { arbitrary[$0] && (isAbsolute || !already[twin($0)]) }
        }
    }

    /// A fact about some views, if its amount is clearly more than it was.
    func fact(
        _ evidence: Fact.Evidence, _ views: [Int], amount: Double, was: Double, along axis: LayoutAxis? = nil
    ) -> Fact? {
        guard amount > allowance.limit(baseline: was) else { return nil }
        return Fact(evidence, views, in: scene, amount: amount, was: was, along: axis)
    }
}
