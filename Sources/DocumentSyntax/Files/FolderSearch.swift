import LayoutModel

#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// Finds the files in a folder that may hold scenes.
package enum FolderSearch {
    /// Folders that a build or a package manager fills.
    private static let generatedNames: Set = [
        "build", "Build", "DerivedData", "Pods", "Carthage", "node_modules", "SourcePackages", "xcuserdata",
    ]
    private static let generatedEndings: Set = [
        "app", "appex", "build", "dsym", "framework", "nib", "noindex", "storyboardc", "xcarchive",
        "xcassets", "xcframework", "xcodeproj", "xcresult", "xctest", "xcworkspace",
    ]

    private struct Identity: Hashable {
        let device: UInt64
        let node: UInt64

        init(_ status: stat) {
            device = UInt64(truncatingIfNeeded: status.st_dev)
            node = UInt64(truncatingIfNeeded: status.st_ino)
        }
    }

    /// Every storyboard, xib and JSON file under a folder. Build output and dependencies are left out.
    package static func documents(under path: String) -> (files: [String], errors: [LayoutError]) {
        files(under: path, endings: ["storyboard", "xib", "json"], skipping: isGenerated)
    }

    /// The plain files with some endings, in any case, sorted by bytes and listed once. Hidden ones are left out.
    package static func files(under path: String, endings: Set<String>, skipping isSkipped: (String) -> Bool)
        -> (files: [String], errors: [LayoutError])
    {
        var files: [String] = []
        var errors: [LayoutError] = []
        var seen: Set<Identity> = []
        var pending = [path]
        // Links wait for the real paths, so that a file is known by its own name.
        var links: [String] = []
        var nextLink = 0
        while !pending.isEmpty || nextLink < links.count {
            if pending.isEmpty {
                pending.append(links[nextLink])
                nextLink += 1
            }
            let entry = pending.removeLast()
            var status = stat()
            guard stat(entry, &status) == 0 else {
                let error = FileAccess.failure("read", entry)
                if entry == path || endings.contains(ending(of: entry)) { errors.append(error) }
                continue
            }
            let type = FileType(status)
            if type == .regular, endings.contains(ending(of: entry)) {
                if seen.insert(Identity(status)).inserted { files.append(entry) }
            } else if type == .folder, entry == path || !isSkipped(entry),
                seen.insert(Identity(status)).inserted
            {
                guard let children = children(of: entry) else {
                    errors.append(FileAccess.failure("read", entry, noun: "folder"))
                    continue
                }
                links += children.filter(isLink)
                pending += children.reversed().filter { !isLink($0) }
            }
        }
        return (files.sorted(by: precedes), errors)
    }

    private static func children(of folder: String) -> [String]? {
        guard let stream = opendir(folder) else { return nil }
        defer { closedir(stream) }
        let prefix = folder.utf8.last == UInt8(ascii: "/") ? folder : folder + "/"
        var paths: [String] = []
        while let entry = readdir(stream) {
            let offset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
            let name = String(cString: (UnsafeRawPointer(entry) + offset).assumingMemoryBound(to: CChar.self))
            if name.utf8.first != UInt8(ascii: ".") { paths.append(prefix + name) }
        }
        return paths.sorted(by: precedes)
    }

    private static func isLink(_ path: String) -> Bool {
        var status = stat()
        return lstat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
    }

    private static func isGenerated(_ path: String) -> Bool {
        generatedNames.contains(name(of: path)) || generatedEndings.contains(ending(of: path))
    }

    private static func name(of path: String) -> String {
        String(decoding: path.utf8.split(separator: UInt8(ascii: "/")).last ?? path.utf8[...], as: UTF8.self)
    }

    private static func ending(of path: String) -> String {
        let parts = name(of: path).split(separator: ".")
        return parts.count > 1 ? parts[parts.count - 1].lowercased() : ""
    }

    private static func precedes(_ left: String, _ right: String) -> Bool {
        left.utf8.lexicographicallyPrecedes(right.utf8)
    }
}
