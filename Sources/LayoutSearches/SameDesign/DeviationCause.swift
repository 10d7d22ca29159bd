import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling
import ScalingFactors

/// Says what keeps a planned layout from the zoomed design. It lifts every limit, puts back one at a time, and sees which
/// brings the most deviation.
struct DeviationCause {
    private let factors: ScaleFactors
    private let trial: ZoomTrial
    private let heightPlace: Place?

    /// - Parameter heightPlace: The line of code that gives the root its height.
    init(of factors: ScaleFactors, in trial: ZoomTrial, heightPlace: Place?) {
        (self.factors, self.trial, self.heightPlace) = (factors, trial, heightPlace)
    }

    func words() throws(LayoutError) -> String {
        let zoom = trial.zoom(fonts: factors.fonts)
        if factors.fonts != trial.ratio {
            return "its text is held back, since a zoom of it would do harm here or in another scene"
        }
        let plain = try trial.outcome(of: zoom)
        if let harm = plain.harm { return "a plain zoom does harm: " + harm }
        if try trial.outcome(of: factors).deviation > plain.deviation + ZoomSearch.unseen,
            let failure = plain.failures.first
        {
            return "the zoomed design lacks room here: "
                + failure.summary(in: try trial.layout(under: trial.policy(zoom)).scene)
        }
        let limits = limits
        func layout(under kept: Int?) throws(LayoutError) -> (layout: SolvedLayout, offsets: [Double]) {
            let policy = trial.policy(zoom)
            var (plan, reach) = (policy.plan ?? ScalingPlan(), policy.reach)
            for index in limits.indices where index != kept { limits[index].lift(&plan, &reach) }
            let layout = try trial.layout(under: .plan(plan, reaching: reach))
            return (layout, trial.offsets(in: layout).map(abs))
        }
        let (free, offsets) = try layout(under: nil)
        let (scene, least) = (free.scene, offsets.max() ?? 0)
        let furthest = (offsets.firstIndex(of: least) ?? 0) / 4
        var best = (
            deviation: least + 0.1, words: "\(scene.mention(furthest)) does not scale in exact proportion"
        )
        for index in limits.indices {
            let (held, offsets) = try layout(under: index)
            guard let deviation = offsets.max(), deviation > best.deviation else { continue }
            best = (
                deviation, limits[index].words(resized(from: held, to: free).map(scene.mention) ?? "a view")
            )
        }
        return best.words
    }

    /// How to lift each limit that may bear on the scene, and what to call it given the view that it holds.
    private var limits: [(lift: (inout ScalingPlan, inout PlanReach) -> Void, words: (String) -> String)] {
        let policy = trial.policy(factors)
        let (text, target) = (policy.floors.fontSize.pointsText, policy.floors.tapTarget.pointsText)
        var limits: [(lift: (inout ScalingPlan, inout PlanReach) -> Void, words: (String) -> String)] = []
        if trial.ratio < 1 {
            limits.append(
                ({ plan, _ in plan.floors.fontSize = 0 }, { "the floor of \(text) pt for the text of \($0)" })
            )
            limits.append(
                ({ plan, _ in plan.floors.tapTarget = 0 }, { "the floor of \(target) pt for \($0)" }))
        }
        if let heightPlace {
            limits.append(
                (
                    { plan, _ in plan.design?.rootHeight = 0 },
                    { _ in "\(heightPlace.brief) sets the height of its row" }
                ))
        }
        if !policy.reach.late.isEmpty {
            let place = policy.reach.late.values.compactMap { $0?.brief }.min() ?? "code"
            limits.append(({ $1.late = [:] }, { "\(place) sets \($0) after the plan has scaled it" }))
        }
        if !policy.unscaledViews.isEmpty || !policy.unscaledConstraints.isEmpty {
            limits.append(
                (
                    { plan, _ in (plan.unscaledViews, plan.unscaledConstraints) = ([], []) },
                    { "the configuration keeps \($0) unscaled" }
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
