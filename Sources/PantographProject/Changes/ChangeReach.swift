import LayoutChecks
import LayoutModel
import TextFiles

/// The files whose scenes a change may have touched. Only those are laid out in both revisions.
struct ChangeReach {
    private(set) var files: Set<FilePath>

    init(of tree: EarlierTree, in run: Run, earlier settings: RunSettings) {
        let inputs = run.inputs
        let hasNewFont = tree.changed.contains { ["ttf", "otf", "ttc"].contains($0.fileEnding) }
        let isReached = inputs.allScenes.parallelMap { input in
            let place = FilePath(tree.earlier(input.path.text))
            if tree.changed.contains(input.path.text) || !input.hasSameApp
                || hasNewFont && input.scene.hasOwnFonts
                || run.settings.plan?[input] != settings.plan?[input.scene.id, at: place]
            {
                return true
            }
            if !inputs.apps.reachedFiles.contains(input.path.text) { run.rehearse(input) }
            return false
        }
        files = Set(zip(inputs.allScenes, isReached).filter(\.1).map(\.0.path))
            .union(inputs.apps.reachedFiles.union(tree.changed).map(FilePath.init))
        // A class that a storyboard or a xib stands for would be a scene of its own without it.
        let classes = Set(inputs.classes.filter { files.contains(FilePath($0.file)) }.map(\.name))
        files.formUnion(inputs.allScenes.filter { !classes.isDisjoint(with: $0.classes.own) }.map(\.path))
    }

    /// The files of the copy that held those scenes, and the deleted ones, from which a scene may have come.
    func earlierFiles(in tree: EarlierTree, of inputs: Inputs) -> [String] {
        let known = inputs.files.union(inputs.allScenes.map(\.path))
        return files.filter { path in
            let steps = path.relative(to: FilePath(tree.root)).split(separator: "/").map(String.init)
            let isDeleted =
                !FileAccess.exists(path.text)
                && !steps.contains { $0.hasPrefix(".") || FolderSearch.isGenerated($0) }
            return ["swift", "storyboard", "xib", "json"].contains(path.name.fileEnding)
                && (known.contains(path) || isDeleted) && !inputs.isIgnored(path)
        }.map { tree.earlier($0.text) }.filter(FileAccess.isRegular).sorted()
    }
}

extension Run {
    /// Runs a scene's code wherever a check would, since another screen or language may take it to other lines.
    fileprivate func rehearse(_ input: InputScene) {
        let reads = input.states.reduce(into: input.states.first?.run.inputs ?? []) {
            $0.formUnion($1.run.inputs)
        }
        guard !reads.isEmpty else { return }
        _ = try? SceneJob(input, in: self, policy: settings.policy(for: input), snapshots: nil).result()
    }
}

extension LayoutScene {
    /// Whether any of its text is in a font of the app's own.
    var hasOwnFonts: Bool {
        details.contains { $0.text?.runs.contains { $0.font.customName != nil } == true }
    }
}
