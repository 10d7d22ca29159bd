import LayoutChecks
import LayoutModel
import LayoutReports
import LayoutScaling
import LayoutSearches
import ScalingFactors

extension LayoutProject {
    /// Finds, for each scene and screen, the least scaling that leaves no error and adds no finding. It starts
    /// from the unscaled designs, whatever policy or plan the options name.
    public func plan() throws(LayoutError) -> PlanReport { try plan(savingTo: nil, swift: nil) }

    /// The same, merged into a plan file and a Swift file. A failure to write is among the report's errors.
    package func plan(savingTo saved: OutputFile?, swift: OutputFile?) throws(LayoutError) -> PlanReport {
        let run = try Run(self, for: .plan)
        let settings = run.settings
        guard !settings.screens.contains(where: { $0 == .canvas || $0 == .baseline }) else {
            throw LayoutError(.usage, "A plan is for screens that an app can run on. Name real devices.")
        }

        var errors = run.errors
        let progress = run.progress(total: run.inputs.scenes.count)
        let planned = run.forEachScene(errors: &errors, progress: progress) { input throws(LayoutError) in
            let planner = try run.planner(for: input)
            return (input: input, planner: planner, plan: try planner.plan(on: input.devices))
        }
        let plans = Planner.matchingRows(planned.map { ($0.planner, $0.plan) })
        var report = PlanReport(scenes: plans, errors: errors, notes: run.notes())
        report.coverage = run.inputs.coverage
        do { try SavedPlans.save(&report, from: run.inputs, plan: saved, swift: swift) } catch {
            report.errors.append(error)
        }
        guard options.drawsPictures else { return report }
        let shown = zip(planned, plans).filter { $1.verdict != .fine }.parallelMap { entry, plan in
            var scene = try? SceneJob(entry.input, in: run, policy: .plan(plan.scalingPlan), snapshots: nil)
                .result().scene
            let needy = plan.screens.filter { !$0.failures.isEmpty || $0.factors != .unscaled }.map(\.device)
            scene?.keepScreens { needy.contains($0.device) }
            return scene
        }
        report.page = RunReport(
            policy: "plan", isStrict: settings.isStrict, scenes: shown.compactMap { $0 }, errors: errors,
            coverage: run.inputs.coverage)
        return report
    }
}

extension Run {
    func planner(for input: InputScene) throws(LayoutError) -> Planner {
        try Planner(
            input.source, options: verification(for: input),
            limits: settings.configuration.planLimits)
    }
}
