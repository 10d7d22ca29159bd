import DocumentSyntax
import LayoutReports
import Pantograph

/// `record`: saves each scene's frames, and keeps those of the screens that it was not asked about.
struct RecordCommand: Sendable {
    private let settings: Settings
    private let folder: SnapshotFolder

    init(_ settings: Settings) {
        self.settings = settings
        folder = SnapshotFolder(path: settings.arguments[.snapshots]?.text ?? "Snapshots")
    }

    func run() throws(LayoutError) -> ExitStatus {
        let inputs = Inputs(settings)
        var errors = inputs.errors
        defer { Console.report(errors) }
        let progress = ProgressBar(total: inputs.scenes.count)
        let files = inputs.scenes.parallelMap { input -> Result<String, LayoutError> in
            defer { progress.advance() }
            return Result { () throws(LayoutError) in try record(input) }
        }.successes(reporting: &errors)
        progress.finish()
        if settings.format == .json {
            try Console.print(
                JSONOutput.document([("recorded", .strings(files))], errors: errors, inlineFrom: 2))
        } else if !files.isEmpty {
            try Console.print(
                "Recorded \(files.count.counted("scene")) on \(settings.screens.count.counted("screen")). "
                    + "Compare with 'pantograph check --snapshots \(folder.path.oneLine())'.\n")
        }
        return ExitStatus(failed: false, errors: errors)
    }

    /// Returns the file written.
    private func record(_ input: InputScene) throws(LayoutError) -> String {
        let file = folder.file(for: input.scene)
        var snapshot: Snapshot
        do { snapshot = try folder.snapshot(of: input.scene) } catch {
            throw LayoutError(
                error.message + " To record it afresh, delete it.", file: file, line: error.line)
        }
        for screen in settings.screens {
            let (scene, device) = input.target(screen)
            let layout = try scene.scaled(by: settings.policy, for: device).solved(
                on: device, options: settings.layout)
            snapshot.screens[Snapshot.key(of: layout)] = Snapshot.frames(of: layout)
        }
        try FileAccess.write(snapshot.text, to: file)
        return file
    }
}
