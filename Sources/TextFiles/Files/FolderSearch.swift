import Foundation
import LayoutModel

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

    /// Every storyboard, xib and JSON file under a folder. Build output and dependencies are left out.
    package static func documents(under path: String) -> (files: [String], errors: [LayoutError]) {
        files(under: path, endings: ["storyboard", "xib", "json"], skipping: isGenerated)
    }

    /// Whether a folder of this name holds build output, a dependency or a bundle.
    package static func isGenerated(_ name: String) -> Bool {
        generatedNames.contains(name) || generatedEndings.contains(name.fileEnding)
    }

    /// The plain files with some endings, in any case, sorted by bytes and listed once. Hidden ones are left
    /// out, as are the folders whose names `isSkipped` accepts.
    package static func files(under path: String, endings: Set<String>, skipping isSkipped: (String) -> Bool)
        -> (files: [String], errors: [LayoutError])
    {
        var files: [String] = []
        var errors: [LayoutError] = []
        var seen: Set<[UInt8]> = []
        var pending = [(path: path, name: "", real: FilePath(path))]
        // Links wait for the real paths, so that a file is known by its own name.
        var links = pending.dropFirst()
        while let entry = pending.popLast() ?? links.popFirst() {
            guard FileAccess.isFolder(entry.path) || entry.path == path else {
                // A link to nothing is listed too, so that reading it names the cause.
                let isWanted =
                    endings.contains(entry.name.fileEnding)
                    && (FileAccess.isRegular(entry.path) || !FileAccess.exists(entry.path))
                if isWanted, seen.insert(Array(entry.real.text.utf8)).inserted { files.append(entry.path) }
                continue
            }
            guard !isSkipped(entry.name), seen.insert(Array(entry.real.text.utf8)).inserted else { continue }
            do {
                let names = try FileManager.default.contentsOfDirectory(atPath: entry.path)
                var children = pending.prefix(0)
                for name in names.filter({ !$0.hasPrefix(".") }).sorted(by: precedes) {
                    let child = entry.path + (entry.path.hasSuffix("/") ? "" : "/") + name
                    if (try? FileManager.default.destinationOfSymbolicLink(atPath: child)) == nil {
                        children.append((child, name, entry.real.appending(name)))
                    } else {
                        links.append((child, name, FilePath(child)))
                    }
                }
                pending += children.reversed()
            } catch {
                errors.append(FileAccess.failure(error, reading: true, entry.path, noun: "folder"))
            }
        }
        return (files.sorted(by: precedes), errors)
    }

    private static func precedes(_ left: String, _ right: String) -> Bool {
        left.utf8.lexicographicallyPrecedes(right.utf8)
    }
}
