import Foundation

/// The files of this repository.
enum Checkout {
    static let root = (1...3).reduce(URL(fileURLWithPath: #filePath)) { url, _ in
        url.deletingLastPathComponent()
    }

    static func texts(in folder: String, ending suffix: String) throws -> [(file: URL, text: String)] {
        let base = root.appendingPathComponent(folder)
        return try FileManager.default.subpathsOfDirectory(atPath: base.path).filter { $0.hasSuffix(suffix) }
            .sorted()
            .map(base.appendingPathComponent).map { ($0, try String(contentsOf: $0, encoding: .utf8)) }
    }

    static func pages() throws -> [(file: URL, text: String)] {
        let readme = root.appendingPathComponent("README.md")
        return try [(readme, String(contentsOf: readme, encoding: .utf8))] + texts(in: "Docs", ending: ".md")
            + texts(in: "Sources", ending: ".md")
    }
}
