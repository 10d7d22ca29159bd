import LayoutReports
import Pantograph

/// `tune` and `sweep`, which try many factors or many widths.
struct SearchCommand: Sendable {
    private let settings: Settings
    private let filter: FindingFilter

    init(_ settings: Settings) throws(LayoutError) {
        self.settings = settings
        filter = try FindingFilter(settings)
    }

    func tune() throws(LayoutError) -> ExitStatus {
        guard !settings.screens.contains(.canvas) else {
            throw LayoutError("The canvas is no phone, so it has no factor to tune. Name real devices.")
        }
        let inputs = Inputs(settings)
        var errors = inputs.errors
        defer { Console.report(errors) }
        let checkers = checkers(for: inputs).successes(reporting: &errors)
        let devices = checkers.isEmpty ? [] : settings.screens.compactMap(\.device)
        let progress = ProgressBar(total: devices.count)
        let tuner = Tuner(
            checkers.map { ($0, filter.counts(in: $0.scene)) }, policy: settings.policy,
            failingFrom: settings.isStrict ? .warning : .error)
        let result = Result { () throws(LayoutError) in try tuner.tune(on: devices) { progress.advance() } }
        progress.finish()
        let tuning = try result.get()
        if settings.format == .json {
            try Console.print(tuning.json(errors: errors))
        } else if !devices.isEmpty {
            try Console.print(tuning.text(policy: settings.policy.name, Console.style))
        }
        return ExitStatus(failed: tuning.screens.contains { $0.factor == nil }, errors: errors)
    }

    func sweep() throws(LayoutError) -> ExitStatus {
        let widths = try widths()
        let height = try settings.arguments[.height]?.number(in: 1...1e9)
        let inputs = Inputs(settings)
        var errors = inputs.errors
        defer { Console.report(errors) }
        let progress = ProgressBar(total: inputs.scenes.count)
        let results = checkers(for: inputs).parallelMap { checker -> Result<SweepResult, LayoutError> in
            defer { progress.advance() }
            return Result { () throws(LayoutError) in
                let checker = try checker.get()
                let sweep = try WidthSweep(checker, policy: settings.policy, widths: widths, height: height)
                return SweepResult(
                    scene: checker.scene, ranges: try sweep.ranges(counts: filter.counts(in: checker.scene)))
            }
        }.successes(reporting: &errors)
        progress.finish()
        try Console.print(
            settings.format == .json
                ? SweepResult.json(results, errors: errors)
                : SweepResult.text(results, widths: widths, Console.style))
        let failing: Severity = settings.isStrict ? .warning : .error
        return ExitStatus(
            failed: results.contains { $0.ranges.contains { $0.finding.severity >= failing } }, errors: errors
        )
    }

    private func checkers(for inputs: Inputs) -> [Result<SceneChecker, LayoutError>] {
        inputs.scenes.parallelMap { input in
            Result { () throws(LayoutError) in try SceneChecker(input.scene, options: settings.verification) }
        }
    }

    private func widths() throws(LayoutError) -> ClosedRange<Double> {
        guard let value = settings.arguments[.width] else { return 280...480 }
        let ends = value.text.split(separator: "...", omittingEmptySubsequences: false).map {
            Double($0.filter { $0 != " " })
        }
        guard ends.count == 2, let low = ends[0], let high = ends[1], low > 0, low <= high, high <= 1e9 else {
            throw value.error(
                "\(value.text.quoted) is no range of widths. Write it as 280...480, the lower one first.")
        }
        return low...high
    }
}
