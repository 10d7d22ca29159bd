import AppCode
import LayoutChecks
import LayoutEngine
import LayoutModel
import TextFiles
import TextMetrics

/// The files whose scenes a change may have touched. Only those are laid out in both revisions.
struct ChangeReach {
    private(set) var files: Set<FilePath>

    init(of tree: EarlierTree, in run: Run, earlier settings: RunSettings) {
        let inputs = run.inputs
        let hasNewFont = tree.changed.contains { ["ttf", "otf", "ttc"].contains($0.fileEnding) }
        let hasNewRules =
            run.settings.configuration.file.map { tree.changed.contains(FilePath($0).text) } == true
        let isReached = inputs.allScenes.parallelMap { input in
            let place = FilePath(tree.earlier(input.path.text))
            if tree.changed.contains(input.path.text) || !input.hasSameApp
                || hasNewFont && input.scene.hasOwnFonts
                || hasNewRules && !run.verification(for: input).assertions.isEmpty
                || run.settings.plan?[input] != settings.plan?[input.scene.id, at: place]
            {
                return true
            }
            if !inputs.apps.reachedFiles.contains(input.path.text) { input.rehearse(under: run.settings) }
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
        let deleted = tree.changed.filter { path in
            let steps = path.dropFirst(tree.root.count).split(separator: "/").map(String.init)
            return (!FileAccess.exists(path) || FilePath(path).text != path)
                && !steps.contains { $0.hasPrefix(".") || FolderSearch.isGenerated($0) }
        }
        return deleted.union(files.intersection(known).map(\.text))
            .filter {
                ["swift", "storyboard", "xib", "json"].contains($0.fileEnding)
                    && !inputs.isIgnored(FilePath($0))
            }
            .map(tree.earlier).filter(FileAccess.isRegular).sorted()
    }
}

extension InputScene {
    /// Runs the scene's code wherever it may take other lines: on each screen, and at each text size and in each language on the
    /// screens that other states are checked on.
    fileprivate func rehearse(under settings: RunSettings) {
        let layout = settings.verification.layout
        let few = extremeScreens.map(layout.environment)
        let sizes = settings.textSizes + (settings.verification.isStressed ? TextSizeCategory.allCases : [])
        let resized = few.flatMap { own in
            sizes.map {
                LayoutEnvironment(device: own.device, isRightToLeft: own.isRightToLeft, textSize: $0)
            }
        }
        states.first?.rehearse(
            in: devices.map(layout.environment) + resized + facts.languages.map(few[0].translated))
        for state in states.dropFirst() { state.rehearse(in: resized) }
    }
}

extension LayoutScene {
    /// Whether any of its text is in a font of the app's own.
    var hasOwnFonts: Bool {
        details.contains { $0.text?.runs.contains { $0.font.customName != nil } == true }
    }
}
