import LayoutModel
import LayoutReports
import LayoutSearches
import ScalingFactors
import TextFiles

/// A plan that `pantograph plan --output` saved, read back.
struct PlanFile: Sendable {
    private struct Key: Hashable {
        let path: FilePath
        let scene: String
    }

    private struct Entry {
        let key: Key
        /// The path as the plan spells it.
        let file: String
        let plan: ScalingPlan
        let line: Int

        var isScaled: Bool { plan.screens.contains { $0.factors != .unscaled } }
    }

    private static let remedy = "Run 'pantograph plan' again."

    private let path: String
    private var entries: [Entry] = []
    private var places: [Key: Int] = [:]

    init(contentsOf path: String) throws(LayoutError) {
        self.path = path
        do throws(LayoutError) {
            let json = try JSONValue.parse(FileAccess.readRegular(path))
            let top = try json.versionedObject("the plan", keys: ["devices", "scenes", "errors"])
            guard let scenes = top["scenes"] else {
                throw json.error("This is no plan: it has no \"scenes\".")
            }
            let checked = try top["devices"]?.array("\"devices\"").map { item throws(LayoutError) in
                try Self.device(item.string("a device"), at: item)
            }
            for scene in try scenes.array("\"scenes\"") {
                try read(scene, checkedOn: checked ?? Device.phones)
            }
        } catch {
            let remedy = error.kind == .invalid ? " The plan is damaged. " + Self.remedy : ""
            throw LayoutError(error.kind, error.message + remedy, file: path, line: error.line)
        }
    }

    /// A scene that the plan does not list is not scaled.
    subscript(input: InputScene) -> ScalingPlan {
        places[Key(path: input.path, scene: input.scene.id)].map { entries[$0].plan }
            ?? ScalingPlan(screens: [])
    }

    /// What the plan names that is no longer there: an error for a scene that it scales, and a note for the rest.
    func complaints(about inputs: Inputs) -> (errors: [LayoutError], notes: [RunNote]) {
        let living = Set(inputs.allScenes.map { Key(path: $0.path, scene: $0.scene.id) })
        let gone = entries.filter { entry in
            !living.contains(entry.key) && entry.file != "-"
                && (inputs.hasRead(entry.key.path) || !FileAccess.exists(entry.key.path.text))
        }
        func message(_ entry: Entry) -> String {
            "The plan names the scene \(entry.key.scene.quoted) of \(entry.file.quoted), which has gone. \(Self.remedy)"
        }
        return (
            gone.filter(\.isScaled).map { LayoutError(message($0), file: path, line: $0.line) },
            gone.filter { !$0.isScaled }.map { RunNote(message($0), file: path, line: $0.line) }
        )
    }

    private mutating func read(_ json: JSONValue, checkedOn checked: [Device]) throws(LayoutError) {
        let keys = ["file", "scene", "name", "verdict", "reason", "member", "floors", "unscaled", "screens"]
        let entry = try json.object("a scene of the plan", keys: keys)
        guard let file = try entry["file"]?.string("\"file\""),
            let scene = try entry["scene"]?.string("\"scene\"")
        else {
            throw json.error("A scene of the plan needs \"file\" and \"scene\".")
        }
        let _: ScenePlan.Verdict? = try entry["verdict"]?.choice("\"verdict\"")
        let listed = try entry["screens"]?.members("\"screens\"").map { name, value throws(LayoutError) in
            try (device: Self.device(name, at: value), factors: Self.factors(value))
        }
        let screens = (listed ?? []).map { ScalingPlan.Screen($0.device, factors: $0.factors) }
        var plan = ScalingPlan(screens: screens + checked.map { ScalingPlan.Screen($0, factors: .unscaled) })
        let floors = try entry["floors"]?.object("\"floors\"", keys: ["fontSize", "hairline"])
        plan.floors.fontSize = try floors?["fontSize"].map(Configuration.floor) ?? plan.floors.fontSize
        plan.floors.hairline = try floors?["hairline"].map(Configuration.floor) ?? plan.floors.hairline
        let unscaled = try entry["unscaled"]?.object("\"unscaled\"", keys: ["views", "constraints"])
        plan.unscaledViews = Set(try unscaled?["views"]?.strings("\"views\"") ?? [])
        plan.unscaledConstraints = Set(try unscaled?["constraints"]?.strings("\"constraints\"") ?? [])

        let key = Key(path: resolve(file), scene: scene)
        guard places.updateValue(entries.count, forKey: key) == nil else {
            throw json.error("The scene \(scene.quoted) of \(file.quoted) is listed twice.")
        }
        entries.append(Entry(key: key, file: file, plan: plan, line: json.line))
    }

    /// Paths start from the plan's folder. One that was printed and then saved elsewhere starts from the current one.
    private func resolve(_ file: String) -> FilePath {
        guard file != "-", !file.hasPrefix("/") else { return FilePath(file) }
        let beside = FilePath(FilePath(path).parent.text + "/" + file)
        return FileAccess.exists(beside.text) || !FileAccess.exists(file) ? beside : FilePath(file)
    }

    private static func device(_ name: String, at json: JSONValue) throws(LayoutError) -> Device {
        do { return try Device(named: name) } catch { throw json.error(error.message) }
    }

    private static func factors(_ json: JSONValue) throws(LayoutError) -> ScaleFactors {
        let object = try json.object("a screen of the plan", keys: ScaleFactors.Part.allCases.map(\.rawValue))
        var factors = ScaleFactors.unscaled
        for part in ScaleFactors.Part.allCases {
            factors[part] = try object[part.rawValue]?.number(part.rawValue.quoted) ?? 1
        }
        guard factors.isInRange else { throw json.error("A factor is out of range. Use 0.01 to 100.") }
        return factors
    }
}
