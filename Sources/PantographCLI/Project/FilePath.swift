#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// An absolute path with links resolved, so that one file has one name however it was reached.
struct FilePath: Hashable, Sendable {
    private let components: [String]

    /// Resolves as much of the path as exists.
    init(_ path: String) {
        var parts = path.split(separator: "/").map(String.init)
        var missing: [String] = []
        while true {
            let known = (path.hasPrefix("/") ? "/" : "./") + parts.joined(separator: "/")
            if let resolved = realpath(known, nil) {
                parts = String(cString: resolved).split(separator: "/").map(String.init)
                free(resolved)
                break
            }
            guard let last = parts.popLast() else { break }
            missing.append(last)
        }
        components = parts + missing.reversed()
    }

    private init(components: [String]) { self.components = components }

    var text: String { "/" + components.joined(separator: "/") }

    var parent: FilePath { FilePath(components: components.dropLast()) }

    /// This path and each folder around it, innermost first.
    var enclosing: [FilePath] {
        (0...components.count).reversed().map { FilePath(components: Array(components.prefix($0))) }
    }

    func appending(_ name: String) -> FilePath { FilePath(components: components + [name]) }

    /// The way from a folder to this path, with `up` for each step out of it.
    func relative(to folder: FilePath, up: String = "..") -> String {
        let shared = zip(components, folder.components).prefix { $0 == $1 }.count
        let steps = repeatElement(up, count: folder.components.count - shared) + components[shared...]
        return steps.isEmpty ? "." : steps.joined(separator: "/")
    }

    /// Whether a shell pattern matches a relative path, a folder in it, or the end of either.
    static func matches(_ pattern: String, _ path: String) -> Bool {
        let stem = pattern.hasSuffix("/") ? String(pattern.dropLast()) : pattern
        return [stem, "\(stem)/*", "*/\(stem)", "*/\(stem)/*"].contains { (form: String) in
            fnmatch(form, path, 0) == 0
        }
    }
}
