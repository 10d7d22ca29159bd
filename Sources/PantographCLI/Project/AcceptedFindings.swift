import DocumentSyntax
import LayoutReports
import Pantograph

/// The findings that a team has accepted, so that only new ones fail. Lines and amounts are no part of an
/// entry, so it outlives edits to the rest of the file.
struct AcceptedFindings: Sendable {
    static let name = ".pantograph-accepted.json"

    private struct Entry: Hashable {
        let file: String
        let scene: String
        let kind: String
        let severity: String
        let views: [String]
        let detail: [String]

        var order: [String] { [file, scene, kind] + views + [""] + detail + [severity] }
    }

    private let folder: FilePath
    private var devices: [Entry: Set<String>] = [:]

    var path: String { folder.appending(Self.name).relative(to: FilePath(".")) }

    /// Reads the folder's file, if it has one and `isRead` is true.
    init(in folder: FilePath, isRead: Bool) throws(LayoutError) {
        self.folder = folder
        guard isRead, FileAccess.exists(path) else { return }
        do throws(LayoutError) {
            let top = try JSONValue.parse(FileAccess.read(path)).versionedObject(
                "the accepted findings", keys: ["accepted"])
            for json in try top["accepted"]?.array("\"accepted\"") ?? [] {
                let keys = ["file", "scene", "kind", "severity", "views", "detail", "devices"]
                let item = try json.object("an accepted finding", keys: keys)
                func text(_ key: String) throws(LayoutError) -> String {
                    try item[key]?.string(key.quoted) ?? ""
                }
                func list(_ key: String) throws(LayoutError) -> [String] {
                    try item[key]?.strings(key.quoted) ?? []
                }
                let entry = try Entry(
                    file: text("file"), scene: text("scene"), kind: text("kind"), severity: text("severity"),
                    views: list("views"), detail: list("detail"))
                devices[entry, default: []].formUnion(try list("devices"))
            }
        } catch {
            throw error.located(file: path)
        }
    }

    /// Whether a finding was accepted on its screen, as it is or when it was worse. `file` is from the folder.
    func contains(_ finding: Finding, file: String, scene: String) -> Bool {
        !devices.isEmpty
            && [finding.severity, .error].contains {
                devices[Self.entry(finding, file: file, scene: scene, severity: $0)]?.contains(finding.device)
                    == true
            }
    }

    /// Replaces what was accepted for these scenes and screens with their errors and warnings, and saves it.
    mutating func accept(_ scenes: [SceneResult]) throws(LayoutError) {
        let files = scenes.map { FilePath($0.file).relative(to: folder) }
        let checked = Dictionary(
            zip(files, scenes).map { ([$0, $1.id], $1.screens.map(\.device.id)) }, uniquingKeysWith: +)
        for entry in devices.keys { devices[entry]?.subtract(checked[[entry.file, entry.scene]] ?? []) }
        for (file, scene) in zip(files, scenes) {
            for finding in scene.screens.flatMap(\.findings) where finding.severity != .note {
                let entry = Self.entry(finding, file: file, scene: scene.id, severity: finding.severity)
                devices[entry, default: []].insert(finding.device)
            }
        }
        let entries = devices.filter { !$0.value.isEmpty }.sorted {
            $0.key.order.lexicographicallyPrecedes($1.key.order)
        }
        let rows = entries.map { entry, devices in
            JSONOutput.object([
                ("file", .string(entry.file)), ("scene", .string(entry.scene)), ("kind", .string(entry.kind)),
                ("severity", .string(entry.severity)), ("views", .strings(entry.views)),
                ("detail", .strings(entry.detail)), ("devices", .strings(devices.sorted())),
            ])
        }
        let json = JSONOutput.object([("format", .number(1)), ("accepted", .array(rows))])
        try FileAccess.write(json.text(inlineFrom: 2) + "\n", to: path)
    }

    private static func entry(_ finding: Finding, file: String, scene: String, severity: Severity) -> Entry {
        let identity = finding.identity
        return Entry(
            file: file, scene: scene, kind: finding.kind.rawValue, severity: severity.rawValue,
            views: identity.views,
            detail: identity.detail)
    }
}
