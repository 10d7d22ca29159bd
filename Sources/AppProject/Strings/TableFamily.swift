import LayoutModel
import TextFiles

/// One table in all its languages, such as each `Localizable.strings` in the `.lproj` folders of a folder.
package final class TableFamily: Sendable {
    let name: String
    /// The folder around the `.lproj` folders.
    let folder: String
    let paths: [String]
    /// By language, with plurals first since they win.
    private let files: [String: [String]]
    private let catalogPath: String?
    private let notebook: Notebook
    private let contents = Memo<String, StringsTable.File>()
    private let lines = Memo<String, KeyLines>()
    private let foldedKeys = Memo<[String], [String: String]>()

    init(name: String, folder: String, paths: [String], notebook: Notebook) {
        self.name = name
        self.folder = folder
        self.paths = paths
        self.notebook = notebook
        catalogPath = paths.first { $0.fileEnding == "xcstrings" }
        files = Dictionary(grouping: paths.filter { $0.fileEnding != "xcstrings" }.sorted(by: >)) {
            $0.folder.fileEnding == "lproj" ? Language.normalized($0.folder.stem) : Language.base
        }
    }

    /// The languages that have a folder, which takes no reading.
    var folderLanguages: Set<String> { Set(files.keys) }

    package var languages: Set<String> { folderLanguages.union(catalog?.tables.keys.map { $0 } ?? []) }

    var sourceLanguage: String? { catalog?.sourceLanguage }

    /// A key's texts in the first of some languages that has it.
    package func texts(for key: String, in languages: [String]) -> (forms: [String], path: String)? {
        for language in languages {
            for table in tables(in: language) {
                if let forms = table[key] { return (forms, table.path) }
            }
        }
        return nil
    }

    /// The line of a key's entry in one of its files.
    func line(of key: String, in path: String) -> Int? {
        lines.value(for: path) { KeyLines(path: path) }[key]
    }

    /// The key that a generated accessor stands for, as `signIn.title` does for `sign_in_title`.
    package func key(forAccessor accessor: String, in languages: [String]) -> String? {
        foldedKeys.value(for: languages) {
            Dictionary(languages.flatMap(tables).flatMap(\.keys).map { (Self.folded($0), $0) }) {
                min($0, $1)
            }
        }[Self.folded(accessor)]
    }

    func tables(in language: String) -> [StringsTable] {
        ((files[language] ?? []).map { file(at: $0, language: language) } + [catalog])
            .compactMap { $0?.tables[language] }
    }

    private static func folded(_ key: String) -> String {
        key.lowercased().filter { $0.isLetter || $0.isNumber }
    }

    private var catalog: StringsTable.File? { catalogPath.map { file(at: $0, language: Language.base) } }

    private func file(at path: String, language: String) -> StringsTable.File {
        contents.value(for: path) { StringsTable.File(path: path, language: language, notebook: notebook) }
    }
}
