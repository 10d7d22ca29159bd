import LayoutReports
import Pantograph

/// `export`: one scene on one screen, as a scene file, a linear program or a picture.
struct ExportCommand {
    private let settings: Settings

    init(_ settings: Settings) { self.settings = settings }

    func run() throws(LayoutError) -> ExitStatus {
        guard settings.screens.count == 1 else {
            throw LayoutError("export writes one screen. Give one --device.")
        }
        let inputs = Inputs(settings)
        guard inputs.errors.isEmpty else {
            Console.report(inputs.errors)
            return .refused
        }
        guard inputs.scenes.count == 1 else {
            let names = inputs.scenes.map { "\($0.scene.name.quoted) (\($0.scene.id))" }
            throw LayoutError(
                "export writes one scene, and there are \(names.count) here"
                    + (names.isEmpty
                        ? "." : ". Choose one with --scene, by name or id: \(names.listed(limit: 20))."),
                file: settings.arguments.paths[0])
        }
        let (design, device) = inputs.scenes[0].target(settings.screens[0])
        let scene = try design.scaled(by: settings.policy, for: device)
        if settings.format == .json {
            try Console.print(scene.frozen(on: device, options: settings.layout).sceneFile())
        } else {
            let layout = try scene.solved(on: device, options: settings.layout)
            try Console.print(
                settings.format == .svg ? layout.svg() : layout.system.lpText(holding: layout.solution))
        }
        return .done
    }
}
