import DocumentSyntax
import Pantograph

/// Where snapshots live: one file for each scene, under the path that leads to its source from the folder's
/// parent. So a project can move, and be checked from anywhere.
struct SnapshotFolder: Sendable {
    let path: String

    func file(for scene: LayoutScene) -> String {
        let file = scene.file ?? "-"
        let source = file == "-" ? "stdin" : FilePath(file).relative(to: FilePath(path).parent, up: "__")
        let id = scene.id.utf8.prefix(40).map { byte in
            let character = Character(Unicode.Scalar(byte))
            let isSafe = byte < 128 && (character.isLetter || character.isNumber || "-_".contains(character))
            return isSafe ? String(character) : "%" + String(byte, radix: 16)
        }
        return "\(path)\(path.hasSuffix("/") ? "" : "/")\(source).\(id.joined()).json"
    }

    /// What is recorded for a scene, which may be nothing.
    func snapshot(of scene: LayoutScene) throws(LayoutError) -> Snapshot {
        let file = file(for: scene)
        return FileAccess.exists(file) ? try Snapshot(contentsOf: file) : Snapshot(scene: scene.id)
    }
}
