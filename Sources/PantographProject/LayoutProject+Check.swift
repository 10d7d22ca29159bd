import LayoutChecks
import LayoutModel
import LayoutReports
import TextFiles

extension LayoutProject {
    /// Lays every scene out, and gives each view's frame. The default screen is the scene's baseline.
    public func solve() throws(LayoutError) -> RunReport { try Run(self, for: .solve).report() }

    /// Verifies every scene on every screen against its baseline, and against its snapshot if there is a folder
    /// of those. Findings that are ignored or accepted are left out.
    ///
    /// If the options have `since`, the report has only the scenes that differ from that revision, and only the findings
    /// that the change brought.
    public func check() throws(LayoutError) -> RunReport {
        guard let revision = options.since else { return try Run(self, for: .check).report() }
        return try ChangeRun.report(on: self, since: revision)
    }

    /// Checks as `check()` does, and adds the errors and warnings to the project's accepted findings.
    ///
    /// - Returns: The report, which then has only notes among its findings.
    /// - Throws: A `LayoutError` also if the accepted findings cannot be read or written.
    public func accept() throws(LayoutError) -> RunReport {
        guard options.since == nil else {
            throw LayoutError(
                .usage, "--since passes old faults by itself, and sees too few to --accept. Leave one out.")
        }
        let run = try Run(self, for: .check, passesAccepted: false)
        var report = try run.report()
        let file = try AcceptedFindings.accept(report.scenes, of: run)
        report.keepFindings { $0.severity == .note }
        let kept =
            run.inputs.apps.isDamaged
            ? " No entry was dropped, since some of the app's files could not be read." : ""
        report.notes.append(
            RunNote(
                "Today's findings are accepted. Commit this file, and only new ones will fail." + kept,
                file: file))
        return report
    }
}

extension Run {
    fileprivate func report() throws(LayoutError) -> RunReport {
        let snapshots = try snapshotFolder()
        let progress = progress(
            total: inputs.scenes.reduce(0) { $0 + $1.screens.count } * settings.textSizes.count)
        // Many scenes fill the cores by themselves, and then each scene's screens can share one session.
        let batchSize = inputs.scenes.count >= 16 ? Int.max : 1
        let results = inputs.scenes.parallelMap { input -> (scene: SceneResult?, errors: [LayoutError]) in
            do throws(LayoutError) {
                return try SceneJob(
                    input, in: self, policy: settings.policy(for: input), snapshots: snapshots
                ).result(
                    batchSize: batchSize, progress: progress)
            } catch {
                return (nil, [error])
            }
        }
        let gone = snapshots?.orphans(of: inputs).map(result) ?? []
        var report = RunReport(
            policy: settings.policy.name, isStrict: settings.isStrict,
            scenes: results.compactMap(\.scene) + gone,
            errors: errors + results.flatMap(\.errors), coverage: inputs.coverage, notes: notes(),
            showsDeviation: settings.showsDeviation)
        if settings.purpose == .check { report.dropRepeats() }
        return report
    }

    private func snapshotFolder() throws(LayoutError) -> SnapshotFolder? {
        guard settings.purpose == .check, let path = options.snapshots else { return nil }
        guard FileAccess.isFolder(path) else {
            throw settings.error(
                "There is no folder of snapshots at \(path.quoted). Run 'pantograph record' first.",
                in: .snapshots)
        }
        return SnapshotFolder(path: path)
    }

    /// An error on each of this run's screens that a vanished scene was recorded on, or else on the first.
    private func result(for orphan: SnapshotFolder.Orphan) -> SceneResult {
        let (id, file) = (orphan.snapshot.scene, orphan.source.relative(to: .current))
        let devices = settings.screens.flatMap { $0 == .app ? Device.phones : [$0.device ?? .iPhone13] }
        let all = devices.uniqued().map(settings.verification.layout.environment)
        let recorded = all.filter(orphan.snapshot.hasFrames)
        let test = filter.test(for: id, knownAs: [id], at: orphan.source) { _ in nil }
        let screens = (recorded.isEmpty ? [all[0]] : recorded).map { environment in
            let finding = Finding(
                .snapshot, severity: .error, in: environment, file: file,
                message:
                    "The scene \(id.quoted) is recorded in \(orphan.file.oneLine()), but is no longer there. "
                    + "If that is meant, run 'pantograph record'.")
            let kept = test([finding])
            return ScreenResult(environment, findings: kept, suppressed: kept.isEmpty ? [finding] : [])
        }
        return SceneResult(file: file, id: id, name: id, baseline: screens[0].device, screens: screens)
    }
}
