import LayoutChecks
import LayoutModel
import LayoutSearches

/// Stands for the source of a scene that code builds. Edits are found and tried, but only a person can put them into Swift.
final class SwiftScene: EditableSceneFile {
    private let facts: LayoutFacts

    init(_ input: InputScene) { facts = input.facts }

    func storedFrame(of identifier: String) -> LayoutRect? { nil }

    func scene(_ scene: LayoutScene, rereadWith edits: [SceneEdit]) -> SceneSource? {
        (try? scene.applying(edits)).map { SceneSource($0, facts: facts) }
    }

    func keep(_ edits: [SceneEdit], to scene: LayoutScene) {}
}
