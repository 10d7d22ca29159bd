import AppCode
import LayoutChecks
import LayoutModel
import LayoutReports
import TextFiles

/// Tells a scene that a change deleted from one that is still in the app, and can no longer be checked.
struct LostScenes {
    let runs: (before: Run, after: Run)
    let tree: EarlierTree

    /// Nil for a scene that the run is not about.
    func result(for input: InputScene) -> SceneResult? {
        let (path, scene) = (FilePath(tree.present(input.path.text)), input.scene)
        let (run, file) = (runs.after, path.relative(to: .current))
        let twin = run.inputs.allScenes.first { $0.path == path && $0.scene.id == scene.id }
        guard run.inputs.roots.contains(where: { $0.holds(path) }) || run.inputs.files.contains(path),
            run.options.scenes.isEmpty || scene.aliases.contains(where: run.options.scenes.contains),
            twin == nil || twin?.facts.shipping == .inNoTarget
        else { return nil }
        let screens =
            obstacle(to: input, at: path).map { reason, place in
                ScreenResult(
                    run.settings.verification.layout.environment(on: input.devices[0]),
                    findings: findings(about: input, at: path, since: reason, at: place), suppressed: [])
            }.map { [$0] } ?? []
        var result = SceneResult(
            file: file, id: scene.id, name: scene.name, baseline: scene.baseline, screens: screens)
        result.change = SceneChange(kind: .removed)
        if run.options.drawsPictures,
            let layout = try? scene.solved(options: runs.before.verification(for: input).layout)
        {
            result.change?.pictures = [
                ChangePictures(before: Picture(layout, images: runs.before.images(of: input)), after: nil)
            ]
        }
        return result
    }

    /// The first line of a scene's code that is unknown, if nothing was before the change.
    static func newGap(in after: InputScene, since before: InputScene?) -> (reason: String, place: Place)? {
        guard let before, before.states.first?.run.gap == nil, let gap = after.states.first?.run.gap else {
            return nil
        }
        return (
            gap.reason,
            Place(file: gap.place.file.map { FilePath($0).relative(to: .current) }, line: gap.place.line)
        )
    }

    /// An error if such a line has taken over half of the constraints out of sight, as when they move to a library with no source.
    func findings(about after: InputScene, since before: InputScene?) -> [Finding] {
        guard let before, let (reason, place) = Self.newGap(in: after, since: before),
            2 * after.scene.constraintRecords.count < before.scene.constraintRecords.count
        else { return [] }
        return findings(about: after, at: after.path, since: reason, at: place)
    }

    /// The error, unless the configuration ignores it.
    private func findings(about input: InputScene, at path: FilePath, since reason: String, at place: Place)
        -> [Finding]
    {
        var finding = Finding(
            .unchecked, severity: .error,
            in: runs.after.settings.verification.layout.environment(on: input.devices[0]), file: "",
            message:
                "\(input.scene.name.quoted) could be checked before the change, and no longer can. \(reason) "
                + "If that is meant, ignore the kind 'unchecked' for this scene.")
        finding.place = place
        return runs.after.filter.test(for: input.scene, at: path)([finding])
    }

    /// What keeps a scene that is still there from being checked, and where.
    private func obstacle(to input: InputScene, at path: FilePath) -> (reason: String, place: Place)? {
        let (inputs, file) = (runs.after.inputs, Place(file: path.relative(to: .current)))
        if inputs.files.contains(path), !inputs.holdsScenes(path) {
            return (Coverage.Gap.unreadable.reason, file)
        }
        // What no build has is as good as deleted. A xib that its class still needs is not.
        if inputs.classes.contains(where: { input.classes.own.contains($0.name) && $0.gap == .inNoTarget }) {
            return nil
        }
        if inputs.has(scene: input.scene.id, at: path) { return (Coverage.Gap.inNoTarget.reason, file) }
        let entries = inputs.coverage.entries.filter { input.classes.own.contains($0.name) }
        guard let entry = entries.first, entries.allSatisfy({ $0.status == .unchecked }),
            let gap = entry.gap, [.swiftUI, .objectiveC, .noLayout].contains(gap)
        else { return nil }
        // A class that outlives its deleted xib untouched has nothing in its place, and a bare table had no layout to lose.
        let hadLayout = !input.scene.constraintRecords.isEmpty || input.scene.records.count > 2
        guard input.scene.isFromCode || tree.changed.contains(FilePath(entry.file).text),
            hadLayout || gap != .noLayout
        else { return nil }
        return (gap.reason, Place(file: entry.file, line: entry.line))
    }
}
