import LayoutChecks
import LayoutModel
import LayoutReports
import LayoutSearches

extension LayoutProject {
    /// Finds, for each screen, the largest factor at which every scene passes. The default policy is `uniform`.
    public func tune() throws(LayoutError) -> TuneReport {
        let run = try Run(self, for: .tune)
        let settings = run.settings
        guard !settings.screens.contains(.canvas) else {
            throw LayoutError(
                .usage, "The canvas is no phone, so it has no factor to tune. Name real devices.")
        }
        var errors = run.errors
        let checks = settings.verification.checksThatCanFail.subtracting(.likeness)
        let scenes = run.forEachScene(errors: &errors) { input throws(LayoutError) in
            try run.checker(for: input, checks: checks)
        }
        // The factors are for upright phones, so an app's other screens count only if they are named.
        let all = scenes.isEmpty ? [] : run.inputs.scenes.flatMap(\.devices).uniqued()
        let phones = all.filter { $0.isUprightPhone && !$0.isPad }
        let devices = settings.screens == [.app] && !phones.isEmpty ? phones : all
        let tuner = Tuner(scenes, policy: settings.policy)
        let progress = run.progress(total: devices.count)
        let tuning = try tuner.tune(on: devices) { progress.advance() }
        let call = TuneReport.Call(
            baselines: scenes.map { $0.scene.phoneBaseline ?? $0.scene.baseline }.uniqued(),
            isBaselineGiven: run.options.baseline != nil, maxFactor: run.options.maxFactor ?? 1,
            floors: settings.policy.floors)
        var report = TuneReport(
            tuning: tuning, policy: settings.policy.name, call: run.options.factor == nil ? call : nil,
            errors: errors, notes: run.notes())
        report.coverage = run.inputs.coverage
        return report
    }

    /// Finds the ranges of screen sizes in which each scene has a fault.
    public func sweep() throws(LayoutError) -> SweepReport {
        let run = try Run(self, for: .sweep)
        let settings = run.settings
        let widths = run.options.widths ?? 280...480
        // Each translation would multiply the cost of every width, so a sweep takes only those asked for, but
        // for assertions.
        let isVaried =
            settings.verification.isStressed || settings.textSizes.count > 1
            || settings.verification.failingOccasions.contains(.language)
        let checks = isVaried ? Checks.faults : Checks.faults.subtracting(.variations)
        var errors = run.errors
        let progress = run.progress(total: run.inputs.scenes.count)
        let scenes = run.forEachScene(errors: &errors, progress: progress) { input throws(LayoutError) in
            let checker = try run.checker(for: input, checks: checks)
            let sweep = try SizeSweep(
                checker, policy: settings.policy(for: input), widths: widths, heights: run.options.heights)
            var result = SweepReport.Scene(of: checker, by: sweep, ranges: try sweep.ranges())
            if run.options.drawsPictures { try result.draw(by: sweep, images: run.images(of: input)) }
            return result
        }
        var report = SweepReport(
            scenes: scenes, widths: widths, heights: run.options.heights, policy: settings.policy.name,
            isStrict: settings.isStrict, errors: errors, notes: run.notes())
        report.coverage = run.inputs.coverage
        return report
    }
}
