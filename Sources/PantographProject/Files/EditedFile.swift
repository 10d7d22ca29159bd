import Foundation
import LayoutDocuments
import LayoutModel
import LayoutReports
import LayoutSearches
import TextFiles

/// A layout file while its scenes are being fixed. Only this copy of its text changes.
final class EditedFile: EditableSceneFile {
    private let name: String
    private let imageSizes: [String: LayoutSize]
    private let original: EditableText
    private var text: EditableText
    private lazy var storedFrames = DocumentEditor.storedFrames(in: original.data)
    /// The scenes as they were before any edit, with the lines that the user's file has.
    private let scenes: [LayoutScene]

    init(_ name: String, imageSizes: [String: LayoutSize]) throws(LayoutError) {
        (self.name, self.imageSizes) = (name, imageSizes)
        let data = try FileAccess.readRegular(name)
        scenes = try LayoutDocument(data, file: name, imageSizes: imageSizes).scenes
        original = EditableText(data)
        text = original
    }

    var change: FixReport.Change? {
        text == original ? nil : FixReport.Change(file: name, before: original, after: text)
    }

    var isUTF8: Bool { original.isUTF8 }

    /// A scene of the run, read again from the very text that will be edited.
    func reread(_ scene: LayoutScene) throws(LayoutError) -> LayoutScene {
        guard let twin = Self.twin(of: scene, among: scenes) else {
            throw LayoutError(
                .unreadable, "The file changed while it was being read. Run fix again.", file: name)
        }
        return twin
    }

    func storedFrame(of identifier: String) -> LayoutRect? { storedFrames[identifier] }

    func scene(_ scene: LayoutScene, rereadWith edits: [SceneEdit]) -> LayoutScene? {
        DocumentEditor.text(text, with: edits, to: scene)
            .flatMap { try? LayoutDocument($0.data, file: name, imageSizes: imageSizes) }
            .flatMap { Self.twin(of: scene, among: $0.scenes) }
    }

    func keep(_ edits: [SceneEdit], to scene: LayoutScene) {
        text = DocumentEditor.text(text, with: edits, to: scene) ?? text
    }

    /// The run may have chosen another baseline than the file's.
    private static func twin(of scene: LayoutScene, among scenes: [LayoutScene]) -> LayoutScene? {
        guard var twin = scenes.first(where: { $0.id == scene.id }) else { return nil }
        (twin.baseline, twin.phoneBaseline) = (scene.baseline, scene.phoneBaseline)
        return twin
    }
}
