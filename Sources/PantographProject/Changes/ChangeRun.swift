import Foundation
import LayoutChecks
import LayoutModel
import LayoutReports
import Synchronization
import TextFiles

/// `check --since`: the work tree's scenes beside those of an earlier revision.
struct ChangeRun {
    private let runs: (before: Run, after: Run)
    private let tree: EarlierTree
    private let reach: ChangeReach

    static func report(on project: LayoutProject, since name: String) throws(LayoutError) -> RunReport {
        let settings = try RunSettings(project, for: .check)
        if settings.options.snapshots != nil {
            throw LayoutError(
                .usage, "--since compares with a revision, so --snapshots means nothing. Leave one out.")
        }
        return try FileAccess.withScratchFolder { scratch throws(LayoutError) in
            let revision = try Revision(named: name, of: project.paths, scratch: scratch)
            let copy = try RevisionCopy(of: revision, in: scratch)
            var report = try ChangeRun(project.paths, settings: settings, since: copy).report()
            report.since = (revision.name, revision.commit)
            report.notes += revision.notes + copy.notes
            return report
        }
    }

    private init(_ paths: [String], settings: RunSettings, since copy: RevisionCopy) throws(LayoutError) {
        tree = copy.tree
        // Reading an app starts on one core, which leaves another for the copy.
        let copying = DispatchGroup()
        let failure = Mutex<LayoutError?>(nil)
        copying.enter()
        Thread.detachNewThread {
            do throws(LayoutError) { try copy.complete() } catch { failure.withLock { $0 = error } }
            copying.leave()
        }
        defer { copying.wait() }
        let after = try Run(
            paths, settings: settings, apps: AppSources(for: settings, since: (tree, copying)))
        copying.wait()
        if let error = failure.withLock({ $0 }) { throw error }
        var earlier = settings.earlier(in: tree)
        earlier.preferredSegues = after.inputs.segues
        reach = ChangeReach(of: tree, in: after, earlier: earlier)
        let apps = AppSources(before: after.inputs.apps, for: earlier)
        runs = (try Run(reach.earlierFiles(in: tree, of: after.inputs), settings: earlier, apps: apps), after)
    }

    private func report() -> RunReport {
        let (run, inputs) = (runs.after, runs.after.inputs)
        let pairs = ScenePairs(
            before: runs.before.inputs.scenes, after: inputs.scenes.filter { reach.files.contains($0.path) },
            in: tree)
        let progress = run.progress(total: pairs.present.count)
        var failures: [LayoutError] = []
        var scenes = pairs.present.parallelMap { [runs, tree] after, before in
            defer { progress.advance() }
            return Result { () throws(LayoutError) in
                try ChangeJob(after: after, before: before, runs: runs, tree: tree).result()
            }
        }.successes(reporting: &failures)
        scenes += pairs.gone.compactMap(LostScenes(runs: runs, tree: tree).result)
        let (old, errors) = (run.errors.filter(isOld), run.errors.filter { !isOld($0) } + failures)
        var report = RunReport(
            policy: run.settings.policy.name, isStrict: run.settings.isStrict,
            scenes: scenes + components(in: scenes),
            errors: errors, coverage: inputs.coverage,
            notes: run.notes()
                + old.map { RunNote("As before the change: " + $0.message, file: $0.file, line: $0.line) })
        report.notes += pairs.present.compactMap { after, before in
            LostScenes.newGap(in: after, since: before).map { reason, place in
                RunNote(
                    "\(after.scene.name.quoted) is now checked only in part. \(reason)", file: place.file,
                    line: place.line)
            }
        }
        report.dropRepeats()
        report.keepChangedScenes()
        return report
    }

    /// Whether a file that cannot be read could not be read before either.
    private func isOld(_ error: LayoutError) -> Bool {
        guard error.kind != .usage, let path = error.file.map(FilePath.init), FilePath(tree.root).holds(path)
        else { return false }
        guard FileAccess.exists(path.text) else {
            let missing = runs.after.inputs.roots.flatMap {
                runs.before.inputs.apps.listedLayouts(under: tree.earlier($0.text)).missing
            }
            return missing.contains(tree.earlier(path.text))
        }
        let earlier = runs.before.errors.compactMap(\.file).map { tree.present(FilePath($0).text) }
        return !tree.changed.contains(path.text) || earlier.contains(path.text)
    }

    /// The untouched scenes in whose files some new findings lie. A screen that now shows a component does not bring its old faults.
    private func components(in scenes: [SceneResult]) -> [SceneResult] {
        let files = Set(
            scenes.flatMap(\.faults).filter { $0.worst.severity != .note }.compactMap(\.worst.file).map(
                FilePath.init)
        )
        .subtracting(reach.files)
        let run = runs.after
        return run.inputs.scenes.filter { files.contains($0.path) }.parallelMap { input in
            var scene = try? SceneJob(input, in: run, policy: run.settings.policy(for: input), snapshots: nil)
                .result().scene
            scene?.keepFindings { _ in false }
            return scene
        }.compactMap { $0 }
    }
}
