import AppProject

/// The source files of an app in one language. Each is parsed when a word in it is first looked for.
final class SourceSet<File: Sendable>: Sendable {
    private let paths: [String]
    private let places: [String: Int]
    private let filters: [WordFilter]
    private let app: App
    private let notebook: Notebook
    private let parse: @Sendable (_ path: String, _ bytes: [UInt8]) -> File
    private let shipping = Memo<String, Bool>()
    private let parsed = Memo<String, File?>()

    init(
        _ paths: [String], of app: App, notebook: Notebook,
        parse: @escaping @Sendable (String, [UInt8]) -> File
    ) {
        (self.paths, self.app, self.notebook, self.parse) = (paths, app, notebook, parse)
        places = Dictionary(zip(paths, paths.indices)) { first, _ in first }
        filters = paths.parallelMap { path in
            (SourceFile.bytes(at: path, notebook: notebook) ?? []).withUnsafeBytes {
                WordFilter($0, isSwift: path.hasSuffix(".swift"))
            }
        }
    }

    /// The files that may hold all of some words, in order, whether or not they ship.
    func paths(with queries: [WordFilter.Query]) -> [String] {
        queries.reduce(Array(paths.indices)) { places, query in places.filter { filters[$0].mayHold(query) } }
            .map { paths[$0] }
    }

    /// The file at a path, if it has one there that ships and may hold a word.
    func file(at path: String, thatMayHold query: WordFilter.Query) -> File? {
        places[path].flatMap { filters[$0].mayHold(query) ? file(at: path) : nil }
    }

    /// Those of them that ship.
    func files(with queries: [WordFilter.Query]) -> [File] { paths(with: queries).compactMap(file(at:)) }

    func ships(_ path: String) -> Bool { shipping.value(for: path) { app.ships(source: path) } }

    /// A file, if it ships and can be read.
    func file(at path: String) -> File? {
        parsed.value(for: path) {
            ships(path) ? SourceFile.bytes(at: path, notebook: notebook).map { parse(path, $0) } : nil
        }
    }
}
