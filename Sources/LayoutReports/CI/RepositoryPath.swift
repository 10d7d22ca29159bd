import Foundation
import TextFiles

/// A file as a CI service looks it up: with links resolved, and relative to the checkout if it lies inside it.
struct RepositoryPath {
    /// RFC 3986's unreserved characters, and the slash.
    private static let plain = CharacterSet(charactersIn: "-._~/0123456789")
        .union(CharacterSet(charactersIn: "a"..."z")).union(CharacterSet(charactersIn: "A"..."Z"))

    let text: String
    let isRelative: Bool

    /// Resolves `path` against the absolute path `folder`. Standard input has no path.
    init?(_ path: String?, in folder: String) {
        guard let path, path != "", path != "-" else { return nil }
        let (root, whole) = (FilePath(folder), FilePath(path.hasPrefix("/") ? path : folder + "/" + path))
        isRelative = root != whole && root.holds(whole)
        text = isRelative ? whole.relative(to: root) : whole.text
    }

    /// For a format that cannot do without a file.
    static let standardInput = RepositoryPath(text: "standard-input", isRelative: true)

    private init(text: String, isRelative: Bool) { (self.text, self.isRelative) = (text, isRelative) }

    /// A relative reference or a `file` URI.
    var uri: String {
        (isRelative ? "" : "file://") + (text.addingPercentEncoding(withAllowedCharacters: Self.plain) ?? "")
    }
}
