import LayoutChecks
import LayoutModel
import TextFiles

/// An entry of the configuration's `ignore`. Every part that is given must match.
struct IgnoreRule: Sendable {
    private static let parts = ["kind", "file", "scene", "view", "device"]

    let kind: String?
    let file: FilePattern?
    let scene: String?
    let view: String?
    let device: String?
    let line: Int

    /// Whether it names only files, which are then not read at all.
    var skipsFiles: Bool { [kind, scene, view, device].allSatisfy { $0 == nil } }

    init(_ json: JSONValue) throws(LayoutError) {
        let entry = try json.object("an entry of \"ignore\"", keys: Self.parts + ["why"])
        func part(_ key: String) throws(LayoutError) -> String? { try entry[key]?.string("\"\(key)\"") }
        guard Self.parts.contains(where: { entry[$0] != nil }) else {
            throw json.error(
                "This entry would ignore everything. Give it a kind, file, scene, view or device.")
        }
        (kind, scene, view) = try (part("kind"), part("scene"), part("view"))
        file = try part("file").map(FilePattern.init)
        line = json.line
        let kinds = FindingKind.builtIn.map(\.rawValue)
        if let kind, !kinds.contains(kind) {
            throw json.error(
                "\(kind.quoted) is no kind of finding. " + Spelling.advice(for: kind, among: kinds))
        }
        let name = try part("device")
        guard let name, name != "canvas" else {
            device = name
            return
        }
        do { device = try Device(named: name).id } catch { throw json.error(error.message) }
    }

    /// Whether it can match a finding of a scene whose file is at `path`, seen from `folder`.
    func covers(sceneKnownAs names: [String], at path: FilePath, from folder: FilePath) -> Bool {
        file?.matches(path, from: folder) ?? true && scene.map(names.contains) ?? true
    }

    /// Whether it matches a finding of a scene that it covers. `title` gives a view's name from its id.
    func matches(_ finding: Finding, title: (String) -> String?) -> Bool {
        (kind ?? finding.kind.rawValue) == finding.kind.rawValue
            && (device ?? finding.device) == finding.device
            && view.map { name in finding.views.contains { $0 == name || title($0) == name } } ?? true
    }
}
