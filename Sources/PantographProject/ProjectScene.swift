import AppCode
import CodeEvaluator
import LayoutChecks
import LayoutModel
import LayoutReports
import TextFiles

/// One screen or view of a project.
public struct ProjectScene: Sendable {
    /// The name of its class, or else the id of its root. Two layout files may name the same class.
    public let id: String
    /// Its most ordinary state, on its baseline. The scene keeps its app's translations, also through edits, though
    /// `sceneFile()` does not.
    public let scene: LayoutScene
    /// Whether it was seen `whole`, or is `partial`.
    public var status: Coverage.Status { unknown == nil ? .whole : .partial }
    /// For a partial one, the first line at which something unknown could move a frame.
    public let unknown: RunNote?
    /// The screens that the commands check it on.
    public let devices: [Device]
    /// How they check it: with its app's own fonts, and without what is ignored or accepted.
    public let options: VerificationOptions
    /// The translations of its app.
    public var languages: [String] { input.facts.languages }
    /// Whether its code asks for the screen or for a frame, so that `scene` may hold only on its baseline.
    public var dependsOnScreen: Bool { input.source.readsScreen }

    private let input: InputScene

    init(_ input: InputScene, in run: Run) {
        self.input = input
        id = input.classes.site?.classes.first?.name ?? input.scene.id
        var scene = input.scene
        scene.appFacts = input.facts
        (self.scene, devices) = (scene, input.devices)
        let gap = input.states.first?.run.gap ?? run.inputs.unreadCode(of: input)
        unknown = gap.map { RunNote($0.reason, file: $0.place.relative.file, line: $0.place.line) }

        // The run's options are also for other states of this scene, and for other apps.
        var options = run.verification(for: input)
        options.assertions.removeAll { !$0.isAbout([scene], outlets: input.facts.outlets) }
        options.languages?.removeAll { !input.facts.languages.contains($0) }
        self.options = options
    }

    /// The scene that its code builds on a screen, as a design for that screen.
    public func scene(on device: Device) -> LayoutScene {
        var built = input.scene(in: options.layout.environment(on: device)).designed(for: device)
        built.appFacts = input.facts
        return built
    }
}

extension Inputs {
    /// For a scene whose code was not run: the first line of its classes that makes them partial.
    fileprivate func unreadCode(of input: InputScene) -> EvaluatedScene.Gap? {
        guard input.states.isEmpty else { return nil }
        let names = Set(input.classes.own + input.classes.inner.map(\.name))
        return coverage.entries.first { $0.status == .partial && names.contains($0.name) }.map {
            (Place(file: $0.file, line: $0.line), $0.reason ?? "")
        }
    }
}
