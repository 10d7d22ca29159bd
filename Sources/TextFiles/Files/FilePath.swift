import Foundation

/// An absolute path with links resolved, so that one file has one name however it was reached.
package struct FilePath: Hashable, Sendable {
    private let components: [String]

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
        let whole = ([url.resolvingSymlinksInPath().path] + missing).joined(separator: "/")
        components = URL(fileURLWithPath: whole).standardized.pathComponents.filter { $0 != "/" }
    }

    private init(components: [String]) { self.components = components }

    /// The folder that the process runs in.
    package static var current: FilePath { FilePath(".") }

    package var text: String { "/" + components.joined(separator: "/") }

    /// The last component.
    package var name: String { components.last ?? "" }

    package var parent: FilePath { FilePath(components: components.dropLast()) }

    /// This path and each folder around it, innermost first.
    package var enclosing: [FilePath] {
        (0...components.count).reversed().map { FilePath(components: Array(components.prefix($0))) }
    }

    package func appending(_ name: String) -> FilePath { FilePath(components: components + [name]) }

    /// Whether a path is this one, or lies inside it.
    package func holds(_ path: FilePath) -> Bool { path.components.starts(with: components) }

    /// The way from a folder to this path, with `up` for each step out of it.
    package func relative(to folder: FilePath, up: String = "..") -> String {
        let shared = zip(components, folder.components).prefix { $0 == $1 }.count
        let steps = repeatElement(up, count: folder.components.count - shared) + components[shared...]
        return steps.isEmpty ? "." : steps.joined(separator: "/")
    }
}

extension String {
    /// The ending of a file's name, in lower case and without its dot.
    package var fileEnding: String { (self as NSString).pathExtension.lowercased() }

    /// Whether a file's name is that of a storyboard or a xib.
    package var namesInterfaceFile: Bool { ["storyboard", "xib"].contains(fileEnding) }
}
