import DocumentSyntax
import Pantograph

/// A scene to work on, and its twin on Interface Builder's canvas.
struct InputScene: Sendable {
    let scene: LayoutScene
    /// The twin, as designed for the baseline, and the canvas itself.
    let canvas: (scene: LayoutScene, device: Device)?

    /// The scene and the device that a screen stands for.
    func target(_ screen: Screen) -> (scene: LayoutScene, device: Device) {
        if screen == .canvas, let canvas { return canvas }
        return (scene, screen.device ?? scene.baseline)
    }
}

/// The scenes that the paths lead to, and the files that could not be read.
struct Inputs {
    private(set) var scenes: [InputScene] = []
    private(set) var errors: [LayoutError] = []

    init(_ settings: Settings) {
        let files = findFiles(under: settings.arguments.paths)
        let wantsCanvas = settings.screens.contains(.canvas)
        let documents = files.parallelMap { file -> Result<LayoutDocument, LayoutError> in
            Result { () throws(LayoutError) in
                try LayoutDocument(
                    bytes: FileAccess.read(file.path), file: file.path, wantsCanvas: wantsCanvas)
            }
        }
        var hasDocument = false
        for (file, result) in zip(files, documents) {
            do throws(LayoutError) {
                let document = try result.get()
                switch document.skipped {
                case .notAScene?:
                    if file.isNamed { throw LayoutDocument.Skip.notAScene.error(file: file.path) }
                case .otherPlatform(let platform)?:
                    Console.note(
                        "Skipped: this document is for \(platform), and only iOS is simulated.",
                        file: file.path)
                case nil:
                    hasDocument = true
                    if document.scenes.isEmpty, file.isNamed {
                        Console.note("It has no views to lay out.", file: file.path)
                    }
                    add(document, baseline: settings.baseline)
                }
            } catch {
                errors.append(error.located(file: file.path))
            }
        }
        if !hasDocument, errors.isEmpty {
            let message =
                "There is nothing to check here. Give an iOS .storyboard, .xib or .json scene, or a folder with one."
            errors.append(LayoutError(message, file: settings.arguments.paths.first))
        }
        select(settings.arguments.values(of: .scene).map(\.text))
        noteMixedBaselines(settings)
    }

    private mutating func findFiles(under paths: [String]) -> [(path: String, isNamed: Bool)] {
        var files: [(path: String, isNamed: Bool)] = []
        for path in paths {
            guard path != "-", FileAccess.isFolder(path) else {
                files.append((path, true))
                continue
            }
            let found = FolderSearch.documents(under: path)
            files += found.files.map { ($0, false) }
            errors += found.errors
        }
        var seen = Set<FilePath>()
        return paths.count == 1 ? files : files.filter { seen.insert(FilePath($0.path)).inserted }
    }

    private mutating func add(_ document: LayoutDocument, baseline: Device?) {
        for (index, scene) in document.scenes.enumerated() {
            let canvas = (document.canvasScenes.isEmpty ? nil : document.canvasScenes[index]).map { twin in
                var device = twin.baseline
                device.id = "canvas"
                return (twin.designed(for: baseline ?? device), device)
            }
            scenes.append(InputScene(scene: scene.designed(for: baseline ?? scene.baseline), canvas: canvas))
        }
    }

    private mutating func select(_ names: [String]) {
        guard !names.isEmpty, !scenes.isEmpty else { return }
        let known = scenes.flatMap { [$0.scene.name, $0.scene.id] }.uniqued()
        for name in names where !known.contains(name) {
            errors.append(
                LayoutError("No scene is called \(name.quoted). " + Spelling.advice(for: name, among: known)))
        }
        scenes = scenes.filter { names.contains($0.scene.id) || names.contains($0.scene.name) }
    }

    private func noteMixedBaselines(_ settings: Settings) {
        let baselines = scenes.map(\.scene.baseline.id).uniqued()
        guard settings.policy.name != "none", baselines.count > 1 else { return }
        Console.note(
            "These scenes are drawn for \(baselines.count) baselines (\(baselines.listed())), so each has its own "
                + "factor. If the app scales from one screen, name it with --baseline.")
    }
}

extension Array {
    /// Keeps the successes in order, and adds the failures to `errors`.
    func successes<Success>(reporting errors: inout [LayoutError]) -> [Success]
    where Element == Result<Success, LayoutError> {
        compactMap { result in
            if case .failure(let error) = result { errors.append(error) }
            return try? result.get()
        }
    }
}
