import LayoutChecks
import LayoutModel
import LayoutReports
import LayoutScaling
import LayoutSearches
import ScalingFactors

extension LayoutProject {
    /// Finds, for each scene and screen, the least scaling that leaves no error and adds no finding, or if the options have
    /// `keepsDesign`, the harmless one that is nearest to the zoomed design. It starts from the unscaled designs, whatever policy or plan the options name.
    public func plan() throws(LayoutError) -> PlanReport { try plan(savingTo: nil, swift: nil) }

    /// The same, merged into a plan file and a Swift file. A failure to write is among the report's errors.
    package func plan(savingTo saved: OutputFile?, swift: OutputFile?) throws(LayoutError) -> PlanReport {
        let run = try Run(self, for: .plan)
        let settings = run.settings
        guard !settings.screens.contains(where: { $0 == .canvas || $0 == .baseline }) else {
            throw LayoutError(.usage, "A plan is for screens that an app can run on. Name real devices.")
        }

        let planning = PlanRun(run)
        let planned = planning.plans.indices.compactMap { index in
            planning.plans[index].map {
                (
                    input: run.inputs.scenes[index], site: planning.sites[index], plan: $0,
                    reach: planning.reach(ofScene: index)
                )
            }
        }
        var report = PlanReport(
            scenes: planned.map(\.plan), sites: planned.map(\.site),
            setByCode: planned.map { $0.reach.late.keys.map(\.name).sorted() },
            errors: run.errors + planning.errors, notes: run.notes())
        report.coverage = run.inputs.coverage
        if !settings.keepsDesign {
            report.edits = planned.parallelMap { run.edits(curing: $0.input, plannedAs: $0.plan) }
        }
        do { try SavedPlans.save(&report, from: run.inputs, plan: saved, swift: swift) } catch {
            report.errors.append(error)
        }
        guard options.drawsPictures else { return report }
        let shown = planned.filter { $0.plan.verdict != .fine }.parallelMap {
            run.pictures(of: $0.input, under: $0.plan, reach: $0.reach)
        }
        report.page = RunReport(
            policy: "plan", isStrict: settings.isStrict, scenes: shown.compactMap { $0 },
            errors: run.errors + planning.errors,
            coverage: run.inputs.coverage, showsDeviation: settings.keepsDesign)
        report.page?.showsRows = settings.keepsDesign
        return report
    }
}

extension Run {
    /// The edits with which `fix` cures all that fails in a scene, if it can.
    fileprivate func edits(curing input: InputScene, plannedAs plan: ScenePlan) -> [String] {
        guard plan.verdict != .fine, input.scene.file != "-", let fixes = FixJob.cure(of: input, in: self)
        else { return [] }
        return fixes.map(\.message).uniqued()
    }

    /// A scene under its plan: on a phone of each size if that keeps the design, and else on the screens that need it.
    fileprivate func pictures(of input: InputScene, under plan: ScenePlan, reach: PlanReach) -> SceneResult? {
        let screens =
            settings.keepsDesign
            ? plan.screens.filter { $0.deviation != nil }.uniqued(by: \.device.size)
            : plan.screens.filter { !$0.failures.isEmpty || $0.factors != .unscaled }
        var shown = input
        shown.screens = screens.map { .device($0.device) }
        guard !screens.isEmpty else { return nil }
        var scene = try? SceneJob(
            shown, in: self, policy: .plan(plan.scalingPlan, reaching: reach), snapshots: nil
        ).result().scene
        if let screen = plan.furthest, let cause = screen.cause {
            scene?.remarks = [
                "It is \((screen.deviation ?? 0).text(decimals: 1)) pt from the zoomed design on the \(screen.device.name): \(cause)."
            ]
        }
        return scene
    }
}
