import LayoutModel
import LayoutReports
import LayoutScaling
import LayoutSearches
import ScalingFactors

/// Plans the scenes of a run.
struct PlanRun {
    /// By scene. One that could not be solved has none.
    private(set) var plans: [ScenePlan?]
    private(set) var errors: [LayoutError] = []
    let sites: [PlanSite]
    private let run: Run
    /// The first scene of each class.
    private let classes: [String: Int]

    private var inputs: [InputScene] { run.inputs.scenes }

    init(_ run: Run) {
        self.run = run
        sites = run.inputs.scenes.map(run.inputs.planSite)
        plans = sites.map { _ in nil }
        classes = Dictionary(
            sites.enumerated().compactMap { index, site in site.className.map { ($0, index) } }
        ) { first, _ in first }
        if run.settings.keepsDesign { keepDesigns() } else { makeRoom() }
    }

    /// What a scene's call does not get to, given the plans so far.
    func reach(ofScene index: Int) -> PlanReach {
        inputs[index].reach(keepingDesign: run.settings.keepsDesign) { name in
            classes[name].flatMap { $0 == index ? nil : plans[$0]?.scalingPlan }
        }
    }

    /// A scene that shows another comes after it, so that it is checked with that one's plan.
    private mutating func makeRoom() {
        let progress = run.progress(total: inputs.count)
        var planners: [Int: Planner] = [:]
        for level in levels {
            let results = level.map { ($0, inputs[$0], reach(ofScene: $0)) }.parallelMap {
                [run] index, input, reach in
                defer { progress.advance() }
                return Result { () throws(LayoutError) in
                    let planner = try run.planner(for: input, reach: reach)
                    return (index, planner, try planner.plan(on: input.devices))
                }
            }
            for (index, planner, plan) in results.successes(reporting: &errors) {
                (planners[index], plans[index]) = (planner, plan)
            }
        }
        let planned = plans.indices.compactMap { index in
            planners[index].flatMap { planner in plans[index].map { (index, planner, $0) } }
        }
        for (entry, plan) in zip(planned, Planner.matchingRows(planned.map { ($1, $2) })) {
            plans[entry.0] = plan
        }
    }

    /// Each round holds the app's text back further, and it can be held back no further than to its designed size.
    private mutating func keepDesigns() {
        // Only the classes that have a plan of their own, or at which a plan would stop, need to be named.
        let known = Set(classes.keys).union(
            inputs.flatMap(\.innerScenes.values).map { $0.first ?? ScalingPlan.Design.plainController })
        var drafts = Array(inputs.enumerated()).parallelMap { [run] index, input in
            Result { () throws(LayoutError) in
                let planner = try run.planner(for: input, reach: input.reach(keepingDesign: true))
                return (
                    index,
                    try DesignDraft(
                        planner, on: input.devices, covering: input.coveredClasses.intersection(known))
                )
            }
        }.successes(reporting: &errors)
        var text = AppText()
        repeat {
            let progress = run.progress(total: drafts.count)
            drafts = drafts.parallelMap { [text] index, draft in
                defer { progress.advance() }
                return Result { () throws(LayoutError) in (index, try draft.planned(with: text)) }
            }.successes(reporting: &errors)
        } while text.settle(among: drafts.map(\.1))
        for (index, draft) in drafts { plans[index] = draft.result(with: text) }
    }

    /// The scenes, in groups that need only the plans of earlier groups.
    private var levels: [[Int]] {
        let needs = inputs.map { input in
            Set(input.innerScenes.values.joined().compactMap { classes[$0] })
        }
        var (levels, waiting) = ([[Int]](), Set(inputs.indices))
        while !waiting.isEmpty {
            let ready = waiting.filter { needs[$0].subtracting([$0]).isDisjoint(with: waiting) }
            // Scenes that show one another have no order.
            levels.append((ready.isEmpty ? waiting : ready).sorted())
            waiting.subtract(levels[levels.count - 1])
        }
        return levels
    }
}

extension Run {
    func planner(for input: InputScene, reach: PlanReach) throws(LayoutError) -> Planner {
        try Planner(
            input.source, options: verification(for: input),
            limits: settings.configuration.planLimits(keepingDesign: settings.keepsDesign), reach: reach)
    }
}
