import Foundation

/// What a path leads to. It takes one system call, where `FileAccess` also resolves the path's name.
enum FileKind: Equatable {
    case file(size: Int)
    case folder
    /// A link to a folder.
    case linkedFolder
    /// Nothing, a pipe or a device.
    case other

    init(_ path: String) {
        var status = stat()
        let isLink = lstat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
        if isLink { _ = stat(path, &status) }
        switch status.st_mode & S_IFMT {
        case S_IFREG: self = .file(size: Int(status.st_size))
        case S_IFDIR: self = isLink ? .linkedFolder : .folder
        default: self = .other
        }
    }

    /// The names in a folder, sorted. One that cannot be read has none.
    static func names(in folder: String) -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted()
    }

    /// The bytes of a plain file that is no larger than a limit.
    static func contents(of path: String, limit: Int) -> Data? {
        guard case .file(let size) = FileKind(path), size <= limit else { return nil }
        return FileManager.default.contents(atPath: path)
    }
}
