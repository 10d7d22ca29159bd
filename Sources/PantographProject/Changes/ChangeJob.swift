import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutReports
import TextFiles
import TextMetrics

/// One scene's part of `check --since`.
struct ChangeJob {
    let after: InputScene
    /// Nil for a scene that the change added.
    let before: InputScene?
    let runs: (before: Run, after: Run)
    let tree: EarlierTree

    /// The scene with the findings that the change brought, and what else it did there.
    func result() throws(LayoutError) -> SceneResult {
        var (screens, cured): ([ScreenResult], [[Finding]]) = ([], [])
        var added: Set<String> = []
        var sights = ChangeSights(
            images: (before.map(runs.before.images) ?? [:], runs.after.images(of: after)))
        for size in runs.after.settings.textSizes {
            for group in [after.screens.filter { $0 != .canvas }, after.screens.filter { $0 == .canvas }]
            where !group.isEmpty {
                let review = try review(on: group[0], at: size)
                added.formUnion(review.addedViews)
                let devices = group.map { after.target($0).device }
                for device in devices {
                    let outcome = try review.outcome(on: device)
                    var screen = ScreenResult(outcome.check)
                    screen.measure(outcome.check)
                    screens.append(screen)
                    cured.append(outcome.cured?.findings.map(placedInWorkTree) ?? [])
                    sights.add(outcome, of: review)
                }
                try sights.add(review.greatestContrast(on: devices))
            }
        }
        screens[0].add(LostScenes(runs: runs, tree: tree).findings(about: after, since: before))
        var result = SceneResult(after.scene, screens: screens)
        let lasting = FaultIndex(
            screens.flatMap { ($0.findings + $0.suppressed).flatMap(\.parts).map(\.key) })
        var change = SceneChange(
            isNew: before == nil, cured: Folding(cured).faults.filter { !lasting.contains($0.key) },
            in: sights.greatest)
        change.earlierFile = before.map { workFile($0.path.text) }.flatMap {
            FilePath($0) == after.path ? nil : $0
        }
        if runs.after.options.drawsPictures {
            change.pictures = try sights.pictures(of: result.faults, cured: change.cured)
        }
        change.addedViews = added
        result.change = change
        return result
    }

    /// An earlier version that cannot be laid out excuses nothing.
    private func review(on screen: RunScreen, at size: TextSizeCategory) throws(LayoutError) -> ChangeReview {
        let present = try runs.after.checker(for: after, on: screen, textSize: size, checks: .all)
        let later = ChangeReview.Version(present, under: runs.after.settings.policy(for: after))
        guard var before else { return ChangeReview(from: nil, on: [], to: later) }
        // Each run chooses this among its own files, and the earlier one has only some.
        if before.scene.phoneBaseline != nil {
            before.scene.phoneBaseline = after.scene.phoneBaseline ?? before.scene.phoneBaseline
        }
        before.guests = after.guests.map { guest in
            runs.before.inputs.classes.first { $0.name == runs.after.inputs.className(at: guest) }?.place
                ?? guest
        }
        let earlier = try? runs.before.checker(
            for: before, on: screen, textSize: size, checks: [.own, .faults, .drift, .likeness])
        return ChangeReview(
            from: earlier.map { ChangeReview.Version($0, under: runs.before.settings.policy(for: before)) },
            on: before.devices,
            to: later)
    }

    private func workFile(_ path: String) -> String {
        FilePath(tree.present(FilePath(path).text)).relative(to: .current)
    }

    private func placedInWorkTree(_ finding: Finding) -> Finding {
        var finding = finding
        finding.place.file = finding.file.map(workFile)
        return finding
    }
}
