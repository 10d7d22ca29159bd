import LayoutChecks
import LayoutModel
import TextFiles

/// The findings that a team has accepted, so that only new or clearly worse ones fail. Lines are no part of an
/// entry, so it outlives edits to the rest of the file.
struct AcceptedFindings: Sendable {
    static let name = ".pantograph-accepted.json"

    struct Scene: Hashable {
        /// The way to its file from the folder.
        let file: String
        let id: String
    }

    /// One fault of a scene, at one severity.
    struct Entry {
        let key: FaultKey
        let severity: Severity
        /// By the environment's key: the amount that was accepted, if the finding had one.
        var amounts: [String: Double?] = [:]
        /// The screens of an entry of format 1.
        var devices: Set<String> = []
        /// Whether it was saved in format 1 or 2, under other rules of severity and other default screens.
        var isInherited = false
    }

    /// An entry in one environment.
    struct Record: Sighting {
        let key: FaultKey
        let environmentKey: String
        let severity: Severity
        let amount: Double?
        let isInherited: Bool
    }

    let folder: FilePath
    var entries: [Scene: [Entry]] = [:]

    /// By scene id: the entries of files that are gone. They go to the scene with that id, so that they outlive a renaming.
    private var homeless: [String: [Entry]] = [:]

    var path: String { folder.appending(Self.name).relative(to: .current) }

    /// Accepts nothing.
    init(noneIn folder: FilePath) { self.folder = folder }

    /// Reads the folder's file, if it has one.
    init(in folder: FilePath) throws(LayoutError) {
        self.folder = folder
        guard FileAccess.exists(path) else { return }
        do throws(LayoutError) {
            let top = try JSONValue.parse(FileAccess.readRegular(path)).versionedObject(
                "the accepted findings", newest: 3, keys: ["accepted"])
            let isEarlier = try top["format"]?.number("\"format\"") != 3
            for json in try top["accepted"]?.array("\"accepted\"") ?? [] {
                try read(json, isInherited: isEarlier)
            }
        } catch {
            throw error.located(file: path)
        }
        for (scene, entries) in entries.sorted(by: { $0.key.file < $1.key.file })
        where !FileAccess.exists(folder.text.joining(scene.file)) {
            homeless[scene.id, default: []] += entries
        }
    }

    /// Those of one screen's findings that were not accepted in their environment, or have become worse.
    func leaving(_ findings: [Finding], of scene: Scene, onDefaultScreens: Bool) -> [Finding] {
        guard let entries = entries[scene] ?? homeless[scene.id] else { return findings }
        let conflicts = findings.filter { $0.kind == .conflict }.map(\.key)
        let records = findings.map(\.environment).uniqued().flatMap { environment in
            let all = entries.compactMap { entry in
                entry.amount(in: environment, onDefaultScreens: onDefaultScreens).map {
                    Record(
                        key: entry.key(among: conflicts), environmentKey: environment.key,
                        severity: entry.severity, amount: $0,
                        isInherited: entry.isInherited)
                }
            }
            // Of several entries for one fault, the most lenient holds.
            var seen = Set<FaultKey>()
            return all.sorted {
                ($0.severity, $0.amount ?? .infinity) > ($1.severity, $1.amount ?? .infinity)
            }
            .filter { seen.insert($0.key).inserted }
        }
        return Comparison(before: records, after: findings).findings.filter { finding, was, change in
            change >= .worse && was?.excusesSeverity(of: finding) != true
                && !entries.contains { $0.isFormat1Conflict(finding) }
        }.map(\.finding)
    }

    var text: String {
        var rows: [(order: [String], json: JSONOutput)] = []
        for (scene, entries) in entries {
            for entry in entries where !entry.amounts.isEmpty || !entry.devices.isEmpty {
                let (key, severity) = (entry.key, entry.severity.rawValue)
                var members: [(String, JSONOutput)] = [
                    ("file", .string(scene.file)), ("scene", .string(scene.id)),
                    ("kind", .string(key.kind.rawValue)),
                    ("severity", .string(severity)), ("views", .strings(key.views)),
                    ("detail", .strings(key.savedDetail)),
                ]
                if entry.isInherited { members.append(("inherited", .bool(true))) }
                if !entry.devices.isEmpty { members.append(("devices", .strings(entry.devices.sorted()))) }
                let amounts = entry.amounts.sorted { $0.key < $1.key }.map {
                    ($0.key, JSONOutput.optional($0.value))
                }
                if !amounts.isEmpty { members.append(("amounts", .object(amounts))) }
                let order = [
                    [scene.file, scene.id, key.kind.rawValue], key.views, [""], key.savedDetail, [severity],
                ]
                rows.append((Array(order.joined()), .object(members)))
            }
        }
        let sorted = rows.sorted { $0.order.lexicographicallyPrecedes($1.order) }.map(\.json)
        return JSONOutput.object([("format", .number(3)), ("accepted", .array(sorted))]).text(inlineFrom: 2)
            + "\n"
    }

    private mutating func read(_ json: JSONValue, isInherited: Bool) throws(LayoutError) {
        let keys = [
            "file", "scene", "kind", "severity", "views", "detail", "inherited", "devices", "amounts",
        ]
        let item = try json.object("an accepted finding", keys: keys)
        func text(_ key: String) throws(LayoutError) -> String { try item[key]?.string(key.quoted) ?? "" }
        func list(_ key: String) throws(LayoutError) -> [String] { try item[key]?.strings(key.quoted) ?? [] }
        var entry = try Entry(
            key: FaultKey(
                FindingKind(rawValue: text("kind")), views: list("views"), savedDetail: list("detail")),
            severity: Severity(rawValue: text("severity")) ?? .note, devices: Set(list("devices")))
        entry.isInherited = try item["inherited"]?.bool("'inherited'") ?? isInherited
        for (key, value) in try item["amounts"]?.members("'amounts'") ?? [] {
            entry.amounts[key] = .some(value.isNull ? nil : try value.number("an amount"))
        }
        entries[try Scene(file: text("file"), id: text("scene")), default: []].append(entry)
    }
}
