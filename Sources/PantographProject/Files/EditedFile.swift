import LayoutChecks
import LayoutDocuments
import LayoutModel
import LayoutReports
import LayoutSearches
import TextFiles

/// A file whose scenes take turns at being fixed.
protocol EditedDocument: EditableSceneFile {
    /// What has become of its text, if anything has.
    var change: FixReport.Change? { get }
    var isUTF8: Bool { get }
    /// The scene that was opened last, with the edits that were kept.
    var edited: InputScene { get }

    /// Turns to a scene of the run, and gives it as read from the very text that will be edited.
    func open(_ given: InputScene) throws(LayoutError) -> InputScene
}

/// A layout file while its scenes are being fixed. Only this copy of its text changes.
final class EditedFile: EditedDocument {
    /// The scene that is being fixed.
    private var input: InputScene
    private let apps: AppSources
    private lazy var appFacts = apps.facts(about: original)
    private let original: DocumentContent
    private var content: DocumentContent
    private lazy var storedFrames = DocumentEditor.storedFrames(in: original)
    /// The scenes as they were before any edit, with the lines that the user's file has.
    private let scenes: [LayoutScene]

    /// The file that holds a scene.
    init(_ input: InputScene, apps: AppSources) throws(LayoutError) {
        let name = input.scene.file ?? ""
        original =
            if let kept = input.content { kept } else {
                try DocumentContent(EditableText(FileAccess.readRegular(name)), file: name)
            }
        (content, self.input, self.apps) = (original, input, apps)
        scenes = try LayoutDocument(original, imageShapes: input.facts.imageShapes).scenes
    }

    var change: FixReport.Change? {
        content.text == original.text
            ? nil : FixReport.Change(file: original.file, before: original.text, after: content.text)
    }

    var isUTF8: Bool { original.text.isUTF8 }

    func open(_ given: InputScene) throws(LayoutError) -> InputScene {
        input = given
        // Code has run over the text that was kept.
        guard given.states.isEmpty else { return given }
        guard let twin = Self.twin(of: given.scene, among: scenes) else {
            throw LayoutError(
                .unreadable, "The file changed while it was being read. Run fix again.", file: original.file)
        }
        input.scene = twin
        return input
    }

    var edited: InputScene { reading(content) ?? input }

    func storedFrame(of identifier: String) -> LayoutRect? { storedFrames[identifier] }

    func scene(_ scene: LayoutScene, rereadWith edits: [SceneEdit]) -> SceneSource? {
        DocumentEditor.content(content, with: edits, to: scene).flatMap(reading)?.source
    }

    func canSay(_ edit: SceneEdit, to scene: LayoutScene) -> Bool {
        DocumentEditor.canMake(edit, in: content, to: scene)
    }

    func harm(of edits: [SceneEdit], to scene: LayoutScene) -> String? { nil }

    func keep(_ edits: [SceneEdit], to scene: LayoutScene) {
        content = DocumentEditor.content(content, with: edits, to: scene) ?? content
    }

    /// The open scene as some text gives it, after the code of its classes.
    private func reading(_ content: DocumentContent) -> InputScene? {
        var read = input
        let found: [LayoutScene]?
        if input.states.isEmpty {
            found = try? LayoutDocument(content, imageShapes: input.facts.imageShapes).scenes
        } else {
            read.states = Array(
                ((try? apps.states(in: content, facts: appFacts, only: input.scene.id)) ?? []).joined())
            found = read.states.prefix(1).map(\.scene)
        }
        guard let twin = Self.twin(of: input.scene, among: found ?? []) else { return nil }
        read.scene = twin
        return read
    }

    /// The run may have chosen another baseline than the file's.
    private static func twin(of scene: LayoutScene, among scenes: [LayoutScene]) -> LayoutScene? {
        guard var twin = scenes.first(where: { $0.id == scene.id }) else { return nil }
        (twin.baseline, twin.phoneBaseline) = (scene.baseline, scene.phoneBaseline)
        return twin
    }
}
