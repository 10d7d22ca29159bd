import LayoutModel

/// What the tokens of a `Package.swift` reveal.
struct PackageManifest: Sendable {
    let folder: String
    let defaultLanguage: String?
    /// The folders that may be a target's: the usual ones, and each `path:`.
    private let targetFolders: [String]

    init(in folder: String) {
        let tokens = SourceFile(path: folder + "/Package.swift")?.tokens.all ?? []
        func values(of label: String) -> [String] {
            tokens.indices.dropLast(2).filter { tokens[$0].text == label }.compactMap {
                tokens[$0 + 2].literal
            }
        }
        self.folder = folder
        defaultLanguage = values(of: "defaultLocalization").first.map(Language.normalized)
        targetFolders = (["Sources", "Source"] + values(of: "path")).map(folder.joining)
    }

    /// Whether a file lies in one of its targets.
    func holds(_ path: String) -> Bool { targetFolders.contains { $0.holds(path) } }
}
