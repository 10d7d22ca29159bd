import LayoutModel
import LayoutReports
import TextFiles

/// Which of the scenes that were read a run is about, and which phone they scale from.
extension Inputs {
    /// A run that sees nothing of the app must not pass.
    mutating func requireScenes(among paths: [String], layouts: [File]) {
        let (verifies, gaps) = (settings.purpose.verifies, coverage.gaps)
        let remedy =
            "Give a .swift file that lays UIKit views out, an iOS .storyboard, .xib or .json scene, or a folder with one."
        if layouts.isEmpty && allScenes.isEmpty || (verifies && scenes.isEmpty) {
            let cause = gaps.isEmpty ? "" : " Not checked: \(gaps)."
            if errors.isEmpty {
                errors.append(
                    LayoutError(
                        .usage, "There is nothing to check here.\(cause) \(remedy)", file: paths.first))
            }
            return
        }
        if verifies, scenes.allSatisfy(\.scene.isLaunchScreen), settings.options.scenes.isEmpty, !gaps.isEmpty
        {
            errors.append(
                LayoutError(
                    .usage, "Only a launch screen was checked. Not checked: \(gaps). \(remedy)",
                    file: paths.first))
        }
        for path in paths where path != "-" && FileAccess.isFolder(path) {
            let folder = FilePath(path)
            guard !layouts.contains(where: { $0.folder == path || folder.holds($0.path) }),
                !allScenes.contains(where: { folder.holds($0.path) })
            else { continue }
            notes.append(
                RunNote(
                    "This folder has no view code, and no iOS .storyboard, .xib or .json scene. Check its path.",
                    file: path))
        }
    }

    mutating func select(_ names: [String]) {
        scenes = allScenes.filter {
            (names.isEmpty || $0.scene.aliases.contains(where: names.contains))
                && !(settings.purpose.verifies && $0.facts.shipping == .inNoTarget)
        }
        for input in allScenes where settings.purpose.verifies && input.facts.shipping == .inNoTarget {
            let note = RunNote("No target builds this file, so it was not checked.", file: input.scene.file)
            if notes.last != note { notes.append(note) }
        }
        guard !names.isEmpty, !allScenes.isEmpty else { return }
        let known = allScenes.flatMap(\.scene.aliases).uniqued()
        for name in names where !known.contains(name) {
            errors.append(
                LayoutError(
                    .usage, "No scene is called \(name.quoted). " + Spelling.advice(for: name, among: known)))
        }
    }

    /// A file that was last edited on an iPad or in landscape scales from the phone that most others are drawn on.
    mutating func choosePhoneBaseline() {
        guard allScenes.contains(where: { $0.scene.phoneBaseline != nil }) else { return }
        let drawn = allScenes.filter { $0.scene.baseline.isUprightPhone && $0.scene.isFromInterfaceBuilder }
        let canvases = Dictionary(drawn.map { ($0.path, $0.scene.baseline) }) { first, _ in first }.values
        let counts = Dictionary(canvases.map { ($0, 1) }, uniquingKeysWith: +)
        guard let commonest = counts.max(by: { ($0.value, $0.key.id) < ($1.value, $1.key.id) })?.key else {
            return
        }
        for index in allScenes.indices where allScenes[index].scene.phoneBaseline != nil {
            allScenes[index].scene.phoneBaseline = commonest
        }
    }

    mutating func noteMixedBaselines() {
        guard !settings.policy.isNone || settings.keepsDesign, settings.plan == nil else { return }
        let borrowing = scenes.filter { $0.scene.phoneBaseline != nil }
        for (file, scenes) in Dictionary(grouping: borrowing.map(\.scene), by: { $0.file ?? "" }).sorted(by: {
            $0.key < $1.key
        }) {
            let message =
                "Its canvas is \(scenes[0].baseline.id), so phones scale from \(scenes[0].phoneBaseline?.id ?? "")."
            notes.append(RunNote(message + " Name another with --baseline.", file: file))
        }
        let baselines = scenes.map { $0.scene.phoneBaseline ?? $0.scene.baseline }.uniqued(by: \.shortSide)
            .map(\.id)
        guard baselines.count > 1 else { return }
        notes.append(
            RunNote(
                "These scenes are drawn for \(baselines.count) baselines (\(baselines.listed())), so each has its "
                    + "own factor, and its own sizes of text. If the app scales from one screen, name it with --baseline."
            ))
    }
}
