import Foundation
import LayoutChecks
import LayoutModel
import TextFiles

/// Where snapshots live: one file for each scene, under the path that leads to its source from the folder's
/// parent. So a project can move, and be checked from anywhere.
///
/// The snapshot of the scene `root` in `App/Login.json` is `Snapshots/App/Login.json.root.json`.
struct SnapshotFolder: Sendable {
    /// A snapshot whose scene is no longer in the project.
    struct Orphan {
        let file: String
        /// The path that its scene's file had.
        let source: FilePath
        let snapshot: FrameSnapshot
    }

    /// The most bytes of a scene's id that a file's name holds.
    private static let longestID = 40

    let path: String
    private let base: FilePath
    /// The files that were there when the run began, by their names inside the folder. Swift compares
    /// strings by their characters, so an accent is found however it is composed.
    let listing: [String: String]

    init(path: String) {
        self.path = path
        base = FilePath(path).parent
        let prefix = path.hasSuffix("/") ? path : path + "/"
        let files = FolderSearch.files(under: path, endings: ["json"]) { _ in false }.files
        listing = Dictionary(files.map { (String($0.dropFirst(prefix.count)), $0) }) { first, _ in first }
    }

    /// The file that holds a scene's frames, or would.
    func file(for scene: LayoutScene) -> String {
        let source = scene.file == "-" ? "stdin" : FilePath(scene.file ?? "").relative(to: base, up: "__")
        let composed = scene.id.precomposedStringWithCanonicalMapping
        let isWhole = composed.utf8.count <= Self.longestID && composed.utf8.allSatisfy { $0 >= 16 }
        let own = "\(source).\(Self.spelling(of: composed))\(isWhole ? "" : "~" + composed.digest).json"
        return listing[own] ?? earlierFile(ofScene: scene.id, in: source) ?? path
            + (path.hasSuffix("/") ? "" : "/") + own
    }

    /// What is recorded for a scene, which may be nothing.
    func snapshot(of scene: LayoutScene) throws(LayoutError) -> FrameSnapshot {
        try Self.snapshot(at: file(for: scene), scene: scene.id)
    }

    /// Adds frames to a scene's file, and returns its path. The file is read under a lock, so that runs at the
    /// same time keep each other's screens.
    func save(_ frames: FrameSnapshot, of scene: LayoutScene) throws(LayoutError) -> String {
        let file = file(for: scene)
        try FileAccess.createFolder(path)
        try FileAccess.locking(folder: path) { () throws(LayoutError) in
            var snapshot: FrameSnapshot
            do throws(LayoutError) { snapshot = try Self.snapshot(at: file, scene: scene.id) } catch {
                throw LayoutError(
                    error.kind, error.message + " To record it afresh, delete it.", file: file,
                    line: error.line)
            }
            snapshot.update(with: frames)
            try FileAccess.write(snapshot.text, to: file)
        }
        return file
    }

    /// The snapshots of scenes that these inputs once had, and have no longer.
    func orphans(of inputs: Inputs) -> [Orphan] {
        let living = Set(inputs.scenes.map { file(for: $0.scene) })
        return listing.sorted { $0.key < $1.key }.compactMap { name, file in
            guard !living.contains(file) else { return nil }
            let steps = (String(name.dropLast(".json".count)) as NSString).deletingPathExtension.split(
                separator: "/")
            let ups = steps.prefix { $0 == "__" }.count
            let source = FilePath(
                ([base.text] + repeatElement("..", count: ups) + steps.dropFirst(ups).map(String.init))
                    .joined(separator: "/"))
            guard steps != ["stdin"], inputs.answers(for: source),
                let snapshot = try? FrameSnapshot(contentsOf: file),
                !inputs.has(scene: snapshot.scene, at: source)
            else { return nil }
            return Orphan(file: file, source: source, snapshot: snapshot)
        }
    }

    private static func snapshot(at file: String, scene: String) throws(LayoutError) -> FrameSnapshot {
        FileAccess.exists(file) ? try FrameSnapshot(contentsOf: file) : FrameSnapshot(scene: scene)
    }

    /// The start of an id, with nothing in it that a file's name may not have.
    static func spelling(of id: String) -> String {
        id.utf8.prefix(longestID).map { byte in
            let character = Character(Unicode.Scalar(byte))
            let isSafe = byte < 128 && (character.isLetter || character.isNumber || "-_".contains(character))
            return isSafe ? String(character) : "%" + String(byte, radix: 16)
        }.joined()
    }
}
