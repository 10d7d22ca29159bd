import LayoutChecks
import LayoutModel
import LayoutSearches

/// A scene in memory while it is being fixed. It has no text, so it can take every edit.
final class EditedScene: EditableSceneFile {
    private(set) var scene: LayoutScene
    /// Those that were kept, in order.
    private(set) var edits: [SceneFix.Edit] = []
    private let facts: LayoutFacts

    init(_ source: SceneSource) { (scene, facts) = (source.design, source.facts) }

    func storedFrame(of identifier: String) -> LayoutRect? { nil }

    func canSay(_ edit: SceneEdit, to scene: LayoutScene) -> Bool { true }

    func scene(_ scene: LayoutScene, rereadWith edits: [SceneEdit]) -> SceneSource? {
        edited(by: edits).map { SceneSource($0, facts: facts) }
    }

    func harm(of edits: [SceneEdit], to scene: LayoutScene) -> String? { nil }

    func keep(_ kept: [SceneEdit], to scene: LayoutScene) {
        edits += kept.map { SceneFix.Edit($0, to: scene) }
        self.scene = edited(by: kept) ?? self.scene
    }

    private func edited(by edits: [SceneEdit]) -> LayoutScene? {
        var edited = try? scene.applying(edits)
        edited?.constraintRecords.removeAll(where: \.isRemoved)
        return edited
    }
}
