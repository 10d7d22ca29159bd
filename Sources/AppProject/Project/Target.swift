import Foundation
import LayoutModel
import TextFiles

/// One product of an Xcode project, and the files that go into it.
package final class Target: Sendable {
    /// What a target builds.
    enum Product {
        case app, appExtension, library, tests

        init(type: String) {
            self =
                if type.contains("test") {
                    .tests
                } else if type.contains("extension") {
                    .appExtension
                } else {
                    type.contains("application") ? .app : .library
                }
        }
    }

    /// The files of a target. Case does not count, as on a Mac.
    struct Members {
        /// By lower-case name: the files and folders that are listed one by one.
        private(set) var listed: [String: [String]] = [:]
        /// Folders whose whole content belongs, but for the exceptions.
        var folders: [String] = []
        /// In lower case.
        var exceptions: Set<String> = []
        /// The lower-case names of members whose place is unknown.
        var unplaced: Set<String> = []

        mutating func add(_ path: String) {
            listed[path.fileName.lowercased(), default: []].append(path)
            if ["", "bundle", "lproj"].contains(path.fileEnding) { folders.append(path) }
        }
    }

    /// The keys of an `Info.plist` that matter here.
    private struct Info: Decodable {
        enum CodingKeys: String, CodingKey {
            case fonts = "UIAppFonts"
            case orientations = "UISupportedInterfaceOrientations"
            case phoneOrientations = "UISupportedInterfaceOrientations~iphone"
            case padOrientations = "UISupportedInterfaceOrientations~ipad"
        }

        var fonts: PlistValue?
        var orientations: PlistValue?
        var phoneOrientations: PlistValue?
        var padOrientations: PlistValue?
    }

    let id: String
    let product: Product
    /// The ids of the targets that are built for it.
    let dependencies: [String]
    let members: Members
    private let settings: BuildSettings
    private let notebook: Notebook
    private let cachedInfo = Once<Info?>()

    init(
        id: String, product: Product, dependencies: [String], members: Members, settings: BuildSettings,
        notebook: Notebook
    ) {
        self.id = id
        self.product = product
        self.dependencies = dependencies
        self.members = members
        self.settings = settings
        self.notebook = notebook
    }

    /// Whether a file is a member.
    func holds(_ path: String) -> Bool {
        let lower = path.lowercased()
        let namesakes = members.listed[lower.fileName] ?? []
        if namesakes.contains(where: { $0.lowercased() == lower }) { return true }
        // An exception names a localised file without its `.lproj`.
        let plain = lower.resourceFolder + "/" + lower.fileName
        if !members.exceptions.contains(where: { $0.holds(lower) || $0 == plain }),
            members.folders.contains(where: { $0.lowercased().holds(lower) })
        {
            return true
        }
        return namesakes.contains { $0 == path.resourceFolder + "/" + path.fileName }
    }

    /// Whether a member of the same name might be this file: a link to it, or one that is not where the
    /// project says.
    func mayHold(_ path: String) -> Bool {
        let name = path.fileName.lowercased()
        return members.unplaced.contains(name)
            || (members.listed[name] ?? []).contains { !FileAccess.exists($0) || FilePath($0).text == path }
            || members.folders.contains { FileKind.isLink($0) && FilePath($0).text.holds(path) }
    }

    /// Whether it ships to phones or pads, as far as its settings say.
    var isForIOS: Bool {
        let platforms = settings["SUPPORTED_PLATFORMS"] ?? settings["SDKROOT"] ?? "auto"
        return product != .tests && (platforms == "auto" || platforms.contains("iphone"))
    }

    var supportsPhone: Bool? { settings["TARGETED_DEVICE_FAMILY"]?.contains("1") }
    var supportsPad: Bool? { settings["TARGETED_DEVICE_FAMILY"]?.contains("2") }

    var phoneOrientations: Set<LayoutFacts.Orientation>? {
        orientations(info?.phoneOrientations, suffix: "_iPhone")
    }

    var padOrientations: Set<LayoutFacts.Orientation>? {
        orientations(info?.padOrientations, suffix: "_iPad")
    }

    /// The lower-case file names under `UIAppFonts`.
    var fontNames: [String] { (info?.fonts?.texts ?? []).map { $0.fileName.lowercased() } }

    private func orientations(_ specific: PlistValue?, suffix: String) -> Set<LayoutFacts.Orientation>? {
        let setting = "INFOPLIST_KEY_UISupportedInterfaceOrientations"
        // An extension turns with whichever app shows it.
        guard product == .app,
            let spelled = settings[setting + suffix] ?? specific?.text ?? settings[setting]
                ?? info?.orientations?.text,
            let names = settings.expanding(spelled)
        else { return nil }
        var found: Set<LayoutFacts.Orientation> = []
        if names.contains("Portrait") { found.insert(.portrait) }
        if names.contains("Landscape") { found.insert(.landscape) }
        return found.isEmpty ? nil : found
    }

    private var info: Info? {
        cachedInfo.value {
            guard let name = settings["INFOPLIST_FILE"], let root = settings["SRCROOT"] else { return nil }
            return notebook.decode(
                Info.self, at: Self.matchingCase(root.joining(name)), noun: "property list",
                loss: "Its orientations and fonts are unknown.")
        }
    }

    /// The path as the disk spells it, for a project that was only ever built where case does not count.
    private static func matchingCase(_ path: String) -> String {
        guard !FileAccess.exists(path) else { return path }
        return path.split(separator: "/").reduce("") { folder, step in
            let names = (try? FolderSearch.names(in: folder + "/")) ?? []
            let match = names.first { $0 == step } ?? names.first { $0.lowercased() == step.lowercased() }
            return folder + "/" + (match ?? String(step))
        }
    }
}
