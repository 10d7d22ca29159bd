import LayoutModel
import TextFiles

/// What a `Package.swift` says about its files.
package struct PackageManifest: Sendable {
    let defaultLanguage: String?
    /// The folders that may be a target's: the usual ones, and each `path:`.
    private let targetFolders: [String]

    /// - Parameter values: The string literals that the manifest gives for an argument label.
    package init(in folder: String, values: (_ label: String) -> [String]) {
        defaultLanguage = values("defaultLocalization").first.map(Language.normalized)
        targetFolders = (["Sources", "Source"] + values("path")).map(folder.joining)
    }

    /// Whether a file lies in one of its targets.
    func holds(_ path: String) -> Bool { targetFolders.contains { $0.holds(path) } }
}
