/// All the strings tables of an app.
struct TableLibrary: Sendable {
    /// The table that code means when it names none.
    static let defaultName = "Localizable"

    /// In order of their paths.
    let families: [TableFamily]

    init(_ paths: [String], targets: [Target], notebook: Notebook) {
        let groups = Dictionary(grouping: paths) { $0.resourceFolder + "/" + $0.stem }
        families = groups.sorted { $0.key < $1.key }.map { place, paths in
            // A language that is on the disk, but that the project leaves out of the table, does not ship.
            let held = paths.filter { path in targets.contains { $0.holds(path) } }
            return TableFamily(
                name: place.fileName, folder: place.folder, paths: held.isEmpty ? paths : held,
                notebook: notebook)
        }
    }

    /// The table that translates a storyboard or a xib, if the file is localised.
    func family(ofLayoutAt path: String) -> TableFamily? {
        guard path.folder.ending == "lproj" else { return nil }
        return families.first { $0.name == path.stem && $0.folder == path.resourceFolder }
    }

    /// The app's languages. Those of a bundle that it only carries along do not count.
    var languages: Set<String> {
        families.filter { $0.folder.ending != "bundle" }.reduce(into: []) {
            $0.formUnion($1.name == Self.defaultName ? $1.languages : $1.folderLanguages)
        }
    }
}
