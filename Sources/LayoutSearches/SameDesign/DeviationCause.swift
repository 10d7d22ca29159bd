import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling
import ScalingFactors

/// Says what keeps a planned layout from the zoomed design. It lifts each limit in turn, and sees which one the
/// deviation goes with.
struct DeviationCause {
    private let factors: ScaleFactors
    private let trial: ZoomTrial
    private let heightPlace: Place?

    /// - Parameter heightPlace: The line of code that gives the root its height.
    init(of factors: ScaleFactors, in trial: ZoomTrial, heightPlace: Place?) {
        (self.factors, self.trial, self.heightPlace) = (factors, trial, heightPlace)
    }

    func words() throws(LayoutError) -> String {
        let zoom = ScaleFactors(all: trial.ratio)
        if factors != zoom, let harm = try trial.outcome(of: zoom, isLikely: true).harm {
            return "a plain zoom does harm: " + harm
        }
        if factors.fonts != zoom.fonts { return "the app's text is held back for other scenes" }
        let policy = trial.policy(zoom)
        let layout = try trial.layout(under: policy)
        let (scene, offsets) = (layout.scene, trial.offsets(in: layout).map(abs))
        guard let most = offsets.max(), most > ZoomSearch.unseen else {
            return "it lacks room, and fails under a plain zoom"
        }
        var best = (
            deviation: 0.8 * most,
            words:
                "\(scene.mention((offsets.firstIndex(of: most) ?? 0) / 4)) does not scale in exact proportion"
        )
        for (freer, words) in lifted(from: policy) {
            let other = try trial.layout(under: freer)
            let deviation = trial.offsets(in: other).map(abs).max() ?? 0
            if deviation < best.deviation {
                best = (deviation, words(resized(from: layout, to: other).map(scene.mention)))
            }
        }
        return best.words
    }

    /// The policy with each of its limits lifted, and what to call that limit given the view that it holds.
    private func lifted(from policy: ScalingPolicy) -> [(ScalingPolicy, (String?) -> String)] {
        guard let plan = policy.plan else { return [] }
        func changed(_ change: (inout ScalingPlan, inout PlanReach) -> Void) -> ScalingPolicy {
            var (plan, reach) = (plan, policy.reach)
            change(&plan, &reach)
            return .plan(plan, reaching: reach)
        }
        var limits: [(ScalingPolicy, (String?) -> String)] = []
        if trial.ratio < 1 {
            let (text, target) = (plan.floors.fontSize.pointsText, plan.floors.tapTarget.pointsText)
            limits.append(
                (
                    changed { plan, _ in plan.floors.fontSize = 0 },
                    { "the floor of \(text) pt for the text of \($0 ?? "a view")" }
                ))
            limits.append(
                (
                    changed { plan, _ in plan.floors.tapTarget = 0 },
                    { "the floor of \(target) pt for \($0 ?? "a control")" }
                ))
        }
        if let heightPlace {
            limits.append(
                (
                    changed { plan, _ in plan.design?.rootHeight = 0 },
                    { _ in "\(heightPlace.brief) sets the height of its row" }
                ))
        }
        if !policy.reach.late.isEmpty {
            let place = policy.reach.late.values.compactMap { $0?.brief }.min()
            limits.append(
                (
                    changed { $1.late = [:] },
                    { "\(place ?? "code") sets \($0 ?? "a view") after the plan has scaled it" }
                ))
        }
        if !policy.reach.inner.isEmpty {
            limits.append(
                (
                    changed { $1.inner = [:] },
                    { "\($0 ?? "a view") is part of a scene with a plan of its own" }
                ))
        }
        return limits
    }

    /// The view that a limit holds: of those whose size it changes, one with no such view inside it, and of those the one
    /// that changes most.
    private func resized(from layout: SolvedLayout, to other: SolvedLayout) -> Int? {
        let changes = zip(layout.exactFrames, other.exactFrames).map {
            abs($0.height - $1.height) + max(0, $0.width - $1.width)
        }
        let views = changes.indices.filter { changes[$0] > 0.01 && layout.isVisible(ViewID($0)) }
        let holders = Set(views.map { Int(layout.scene.records[$0].parent) })
        func isContent(_ view: Int) -> Int { layout.scene.records[view].kind.isForeground ? 1 : 0 }
        return views.filter { !holders.contains($0) }.max {
            (isContent($0), changes[$0]) < (isContent($1), changes[$1])
        }
    }
}
