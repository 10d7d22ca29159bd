import TextFiles

/// The files of an app by their use, found in one walk. Build output and dependencies are left out.
struct FolderListing: Sendable {
    /// How much of the disk is an app's.
    struct Extent: Hashable, Sendable {
        let folder: String
        /// False for a folder that is no app's. Only its own files, languages and catalogs then count.
        var isDeep = true

        /// Whether a folder inside is the app's too. A link that leads out to a folder around it is not.
        fileprivate func takes(_ entry: FolderSearch.Entry) -> Bool {
            let isResource =
                isDeep || entry.name.fileEnding == "lproj"
                || entry.path.dropFirst(folder.count).contains(".xcassets/")
            return isResource && !FolderSearch.isGenerated(entry.name)
                && !(FileKind.isLink(entry.path) && FilePath(entry.path).holds(FilePath(folder)))
        }
    }

    private static let mostEntries = 500_000

    private(set) var sources: [String] = []
    private(set) var tables: [String] = []
    private(set) var fonts: [String] = []
    private(set) var imageSets: [String] = []
    private(set) var projects: [String] = []
    private(set) var isComplete = true

    init(_ extent: Extent, notebook: Notebook) {
        var count = 0
        let errors = FolderSearch.walk(extent.folder.isEmpty ? "/" : extent.folder) { entry in
            count += 1
            let ending = entry.name.fileEnding
            guard count <= Self.mostEntries, !add(entry.place.text, ending: ending) else { return false }
            return ending == "xcassets" || ending != "colorset" && extent.takes(entry)
        }
        for error in errors {
            notebook.add("\(error.message) Its files are not read.", file: error.file ?? "")
        }
        isComplete = count <= Self.mostEntries
        if !isComplete {
            notebook.add(
                "The app has more than \(Self.mostEntries) files, and the rest are not read. Move what is not its "
                    + "own out of its folder.", file: extent.folder)
        }
        sources.sort()
        tables.sort()
        fonts.sort()
        imageSets.sort()
        projects.sort()
    }

    /// Adds the members of targets that lie outside the folder.
    mutating func add(membersOf targets: [Target], outside folder: String, within repository: String) {
        let members = targets.flatMap { $0.members.listed.values.joined() }
        for path in Set(members.filter { !folder.holds($0) && repository.holds($0) }).sorted() {
            _ = add(path, ending: path.fileEnding)
        }
    }

    /// Files a path under its use, if it has one.
    private mutating func add(_ path: String, ending: String) -> Bool {
        switch ending {
        case "swift", "m", "mm", "h":
            // Libraries are often named like `Charts.swift`.
            guard FileKind(path) != .folder else { return false }
            sources.append(path)
        case "strings", "stringsdict", "xcstrings": tables.append(path)
        case "ttf", "otf", "ttc": if FileAccess.isRegular(path) { fonts.append(path) }
        case "imageset": imageSets.append(path)
        case "xcodeproj": projects.append(path)
        default: return false
        }
        return true
    }
}
