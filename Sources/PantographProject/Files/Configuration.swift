import LayoutModel
import LayoutScaling
import ScalingFactors
import TextFiles

/// A project's `.pantograph.json`.
struct Configuration: Sendable {
    /// One value of `options`. It is checked when a run uses it.
    struct Default: Sendable {
        let option: Option
        let text: String
        let line: Int
    }

    /// A view or a constraint that must not scale.
    struct Name: Sendable {
        let text: String
        let line: Int
    }

    static let floorKeys = ["fontSize", "hairline", "tapTarget"]
    private static let name = ".pantograph.json"

    private static let options = Option.allCases.filter { !$0.definition.configured.isEmpty }

    /// The path that was read, if any was.
    private(set) var file: String?
    /// The folder of the configuration and of the accepted findings, or else the current one.
    private(set) var folder = FilePath.current
    private(set) var defaults: [Default] = []
    private(set) var ignored: [IgnoreRule] = []
    private(set) var assertions: [AssertionEntry] = []
    private(set) var unscaledViews: [Name] = []
    private(set) var unscaledConstraints: [Name] = []
    private var minimumFontSize: Double?
    private var minimumLength: Double?
    private var minimumTarget: Double?

    init(_ source: RunOptions.ConfigurationSource, near path: String) throws(LayoutError) {
        switch source {
        case .ignored: return
        case .file(let named): file = named
        case .nearest:
            let folders = [path, "."].flatMap { FilePath($0).enclosing }
            func nearest(_ name: String) -> FilePath? {
                folders.first { FileAccess.exists($0.appending(name).text) }
            }
            file = nearest(Self.name)?.appending(Self.name).relative(to: .current)
            folder = nearest(AcceptedFindings.name) ?? folder
        }
        guard let file else { return }
        folder = FilePath(file).parent
        // Standard input and a shell's `<(command)` are pipes that do have a writer.
        let isStream = file == "-" || file.hasPrefix("/dev/") || file.hasPrefix("/proc/")
        do {
            try read(JSONValue.parse(isStream ? FileAccess.read(file) : FileAccess.readRegular(file)))
        } catch {
            throw error.located(file: file)
        }
    }

    /// This one, but ignoring nothing, and with the assertions of the file that an earlier revision has in its place.
    func earlier(at path: String?) -> Configuration {
        var earlier = self
        earlier.ignored = []
        guard let path, path != file.map({ FilePath($0).text }) else { return earlier }
        let stated = try? Configuration(.file(path), near: path)
        (earlier.assertions, earlier.folder) = (stated?.assertions ?? [], FilePath(path).parent)
        return earlier
    }

    /// The policy, with what must not scale and the floors.
    func adjusting(_ policy: ScalingPolicy) -> ScalingPolicy {
        var policy = policy
        policy.unscaledViews = Set(unscaledViews.map(\.text))
        policy.unscaledConstraints = Set(unscaledConstraints.map(\.text))
        policy.floors = ScalingFloors(
            fontSize: minimumFontSize ?? 0, hairline: minimumLength ?? 0, tapTarget: minimumTarget ?? 0)
        return policy
    }

    /// The same for a plan. The configuration can only raise its floors, unless it keeps the design.
    func planLimits(keepingDesign: Bool) -> ScalingPlan {
        var plan = ScalingPlan(
            unscaledViews: Set(unscaledViews.map(\.text)),
            unscaledConstraints: Set(unscaledConstraints.map(\.text)))
        let stated = [
            (minimumFontSize, \ScalingFloors.fontSize), (minimumLength, \.hairline),
            (minimumTarget, \.tapTarget),
        ]
        for case (let value?, let floor) in stated where keepingDesign || value > plan.floors[keyPath: floor]
        {
            plan.floors[keyPath: floor] = value
        }
        return plan
    }

    /// The direction and text size that the project is checked in unless a run says otherwise, on a screen.
    func usualEnvironment(on device: Device) -> LayoutEnvironment {
        var options = RunOptions()
        for entry in defaults where entry.option == .rtl || entry.option == .textSize {
            try? options.set(entry.option, to: entry.text)
        }
        return LayoutEnvironment(
            device: device, isRightToLeft: options.isRightToLeft == true,
            textSize: options.textSizes?.first ?? .l)
    }

    private mutating func read(_ json: JSONValue) throws(LayoutError) {
        let top = try json.versionedObject(
            "the configuration", keys: ["options", "unscaled", "floors", "ignore", "plan", "assertions"])
        let given = try top["options"]?.object("\"options\"", keys: Self.options.map(\.rawValue))
        for option in Self.options {
            if let value = given?[option.rawValue] { try readDefault(of: option, from: value) }
        }
        if let plan = top["plan"] { try readDefault(of: .plan, from: plan) }
        let unscaled = try top["unscaled"]?.object("\"unscaled\"", keys: ["views", "constraints"])
        unscaledViews = try Self.names(unscaled?["views"], "\"views\"")
        unscaledConstraints = try Self.names(unscaled?["constraints"], "\"constraints\"")
        let floors = try top["floors"]?.object("\"floors\"", keys: Self.floorKeys)
        minimumFontSize = try floors?["fontSize"].map(Self.floor)
        minimumLength = try floors?["hairline"].map(Self.floor)
        minimumTarget = try floors?["tapTarget"].map(Self.floor)
        ignored = try top["ignore"]?.array("\"ignore\"").map(IgnoreRule.init) ?? []
        assertions =
            try top["assertions"]?.array("\"assertions\"").map { [file] entry throws(LayoutError) in
                try AssertionEntry(entry, in: file ?? "")
            } ?? []
    }

    private mutating func readDefault(of option: Option, from json: JSONValue) throws(LayoutError) {
        let what = "\"\(option.rawValue)\""
        let definition = option.definition
        var texts: [String] = []
        if definition.value == nil {
            if try json.bool(what) { texts = [""] }
        } else if json.isArray, definition.storage.isRepeatable {
            texts = try json.strings(what)
        } else {
            texts = [json.isNumber ? try json.number(what).exactText : try json.string(what)]
        }
        for text in texts {
            let isRelative = definition.isPath && !text.hasPrefix("/")
            let value = isRelative ? FilePath(folder.text + "/" + text).relative(to: .current) : text
            defaults.append(Default(option: option, text: value, line: json.line))
        }
    }

    private static func names(_ json: JSONValue?, _ what: String) throws(LayoutError) -> [Name] {
        try json?.array(what).map { item throws(LayoutError) in
            Name(text: try item.string("an item of \(what)"), line: item.line)
        } ?? []
    }

    static func floor(_ json: JSONValue) throws(LayoutError) -> Double {
        let points = try json.number("a floor")
        guard points >= 0, points <= 1000 else {
            throw json.error("A floor is out of range. Use 0 to 1000 points.")
        }
        return points
    }
}
