import TextFiles

/// The files of an app by their use, found in one walk. Build output and dependencies are left out.
struct FolderListing: Sendable {
    /// How much of the disk is an app's.
    struct Extent: Hashable {
        let folder: String
        /// False for a folder that is no app's. Only its own files, languages and catalogs then count.
        var isDeep = true
    }

    private static let mostEntries = 500_000

    private(set) var sources: [String] = []
    private(set) var tables: [String] = []
    private(set) var fonts: [String] = []
    private(set) var imageSets: [String] = []
    private(set) var projects: [String] = []
    private(set) var isComplete = true

    init(_ extent: Extent, notebook: Notebook) {
        var pending = [(path: extent.folder, isDeep: extent.isDeep)]
        var links = pending.dropFirst()
        var visited: Set<String> = []
        var count = 0
        // Links wait for the real folders, so that a file is known by its own name.
        while let (folder, isDeep) = pending.popLast() ?? links.popFirst() {
            guard visited.insert(folder).inserted else { continue }
            let names = FileKind.names(in: folder)
            count += names.count
            guard count <= Self.mostEntries else {
                isComplete = false
                notebook.add(
                    "The app has more than \(Self.mostEntries) files, and the rest are not read. Move what "
                        + "is not its own out of its folder.", file: extent.folder)
                break
            }
            for name in names where !name.hasPrefix(".") {
                let path = folder.joining(name)
                let ending = name.ending
                if add(path, ending: ending) { continue }
                let isCatalog = ending == "xcassets"
                let kind = FileKind(path)
                guard kind == .folder || kind == .linkedFolder, isDeep || isCatalog || ending == "lproj",
                    isCatalog || !FolderSearch.isGenerated(name) && ending != "colorset"
                else { continue }
                if kind == .folder {
                    pending.append((path, isDeep || isCatalog))
                } else if case let real = FilePath(path).text, !real.holds(extent.folder) {
                    links.append((real, isDeep || isCatalog))
                }
            }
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
            _ = add(path, ending: path.ending)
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
        case "ttf", "otf", "ttc": if case .file = FileKind(path) { fonts.append(path) }
        case "imageset": imageSets.append(path)
        case "xcodeproj": projects.append(path)
        default: return false
        }
        return true
    }
}
