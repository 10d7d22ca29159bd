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
        let folder = diffFolder(for: changes.map { FilePath($0.file) }, among: run.inputs.roots)
        if folder != .current {
            notes.append(
                RunNote("The paths of the diff start here, so apply it in this folder.", file: folder.text))
        }
        var report = FixReport(
            fixes: jobs.flatMap(\.fixes), unfixed: jobs.flatMap(\.unfixed), changes: changes, errors: errors,
            notes: notes)
        (report.coverage, report.folder) = (run.inputs.coverage, folder)
        guard options.drawsPictures else { return report }
        report.page = RunReport(
            policy: run.settings.policy.name, isStrict: run.settings.isStrict,
            scenes: jobs.flatMap(\.pictured), errors: errors, coverage: run.inputs.coverage)
        report.page?.captions = .edits
        return report
    }

    /// The current folder if it holds the files. Otherwise their repository, or else the nearest folder around the run's paths.
    private func diffFolder(for files: [FilePath], among roots: [FilePath]) -> FilePath {
        guard let first = files.first, !files.allSatisfy(FilePath.current.holds) else { return .current }
        let around = first.parent.enclosing.filter { (files + roots).allSatisfy($0.holds) }
        return around.first { FileAccess.exists($0.appending(".git").text) } ?? around.first ?? FilePath("/")
    }
}

extension FixReport {
    /// Replaces each edited file in one step, and keeps its mode. A file that has changed since it was read, or that
    /// cannot be written, is left alone: it joins `errors`, and its fixes join `unfixed`.
    public mutating func write() {
        settle { change throws(LayoutError) in
            try FileAccess.locking(folder: FilePath(change.file).parent.text) { () throws(LayoutError) in
                guard EditableText(try FileAccess.readRegular(change.file)) == change.before else {
                    throw LayoutError(
                        .unwritable,
                        "The file has changed since it was read, so it was left alone. Run fix again.",
                        file: change.file)
                }
                try FileAccess.write(change.after.data, to: change.file)
            }
        }
    }
}
