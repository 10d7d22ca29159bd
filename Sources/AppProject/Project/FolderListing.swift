import Foundation
import LayoutModel
import TextFiles

/// The files of an app by their use, found in one walk. Build output and dependencies are left out.
struct FolderListing: Sendable {
    /// How much of the disk is an app's.
    struct Extent: Hashable, Sendable {
        let folder: String
        /// False for a folder that is no app's. Only its own files, languages and catalogs then count.
        var isDeep = true

        /// Whether a folder inside is the app's too.
        fileprivate func takes(_ entry: FolderSearch.Entry) -> Bool {
            let isResource =
                isDeep || entry.name.fileEnding == "lproj"
                || entry.path.dropFirst(folder.count).contains(".xcassets/")
            return isResource && !FolderSearch.isGenerated(entry.name)
        }
    }

    private static let mostEntries = 500_000
    private static let tableEndings: Set = ["strings", "stringsdict", "xcstrings"]
    /// What is read of the things that a target lists.
    private static let usedEndings = tableEndings.union([
        "swift", "m", "mm", "h", "ttf", "otf", "ttc", "xcassets", "lproj", "bundle",
    ])

    private(set) var sources: [String] = []
    private(set) var tables: [String] = []
    private(set) var fonts: [String] = []
    private(set) var imageSets: [String] = []
    private(set) var colorSets: [String] = []
    private(set) var xibs: [String] = []
    private(set) var projects: [String] = []
    /// The catalogs, bundles and language folders that were entered.
    private var containers: [String] = []
    /// Where symbolic links lead.
    private var linked: [String] = []
    /// Whether all was read, and no tool generates a project.
    private var isComplete = true

    init(_ extent: Extent, notebook: Notebook) {
        walk(extent.folder, notebook: notebook, entering: extent.takes)
        sort()
    }

    /// Whether a build might reach a file in a way that its projects do not show.
    func mayHide(_ path: String) -> Bool { !isComplete || linked.contains { $0.holds(path) } }

    /// Adds what targets list in a repository, wherever it lies and whatever its folder is called.
    mutating func add(membersOf targets: [Target], within repository: String, notebook: Notebook) {
        let known = Set((sources + tables + fonts + containers).map(\.folded))
        let members = targets.filter(\.isForIOS).map(\.members)
        let listed = Set(members.flatMap(\.listedPaths)).filter {
            Self.usedEndings.contains($0.fileEnding) && !known.contains($0.folded)
        }
        for spelled in listed.union(members.flatMap(\.folders).map(\.path)).sorted() {
            let path = FilePath(spelled.onDisk).text
            guard repository.holds(path) else { continue }
            if FileAccess.isFolder(path) {
                walk(path, notebook: notebook) { !FolderSearch.isWrapper($0.name) }
            } else if FileAccess.exists(path) {
                _ = add(path, ending: path.fileEnding)
            } else if Self.tableEndings.contains(path.fileEnding) {
                notebook.add(
                    "A target lists this strings table, but it is missing. Restore it, or remove it from the "
                        + "project. Its texts are not checked.", file: path, kind: .remark)
            }
        }
        sort()
    }

    /// A link that leads out to a folder around the root is not followed.
    private mutating func walk(
        _ root: String, notebook: Notebook, entering takes: (FolderSearch.Entry) -> Bool
    ) {
        var count = 0
        let errors = FolderSearch.walk(root.isEmpty ? "/" : root) { entry in
            count += 1
            let ending = entry.name.fileEnding
            if Self.generatesProject(entry) { isComplete = false }
            guard count <= Self.mostEntries, !add(entry.place.text, ending: ending) else { return false }
            if FileKind.isLink(entry.path), case let destination = FilePath(entry.path) {
                guard !destination.holds(FilePath(root)) else { return false }
                linked.append(destination.text)
            }
            guard ending == "xcassets" || takes(entry) else { return false }
            if Self.usedEndings.contains(ending) { containers.append(entry.place.text) }
            return true
        }
        for error in errors {
            notebook.add("\(error.message) Its files are not read.", file: error.file ?? "")
        }
        if count > Self.mostEntries {
            notebook.add(
                "The app has more than \(Self.mostEntries) files, and the rest are not read. Move what is not its "
                    + "own out of its folder.", file: root)
        }
        if count > Self.mostEntries || !errors.isEmpty { isComplete = false }
    }

    /// Whether a file describes a project for XcodeGen or Tuist. An app's model may be called `Project` too.
    private static func generatesProject(_ entry: FolderSearch.Entry) -> Bool {
        guard ProjectFinder.Landmarks.generators.contains(entry.name) else { return false }
        let mark = entry.name.fileEnding == "swift" ? "ProjectDescription" : "targets:"
        return FileAccess.contents(of: entry.path, limit: 1 << 20)?.range(of: Data(mark.utf8)) != nil
    }

    private mutating func sort() {
        for list in [\Self.sources, \.tables, \.fonts, \.imageSets, \.colorSets, \.xibs, \.projects] {
            self[keyPath: list] = self[keyPath: list].uniqued().sorted()
        }
    }

    /// Files a path under its use, if it has one.
    private mutating func add(_ path: String, ending: String) -> Bool {
        switch ending {
        case "swift", "m", "mm", "h":
            // Libraries are often named like `Charts.swift`.
            guard FileKind(path) != .folder else { return false }
            sources.append(path)
        case _ where Self.tableEndings.contains(ending): tables.append(path)
        case "ttf", "otf", "ttc": if FileAccess.isRegular(path) { fonts.append(path) }
        case "imageset": imageSets.append(path)
        case "colorset": colorSets.append(path)
        case "xib": xibs.append(path)
        case "xcodeproj": projects.append(path)
        default: return false
        }
        return true
    }
}
