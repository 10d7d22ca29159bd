import LayoutModel
import TextFiles

/// Makes edits in the text of a storyboard, a xib or a scene file, and leaves every other byte as it is.
package enum DocumentEditor {
    /// The file with some edits to one of its scenes, or `nil` if it has no safe way to say one of them.
    package static func content(_ content: DocumentContent, with edits: [SceneEdit], to scene: LayoutScene)
        -> DocumentContent?
    {
        var content = content
        // A scene file knows its constraints by their places, so removals come last, and from the end.
        let removals = edits.filter { if case .remove = $0 { true } else { false } }
        for edit in edits.filter({ !removals.contains($0) })
            + removals.sorted(by: { $0.constraint ?? 0 > $1.constraint ?? 0 })
        {
            guard let text = text(of: content, with: edit, to: scene),
                let edited = try? DocumentContent(text, file: content.file)
            else { return nil }
            content = edited
        }
        return content
    }

    /// Whether the file has a way to say an edit.
    package static func canMake(_ edit: SceneEdit, in content: DocumentContent, to scene: LayoutScene) -> Bool
    {
        text(of: content, with: edit, to: scene) != nil
    }

    private static func text(of content: DocumentContent, with edit: SceneEdit, to scene: LayoutScene)
        -> EditableText?
    {
        switch content.body {
        case .interfaceBuilder(let root):
            InterfaceEditor(text: content.text, scene: scene, root: root).text(with: edit)
        case .sceneFile(let root): SceneFileEditor(content.text, scene: scene, root: root).text(with: edit)
        case .skipped: nil
        }
    }

    /// The frame that Interface Builder stored for each view, in its parent. A scene file has none.
    package static func storedFrames(in content: DocumentContent) -> [String: LayoutRect] {
        guard let root = content.markup else { return [:] }
        var frames: [String: LayoutRect] = [:]
        for element in root.descendants {
            if let id = element.id, let frame = try? element.child(key: "frame")?.rect() {
                frames[id] = frame
            }
        }
        return frames
    }
}
