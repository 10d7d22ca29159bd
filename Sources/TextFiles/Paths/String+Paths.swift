/// The parts of a path, from its spelling alone. They work on bytes, since a project names tens of thousands of
/// files.
extension String {
    private static let slash = UInt8(ascii: "/")

    /// The last component.
    package var fileName: String {
        utf8.lastIndex(of: Self.slash).map { String(self[utf8.index(after: $0)...]) } ?? self
    }

    /// The path without its last component. The root is the empty text.
    package var folder: String { utf8.lastIndex(of: Self.slash).map { String(self[..<$0]) } ?? "" }

    /// The last component without its ending.
    package var stem: String {
        let name = fileName
        return name.utf8.lastIndex(of: UInt8(ascii: ".")).map { String(name[..<$0]) } ?? name
    }

    /// What follows the stem and its dot, in lower case.
    package var fileEnding: String {
        let name = fileName
        guard let dot = name.utf8.lastIndex(of: UInt8(ascii: ".")) else { return "" }
        return name[name.utf8.index(after: dot)...].lowercased()
    }

    /// Whether a file's name is that of a storyboard or a xib.
    package var namesInterfaceFile: Bool { ["storyboard", "xib"].contains(fileEnding) }

    /// The folder that a resource belongs to: its own, or the one around its `.lproj`.
    package var resourceFolder: String { folder.fileEnding == "lproj" ? folder.folder : folder }

    /// Where another path leads from this folder, with `.` and `..` worked out.
    package func joining(_ path: String) -> String {
        var joined = path.hasPrefix("/") || self == "/" ? "" : self
        for step in path.utf8.split(separator: Self.slash).map({ String(Substring($0)) }) where step != "." {
            if step == ".." { joined = joined.folder } else { joined += "/" + step }
        }
        return joined
    }

    /// Whether a path is this one, or lies inside it.
    package func holds(_ path: String) -> Bool {
        path.utf8.starts(with: utf8) && [nil, Self.slash].contains(path.utf8.dropFirst(utf8.count).first)
    }

    /// The number of folders that two paths start with in common.
    package func nearness(to path: String) -> Int {
        zip(utf8, path.utf8).lazy.prefix { $0 == $1 }.count { $0.0 == Self.slash }
    }
}

extension Array {
    /// The elements whose paths share the most folders with a path.
    package func nearest(to path: String, by place: (Element) -> String) -> [Element] {
        guard count > 1 else { return self }
        let ranks = map { place($0).nearness(to: path) }
        let best = ranks.max()
        return zip(self, ranks).filter { $1 == best }.map(\.0)
    }
}
