import LayoutChecks
import LayoutModel
import LayoutReports
import TextFiles

/// The findings that a team has accepted, so that only new or clearly worse ones fail. Lines are no part of an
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

    /// Where an entry holds.
    private struct Scope {
        /// By the environment's key: the amount that was accepted, if the finding had one.
        var amounts: [String: Double?] = [:]
        /// Format 1 kept only the screen, so these hold in any direction and text size, at any amount.
        var devices: Set<String> = []
    }

    private let folder: FilePath
    private var scopes: [Entry: Scope] = [:]

    var path: String { folder.appending(Self.name).relative(to: .current) }

    /// Accepts nothing.
    init(noneIn folder: FilePath) { self.folder = folder }

    /// Reads the folder's file, if it has one.
    init(in folder: FilePath) throws(LayoutError) {
        self.folder = folder
        guard FileAccess.exists(path) else { return }
        do throws(LayoutError) {
            let top = try JSONValue.parse(FileAccess.readRegular(path)).versionedObject(
                "the accepted findings", newest: 2, keys: ["accepted"])
            for json in try top["accepted"]?.array("\"accepted\"") ?? [] { try read(json) }
        } catch {
            throw error.located(file: path)
        }
    }

    /// Whether a finding was accepted in its environment, as it is or when it was worse. `file` is the way to
    /// it from the folder.
    func contains(_ finding: Finding, file: String, scene: String) -> Bool {
        guard !scopes.isEmpty else { return false }
        return isFormat1Conflict(finding, file: file, scene: scene)
            || [finding.severity, .error].contains { severity in
                guard let scope = scopes[Self.entry(finding, file: file, scene: scene, severity: severity)]
                else {
                    return false
                }
                guard let amount = scope.amounts[finding.environment.key] else {
                    return scope.devices.contains(finding.device)
                }
                return amount.map { !finding.isClearlyWorse(than: $0) } ?? true
            }
    }

    /// Format 1 was written when another constraint of a conflict broke. That put its views in another order, and
    /// where conflicts share constraints it gave other sets, so most of the constraints have to do.
    private func isFormat1Conflict(_ finding: Finding, file: String, scene: String) -> Bool {
        guard finding.kind == .conflict, finding.when == .screen else { return false }
        return scopes.contains { entry, scope in
            guard scope.devices.contains(finding.device),
                (entry.file, entry.scene, entry.kind) == (file, scene, finding.kind.rawValue)
            else { return false }
            let shared = Set(entry.detail).intersection(finding.constraints).count
            return 2 * shared >= max(entry.detail.count, finding.constraints.count, 1)
                && !Set(entry.views).isDisjoint(with: finding.views)
        }
    }

    /// Replaces what the folder's file accepts for these scenes and environments with their errors and
    /// warnings. It reads the file afresh under a lock, so that runs at the same time keep each other's entries.
    ///
    /// - Returns: The file's path.
    static func accept(_ scenes: [SceneResult], of settings: RunSettings) throws(LayoutError) -> String {
        let configuration = settings.configuration
        return try FileAccess.locking(folder: configuration.folder.text) { () throws(LayoutError) in
            var accepted = try AcceptedFindings(in: configuration.folder)
            accepted.replace(with: scenes, of: settings)
            try FileAccess.write(accepted.text, to: accepted.path)
            return accepted.path
        }
    }

    private mutating func replace(with scenes: [SceneResult], of settings: RunSettings) {
        let entries = Dictionary(grouping: scopes.keys) { [$0.file, $0.scene] }
        // What this run did not look for stays accepted.
        let unsought = settings.verification.isStressed ? [] : Occasion.stress.map(Finding.Identity.detail)
        for scene in scenes {
            let file = FilePath(scene.file).relative(to: folder)
            for entry in entries[[file, scene.id]] ?? []
            where !entry.detail.contains(where: unsought.contains) {
                for environment in scene.screens.map(\.environment) {
                    for key in scopes[entry]?.amounts.keys.filter({
                        Self.was(checked: $0, in: environment, under: settings)
                    }) ?? [] {
                        scopes[entry]?.amounts[key] = nil
                    }
                    if environment == settings.configuration.usualEnvironment(on: environment.device) {
                        scopes[entry]?.devices.remove(environment.device.id)
                    }
                }
            }
            for finding in scene.screens.flatMap(\.findings).flatMap(\.parts) where finding.severity != .note
            {
                let entry = Self.entry(finding, file: file, scene: scene.id, severity: finding.severity)
                let earlier = scopes[entry]?.amounts[finding.environment.key] ?? nil
                let amount = finding.amount.map { max(earlier ?? 0, ($0 * 10).rounded() / 10) }
                scopes[entry, default: Scope()].amounts[finding.environment.key] = .some(amount)
            }
        }
    }

    /// Whether a key stands for a screen's environment, or for a translation that the run checked on it.
    private static func was(
        checked key: String, in environment: LayoutEnvironment, under settings: RunSettings
    ) -> Bool {
        guard let language = key.split(separator: " language-").dropFirst().first.map(String.init) else {
            return key == environment.key
        }
        return key == environment.translated(into: language).key && settings.options.ignoresProject != true
            && settings.verification.languages?.contains(language) ?? true
    }

    private var text: String {
        let kept = scopes.filter { !$0.value.amounts.isEmpty || !$0.value.devices.isEmpty }
        let rows = kept.sorted { $0.key.order.lexicographicallyPrecedes($1.key.order) }.map { entry, scope in
            var members: [(String, JSONOutput)] = [
                ("file", .string(entry.file)), ("scene", .string(entry.scene)), ("kind", .string(entry.kind)),
                ("severity", .string(entry.severity)), ("views", .strings(entry.views)),
                ("detail", .strings(entry.detail)),
            ]
            if !scope.devices.isEmpty { members.append(("devices", .strings(scope.devices.sorted()))) }
            let amounts = scope.amounts.sorted { $0.key < $1.key }.map {
                ($0.key, JSONOutput.optional($0.value))
            }
            return JSONOutput.object(members + (amounts.isEmpty ? [] : [("amounts", .object(amounts))]))
        }
        return JSONOutput.object([("format", .number(2)), ("accepted", .array(rows))]).text(inlineFrom: 2)
            + "\n"
    }

    private mutating func read(_ json: JSONValue) throws(LayoutError) {
        let keys = ["file", "scene", "kind", "severity", "views", "detail", "devices", "amounts"]
        let item = try json.object("an accepted finding", keys: keys)
        func text(_ key: String) throws(LayoutError) -> String { try item[key]?.string(key.quoted) ?? "" }
        func list(_ key: String) throws(LayoutError) -> [String] { try item[key]?.strings(key.quoted) ?? [] }
        let entry = try Entry(
            file: text("file"), scene: text("scene"), kind: text("kind"), severity: text("severity"),
            views: list("views"), detail: list("detail"))
        scopes[entry, default: Scope()].devices.formUnion(try list("devices"))
        for (key, value) in try item["amounts"]?.members("'amounts'") ?? [] {
            scopes[entry]?.amounts[key] = .some(value.isNull ? nil : try value.number("an amount"))
        }
    }

    private static func entry(_ finding: Finding, file: String, scene: String, severity: Severity) -> Entry {
        let identity = finding.identity
        return Entry(
            file: file, scene: scene, kind: finding.kind.rawValue, severity: severity.rawValue,
            views: identity.views, detail: identity.detail)
    }
}
