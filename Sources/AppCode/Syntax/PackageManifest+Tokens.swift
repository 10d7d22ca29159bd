import AppProject

extension PackageManifest {
    /// Reads the `Package.swift` in a folder from its tokens.
    init(in folder: String, notebook: Notebook) {
        let tokens = SourceFile(path: folder + "/Package.swift", notebook: notebook)?.tokens.all ?? []
        self.init(in: folder) { label in
            tokens.indices.dropLast(2).filter { tokens[$0].text == label }.compactMap {
                tokens[$0 + 2].literal
            }
        }
    }
}
