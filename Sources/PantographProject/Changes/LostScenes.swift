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
        guard run.inputs.roots.contains(where: { $0.holds(path) }) || run.inputs.files.contains(path) else {
            return nil
        }
        var screens: [ScreenResult] = []
        if let (reason, place) = obstacle(to: input, at: path) {
            let environment = run.settings.verification.layout.environment(on: input.devices[0])
            var finding = Finding(
                .unchecked, severity: .error, in: environment, file: file,
                message:
                    "\(scene.name.quoted) could be checked before the change, and no longer can. \(reason) "
                    + "If that is meant, ignore the kind 'unchecked' for this scene.")
            finding.place = place
            let kept = run.filter.test(for: scene, at: path)([finding])
            screens = [ScreenResult(environment, findings: kept, suppressed: [])]
        }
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

    /// What keeps a scene that is still there from being checked, and where.
    private func obstacle(to input: InputScene, at path: FilePath) -> (reason: String, place: Place)? {
        let (inputs, file) = (runs.after.inputs, Place(file: path.relative(to: .current)))
        if inputs.files.contains(path), !inputs.holdsScenes(path) {
            return (Coverage.Gap.unreadable.reason, file)
        }
        if inputs.has(scene: input.scene.id, at: path) { return (Coverage.Gap.inNoTarget.reason, file) }
        let entries = inputs.coverage.entries.filter { input.classes.own.contains($0.name) }
        guard let entry = entries.first, entries.allSatisfy({ $0.status == .unchecked }),
            let gap = entry.gap, ![.ignored, .unselected].contains(gap)
        else { return nil }
        return (gap.reason, Place(file: entry.file, line: entry.line))
    }
}
