/// A file as a CI service looks it up: relative to the checkout if it lies inside it.
struct RepositoryPath {
    let text: String
    let isRelative: Bool

    /// Resolves `path` against the absolute path `folder`. Standard input has no path.
    init?(_ path: String?, in folder: String) {
        guard let path, path != "", path != "-" else { return nil }
        let root = Self.components(of: folder)
        let whole = Self.components(of: path.utf8.first == Self.slash ? path : folder + "/" + path)
        isRelative = whole.count > root.count && whole.starts(with: root)
        text = (isRelative ? "" : "/") + whole.dropFirst(isRelative ? root.count : 0).joined(separator: "/")
    }

    /// A relative reference or a `file` URI, with all but RFC 3986's unreserved characters encoded.
    var uri: String {
        var uri = isRelative ? "" : "file://"
        for byte in text.utf8 {
            let character = Character(Unicode.Scalar(byte))
            if character.isASCII, character.isLetter || character.isNumber || "-._~/".contains(character) {
                uri.append(character)
            } else {
                uri += "%" + String(Int(byte) + 256, radix: 16, uppercase: true).dropFirst()
            }
        }
        return uri
    }

    private static var slash: UInt8 { UInt8(ascii: "/") }

    private static func components(of path: String) -> [String] {
        var parts: [String] = []
        for part in path.utf8.split(separator: slash).map({ String(decoding: $0, as: UTF8.self) }) {
            if part == ".." { _ = parts.popLast() } else if part != "." { parts.append(part) }
        }
        return parts
    }
}
