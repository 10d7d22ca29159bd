import LayoutModel
import LayoutReports
import TextFiles

extension LayoutProject {
    /// Finds, for each error, the smallest edit that removes it on every screen, adds no finding, and leaves a sound
    /// design where it was. It changes no file; the report's `write()` does.
    public func fix() throws(LayoutError) -> FixReport {
        guard !paths.contains("-") else {
            throw LayoutError(
                .usage, "A fix is an edit to a file, so it cannot read standard input. Name the file.")
        }
        let run = try Run(self, for: .fix)
        guard !run.settings.screens.contains(.canvas) else {
            throw LayoutError(.usage, "A fix is for screens that an app can run on. Name real devices.")
        }
        let progress = run.progress(total: run.inputs.scenes.count)
        let scenesByFile = Dictionary(grouping: run.inputs.scenes, by: \.path)
        let jobs = run.inputs.scenes.map(\.path).uniqued().parallelMap { path in
            FixJob(scenesByFile[path] ?? [], in: run, progress: progress)
        }
        let (changes, errors) = (jobs.compactMap(\.change), run.errors + jobs.flatMap(\.errors))
        var notes = run.notes() + jobs.flatMap(\.notes)
        if run.options.snapshots != nil, !changes.isEmpty {
            notes.append(
                RunNote("These fixes move frames. Once they are written, run 'pantograph record' again."))
        }
        var report = FixReport(
            fixes: jobs.flatMap(\.fixes), unfixed: jobs.flatMap(\.unfixed), changes: changes, errors: errors,
            notes: notes)
        guard options.drawsPictures else { return report }
        report.page = RunReport(
            policy: run.settings.policy.name, isStrict: run.settings.isStrict,
            scenes: jobs.flatMap(\.pictured), errors: errors)
        report.page?.comparison = .edits
        return report
    }
}
