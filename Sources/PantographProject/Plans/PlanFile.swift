import LayoutModel
import LayoutReports
import LayoutScaling
import ScalingFactors
import TextFiles

/// A plan that `pantograph plan` saved, read back.
struct PlanFile: Sendable {
    /// What tells one scene from every other.
    struct Key: Hashable {
        let path: FilePath
        let scene: String
    }

    private let path: String
    private(set) var entries: [PlanEntry] = []
    private var lines: [Int] = []
    private var places: [Key: Int] = [:]
    private var classes: [String: Int] = [:]
    private var appNames: [String?] = []

    init(contentsOf path: String) throws(LayoutError) {
        do throws(LayoutError) {
            try self.init(JSONValue.parse(FileAccess.readRegular(path)), at: path)
        } catch {
            let remedy = " The plan is damaged. Mend it, or delete it and run 'pantograph plan'."
            throw LayoutError(
                error.kind, error.message + (error.kind == .invalid ? remedy : ""), file: path,
                line: error.line)
        }
    }

    /// Reads the JSON of the file at `path`.
    init(_ json: JSONValue, at path: String) throws(LayoutError) {
        self.path = path
        let top = try json.versionedObject("the plan", keys: ["devices", "scenes", "errors"])
        guard let scenes = top["scenes"] else { throw json.error("This is no plan: it has no \"scenes\".") }
        let checked = try top["devices"]?.array("\"devices\"").map { item throws(LayoutError) in
            try Self.device(item.string("a device"), at: item)
        }
        for json in try scenes.array("\"scenes\"") {
            let entry = try read(json, checkedOn: checked ?? Device.phones)
            guard places.updateValue(entries.count, forKey: entry.key) == nil else {
                throw json.error("The scene \(entry.scene.quoted) of \(entry.file.quoted) is listed twice.")
            }
            if let name = entry.className, classes[name] == nil { classes[name] = entries.count }
            entries.append(entry)
            lines.append(json.line)
        }
        appNames = entries.appNames
    }

    subscript(scene: String, at path: FilePath) -> PlanEntry? {
        places[Key(path: path, scene: scene)].map { entries[$0] }
    }

    subscript(input: InputScene) -> PlanEntry? { self[input.scene.id, at: input.path] }

    /// The plan of the first scene of a class.
    func plan(ofClass name: String) -> ScalingPlan? { classes[name].map { entries[$0].plan } }

    /// What the plan of the whole app calls a scene.
    func appName(of input: InputScene) -> String? {
        places[Key(path: input.path, scene: input.scene.id)].flatMap { appNames[$0] }
    }

    /// What the plan names that is no longer there: an error for a scene that it scales, and a note for the rest.
    func complaints(about inputs: Inputs) -> (errors: [LayoutError], notes: [RunNote]) {
        let living = Set(inputs.allScenes.map { Key(path: $0.path, scene: $0.scene.id) })
        var complaints: (errors: [LayoutError], notes: [RunNote]) = ([], [])
        for (key, index) in places.sorted(by: { $0.value < $1.value }) where !living.contains(key) {
            let entry = entries[index]
            guard entry.file != "-", inputs.hasRead(key.path) || !FileAccess.exists(entry.file) else {
                continue
            }
            let message =
                "The plan names the scene \(entry.scene.quoted) of \(entry.file.quoted), which has gone. Run "
                + "'pantograph plan' again, on a folder that held it."
            if entry.isScaled {
                complaints.errors.append(LayoutError(message, file: path, line: lines[index]))
            } else {
                complaints.notes.append(RunNote(message, file: path, line: lines[index]))
            }
        }
        return complaints
    }

    private func read(_ json: JSONValue, checkedOn checked: [Device]) throws(LayoutError) -> PlanEntry {
        let keys = [
            "file", "scene", "name", "verdict", "reason", "member", "floors", "unscaled", "screens",
            "deviation", "cause", "class", "identifiers", "setByCode", "ships", "design",
        ]
        let object = try json.object("a scene of the plan", keys: keys)
        func text(_ key: String) throws(LayoutError) -> String? { try object[key]?.string("\"\(key)\"") }
        guard let file = try text("file"), let scene = try text("scene") else {
            throw json.error("A scene of the plan needs \"file\" and \"scene\".")
        }
        var entry = PlanEntry(file: resolve(file), scene: scene, name: try text("name") ?? scene)
        entry.limits.design = try object["design"].map(Self.design)
        (entry.className, entry.cause) = (try text("class"), try text("cause"))
        entry.identifiers = try object["identifiers"]?.strings("\"identifiers\"") ?? []
        entry.setByCode = try object["setByCode"]?.strings("\"setByCode\"") ?? []
        entry.ships = try object["ships"]?.bool("\"ships\"") ?? true
        entry.deviation = try object["deviation"]?.number("\"deviation\"")
        let rule = entry.limits
        let listed = try object["screens"]?.members("\"screens\"").map { name, value throws(LayoutError) in
            try (device: Self.device(name, at: value), factors: Self.factors(value))
        }
        entry.screens = (checked + (listed ?? []).map(\.device)).uniqued().map { device in
            (device, listed?.first { $0.device == device }?.factors ?? rule.factors(on: device))
        }
        entry.verdict = try object["verdict"]?.choice("\"verdict\"") ?? (entry.isScaled ? .scaled : .fine)
        entry.reason = try text("reason")
        // A member goes into Swift source as it is.
        entry.member = try text("member").flatMap {
            $0.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" } ? $0 : nil
        }
        let floors = try object["floors"]?.object("\"floors\"", keys: Configuration.floorKeys)
        if let size = floors?["fontSize"] { entry.limits.floors.fontSize = try Configuration.floor(size) }
        if let length = floors?["hairline"] { entry.limits.floors.hairline = try Configuration.floor(length) }
        if let side = floors?["tapTarget"] { entry.limits.floors.tapTarget = try Configuration.floor(side) }
        let unscaled = try object["unscaled"]?.object("\"unscaled\"", keys: ["views", "constraints"])
        entry.limits.unscaledViews = Set(try unscaled?["views"]?.strings("\"views\"") ?? [])
        entry.limits.unscaledConstraints = Set(try unscaled?["constraints"]?.strings("\"constraints\"") ?? [])
        return entry
    }

    /// Paths start from the plan's folder. One that was printed and then saved elsewhere starts from the current one.
    private func resolve(_ file: String) -> String {
        guard file != "-", !file.hasPrefix("/") else { return file }
        let beside = FilePath(FilePath(path).parent.text + "/" + file)
        return FileAccess.exists(beside.text) || !FileAccess.exists(file)
            ? beside.relative(to: .current) : file
    }

    private static func device(_ name: String, at json: JSONValue) throws(LayoutError) -> Device {
        do { return try Device(named: name) } catch { throw json.error(error.message) }
    }

    private static func design(_ json: JSONValue) throws(LayoutError) -> ScalingPlan.Design {
        let object = try json.object(
            "a design",
            keys: ["width", "turns", "guardsControls", "shrinksText", "covers", "rootWidth", "rootHeight"])
        guard let width = try object["width"]?.number("\"width\""), width >= 1, width <= Limits.length else {
            throw json.error("A design needs the \"width\" of its phone, in points.")
        }
        return try ScalingPlan.Design(
            width: width, turns: object["turns"]?.bool("\"turns\"") == true,
            guardsControls: object["guardsControls"]?.bool("\"guardsControls\"") == true,
            shrinksText: object["shrinksText"]?.bool("\"shrinksText\"") == true,
            covers: Set(object["covers"]?.strings("\"covers\"") ?? []),
            rootWidth: object["rootWidth"]?.number("\"rootWidth\""),
            rootHeight: object["rootHeight"]?.number("\"rootHeight\""))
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

extension PlanEntry {
    var key: PlanFile.Key { PlanFile.Key(path: FilePath(file), scene: scene) }
}
