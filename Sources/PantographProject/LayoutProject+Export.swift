import LayoutDocuments
import LayoutEngine
import LayoutModel
import LayoutReports
import LayoutScaling

extension LayoutProject {
    /// The project's one scene on its one screen. There is no text if a file could not be read.
    package func export(as format: Format) throws(LayoutError) -> (
        text: String, errors: [LayoutError], notes: [RunNote]
    ) {
        let run = try Run(self, for: .export)
        let (settings, inputs) = (run.settings, run.inputs)
        guard settings.screens.count == 1, settings.screens != [.app], settings.textSizes.count == 1 else {
            throw LayoutError(
                .usage,
                "export writes one screen at one text size. Give one --device, and one --text-size at most.")
        }
        guard run.errors.isEmpty else { return ("", run.errors, run.notes()) }
        guard inputs.scenes.count == 1 else {
            let names = inputs.scenes.map { "\($0.scene.name.quoted) (\($0.scene.id))" }
            throw LayoutError(
                .usage,
                "export writes one scene, and there are \(names.count) here"
                    + (names.isEmpty
                        ? "." : ". Choose one with --scene, by name or id: \(names.listed(limit: 20))."),
                file: paths[0])
        }
        let (input, options) = (inputs.scenes[0], run.verification(for: inputs.scenes[0]).layout)
        var (design, device) = input.target(input.screens[0])
        if input.screens != [.canvas] { design = input.scene(in: options.environment(on: device)) }
        let scene = try design.scaled(by: settings.policy(for: input), for: device)
        guard format != .json else {
            return (try scene.frozen(on: device, options: options).sceneFile(), [], run.notes())
        }
        let layout = try scene.solved(on: device, options: options)
        return (
            format == .svg ? layout.svg() : layout.system.lpText(holding: layout.solution), [], run.notes()
        )
    }
}
