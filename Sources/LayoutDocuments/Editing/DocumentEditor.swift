import Foundation
import LayoutModel
import TextFiles

/// Makes edits in the text of a storyboard, a xib or a scene file, and leaves every other byte as it is.
package enum DocumentEditor {
    /// The text with some edits to one of its scenes, or `nil` if the file has no safe way to say one of them.
    package static func text(_ text: EditableText, with edits: [SceneEdit], to scene: LayoutScene)
        -> EditableText?
    {
        var text = text
        // A scene file knows its constraints by their places, so removals come last, and from the end.
        let removals = edits.filter { if case .remove = $0 { true } else { false } }
        for edit in edits.filter({ !removals.contains($0) })
            + removals.sorted(by: { $0.constraint ?? 0 > $1.constraint ?? 0 })
        {
            let edited =
                scene.isFromInterfaceBuilder
                ? InterfaceEditor(text, scene: scene)?.text(with: edit)
                : SceneFileEditor(text, scene: scene).text(with: edit)
            guard let edited else { return nil }
            text = edited
        }
        return text
    }

    /// The frame that Interface Builder stored for each view, in its parent. A scene file has none.
    package static func storedFrames(in data: Data) -> [String: LayoutRect] {
        guard case .interfaceBuilder(let root)? = try? DocumentContent(data, file: "") else { return [:] }
        var frames: [String: LayoutRect] = [:]
        for element in root.descendants {
            if let id = element.id, let frame = try? element.child(key: "frame")?.rect() {
                frames[id] = frame
            }
        }
        return frames
    }
}
