import LayoutModel
import LayoutReports
import LayoutScaling
import LayoutSearches
import ScalingFactors

/// Plans the scenes of a run. One that shows another comes after it, so that it is checked with that one's plan.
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
        var (text, drafts, failed) = (AppText(), [Int: DesignDraft](), Set<Int>())
        let levels = levels
        repeat {
            let progress = run.progress(total: inputs.count - failed.count)
            for level in levels {
                let jobs = level.filter { !failed.contains($0) }.map {
                    ($0, inputs[$0], reach(ofScene: $0), drafts[$0])
                }
                let results = jobs.parallelMap { [run, text] _, input, reach, earlier in
                    defer { progress.advance() }
                    return Result { () throws(LayoutError) in
                        var draft =
                            if let earlier { earlier } else {
                                try DesignDraft(run.planner(for: input, reach: reach), on: input.devices)
                            }
                        try draft.plan(with: text, inner: reach.inner)
                        return draft
                    }
                }
                for (job, result) in zip(jobs, results) {
                    drafts[job.0] = [result].successes(reporting: &errors).first
                    plans[job.0] = drafts[job.0]?.result(with: text)
                    if drafts[job.0] == nil { failed.insert(job.0) }
                }
            }
        } while text.settle(among: Array(drafts.values))
    }

    /// The scenes, in groups that need only the plans of earlier groups.
    private var levels: [[Int]] {
        let needs = inputs.map { input in
            Set(input.innerScenes.values.flatMap(\.classes).compactMap { classes[$0] })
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
