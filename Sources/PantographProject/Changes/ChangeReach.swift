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
                || run.settings.plan?[input]?.plan != settings.plan?[input.scene.id, at: place]?.plan
            {
                return true
            }
            if !tree.changed.isEmpty, !inputs.apps.reachedFiles.contains(input.path.text) {
                input.rehearse(under: run.settings)
            }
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
    /// Runs the scene's code wherever a check may take it to other lines.
    fileprivate func rehearse(under settings: RunSettings) {
        let all = devices.map(settings.verification.layout.environment)
        let few = extremeScreens.map(settings.verification.layout.environment)
        func resized(_ own: LayoutEnvironment, to size: TextSizeCategory) -> LayoutEnvironment {
            LayoutEnvironment(device: own.device, isRightToLeft: own.isRightToLeft, textSize: size)
        }
        let sizes = settings.verification.isStressed ? TextSizeCategory.allCases : settings.textSizes
        let others =
            few.flatMap { own in sizes.map { resized(own, to: $0) } } + facts.languages.map(few[0].translated)
        // The largest text stands for the longest translation.
        let extremes =
            LayoutAxis.allCases.flatMap { axis in
                let ordered = all.sorted { $0.device.size[axis] < $1.device.size[axis] }
                return ordered.prefix(1) + ordered.suffix(1)
            } + [resized(few[0], to: .ax5)]
        states.first?.rehearse(in: all + others, extremes: extremes.uniqued())
        for state in states.dropFirst() { state.rehearse(in: others, extremes: few) }
    }
}

extension LayoutScene {
    /// Whether any of its text is in a font of the app's own.
    var hasOwnFonts: Bool {
        details.contains { $0.text?.runs.contains { $0.font.customName != nil } == true }
    }
}
