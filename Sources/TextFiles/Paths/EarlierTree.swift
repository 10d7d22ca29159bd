/// A work tree, and a copy of it as an earlier revision has it. Paths are absolute, with links resolved.
package struct EarlierTree: Sendable {
    package let root: String
    package let copy: String
    /// The files that differ, or that only one of the two has, by their paths in the work tree.
    package let changed: Set<String>

    /// Whether all of them are storyboards, xibs, an app's Swift or prose, so that its projects and resources are as they were.
    package let changesOnlyScreens: Bool

    package init(root: String, copy: String, changed: Set<String>) {
        (self.root, self.copy, self.changed) = (root, copy, changed)
        changesOnlyScreens = changed.allSatisfy {
            ["storyboard", "xib", "md", "html"].contains($0.fileEnding)
                || $0.fileEnding == "swift" && !["Package.swift", "Project.swift"].contains($0.fileName)
        }
    }

    /// Where the copy has a path of the work tree. Any other stays as it is.
    package func earlier(_ path: String) -> String { Self.move(path, from: root, to: copy) }

    /// Where the work tree has a path of the copy.
    package func present(_ path: String) -> String { Self.move(path, from: copy, to: root) }

    private static func move(_ path: String, from old: String, to new: String) -> String {
        old.holds(path) ? new + String(Substring(path.utf8.dropFirst(old.utf8.count))) : path
    }
}
