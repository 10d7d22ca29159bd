import Foundation

/// An absolute path with links resolved, so that one file has one name however it was reached.
package struct FilePath: Hashable, Sendable {
    /// Empty for the root.
    private let path: String

    /// Resolves as much of the path as exists, and follows a link to a file that is not there yet.
    package init(_ path: String) {
        var url = FileAccess.url(path)
        var missing: [String] = []
        var linksLeft = 40
        while !FileAccess.exists(url.path), url.pathComponents.count > 1 {
            let folder = url.deletingLastPathComponent()
            if linksLeft > 0,
                let target = try? FileManager.default.destinationOfSymbolicLink(atPath: url.path)
            {
                url = URL(fileURLWithPath: target.hasPrefix("/") ? target : folder.path + "/" + target)
                linksLeft -= 1
            } else {
                missing.insert(url.lastPathComponent, at: 0)
                url = URL(fileURLWithPath: (url.path as NSString).deletingLastPathComponent)
            }
        }
        self.path = url.resolvingSymlinksInPath().path.joining(missing.joined(separator: "/"))
    }

    private init(resolved path: String) { self.path = path }

    /// The folder that the process runs in.
    package static var current: FilePath { FilePath(".") }

    package var text: String { path.isEmpty ? "/" : path }

    /// The last component.
    package var name: String { path.fileName }

    package var parent: FilePath { FilePath(resolved: path.folder) }

    /// This path and each folder around it, innermost first.
    package var enclosing: [FilePath] { Array(sequence(first: self) { $0.path.isEmpty ? nil : $0.parent }) }

    package func appending(_ name: String) -> FilePath { FilePath(resolved: path + "/" + name) }

    /// Whether a path is this one, or lies inside it.
    package func holds(_ other: FilePath) -> Bool { path.holds(other.path) }

    /// The way from a folder to this path, with `up` for each step out of it.
    package func relative(to folder: FilePath, up: String = "..") -> String {
        let left = folder.enclosing.prefix { !$0.holds(self) }
        let entered = enclosing.prefix { !$0.holds(folder) }
        let steps = left.map { _ in up } + entered.reversed().map(\.name)
        return steps.isEmpty ? "." : steps.joined(separator: "/")
    }
}
