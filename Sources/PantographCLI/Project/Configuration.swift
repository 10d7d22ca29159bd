import DocumentSyntax
import Pantograph

/// A project's `.pantograph.json`.
struct Configuration: Sendable {
    /// Findings to pass over. Every part that is given must match.
    struct Ignored: Sendable {
        var kind: String?
        var file: String?
        var scene: String?
        var view: String?
        var device: String?
    }

    private static let name = ".pantograph.json"

    /// The folder of the configuration and of the accepted findings, or else the current one.
    private(set) var folder = FilePath(".")
    private(set) var defaults: [OptionValue] = []
    private(set) var ignored: [Ignored] = []
    private var unscaledViews: [String] = []
    private var unscaledConstraints: [String] = []
    private var minimumFontSize = 0.0
    private var minimumLength = 0.0

    /// Reads the file that `--config` names, or the nearest one at or above the first path or the current folder.
    init(for arguments: Arguments) throws(LayoutError) {
        guard !arguments.has(.noConfig) else { return }
        let folders = (arguments.paths.prefix(1) + ["."]).flatMap { FilePath($0).enclosing }
        func nearest(_ name: String) -> FilePath? {
            folders.first { FileAccess.exists($0.appending(name).text) }
        }
        let found = nearest(Self.name)?.appending(Self.name).relative(to: FilePath("."))
        guard let path = arguments[.config]?.text ?? found else {
            folder = nearest(AcceptedFindings.name) ?? folder
            return
        }
        folder = FilePath(path).parent
        do { try read(JSONValue.parse(FileAccess.read(path)), file: path) } catch {
            throw error.located(file: path)
        }
    }

    /// The policy, with what must not scale and the floors.
    func adjusting(_ policy: ScalingPolicy) -> ScalingPolicy {
        var policy = policy
        policy.unscaledViews = Set(unscaledViews)
        policy.unscaledConstraints = Set(unscaledConstraints)
        policy.minimumFontSize = minimumFontSize
        policy.minimumLength = minimumLength
        return policy
    }

    private mutating func read(_ json: JSONValue, file: String) throws(LayoutError) {
        let top = try json.versionedObject(
            "the configuration", keys: ["options", "unscaled", "floors", "ignore"])
        let options = try top["options"]?.object("\"options\"", keys: Option.configurable.map(\.rawValue))
        for option in Option.configurable {
            if let value = options?[option.rawValue] { try readDefault(of: option, from: value, file: file) }
        }
        let unscaled = try top["unscaled"]?.object("\"unscaled\"", keys: ["views", "constraints"])
        unscaledViews = try unscaled?["views"]?.strings("\"views\"") ?? []
        unscaledConstraints = try unscaled?["constraints"]?.strings("\"constraints\"") ?? []
        let floors = try top["floors"]?.object("\"floors\"", keys: ["fontSize", "hairline"])
        minimumFontSize = try Self.floor(floors?["fontSize"])
        minimumLength = try Self.floor(floors?["hairline"])
        for entry in try top["ignore"]?.array("\"ignore\"") ?? [] { ignored.append(try Self.ignored(entry)) }
    }

    private mutating func readDefault(of option: Option, from json: JSONValue, file: String)
        throws(LayoutError)
    {
        let what = "\"\(option.rawValue)\""
        var texts: [String] = []
        if option.help.value == nil {
            if try json.bool(what) { texts = [""] }
        } else if json.isArray, option == .device || option == .fonts {
            texts = try json.strings(what)
        } else {
            texts = [json.isNumber ? try json.number(what).exactText : try json.string(what)]
        }
        for text in texts {
            let isRelative = option.takesPath && !text.hasPrefix("/")
            let value = isRelative ? FilePath(folder.text + "/" + text).relative(to: FilePath(".")) : text
            defaults.append(OptionValue(option: option, text: value, file: file, line: json.line))
        }
    }

    private static func floor(_ json: JSONValue?) throws(LayoutError) -> Double {
        guard let json else { return 0 }
        let points = try json.number("a floor")
        guard points >= 0, points <= 1000 else {
            throw json.error("A floor is out of range. Use 0 to 1000 points.")
        }
        return points
    }

    private static func ignored(_ json: JSONValue) throws(LayoutError) -> Ignored {
        let keys = ["kind", "file", "scene", "view", "device"]
        let entry = try json.object("an entry of \"ignore\"", keys: keys + ["why"])
        func part(_ key: String) throws(LayoutError) -> String? { try entry[key]?.string("\"\(key)\"") }
        guard keys.contains(where: { entry[$0] != nil }) else {
            throw json.error(
                "This entry would ignore everything. Give it a kind, file, scene, view or device.")
        }
        let kinds = FindingKind.builtIn.map(\.rawValue)
        if let kind = try part("kind"), !kinds.contains(kind) {
            throw json.error(
                "\(kind.quoted) is no kind of finding. " + Spelling.advice(for: kind, among: kinds))
        }
        var device = try part("device")
        if let name = device, name != "canvas" {
            do { device = try Device(named: name).id } catch { throw json.error(error.message) }
        }
        return try Ignored(
            kind: part("kind"), file: part("file"), scene: part("scene"), view: part("view"), device: device)
    }
}

extension JSONValue {
    /// A list of strings.
    func strings(_ what: String) throws(LayoutError) -> [String] {
        var strings: [String] = []
        for item in try array(what) { strings.append(try item.string("an item of \(what)")) }
        return strings
    }
}
