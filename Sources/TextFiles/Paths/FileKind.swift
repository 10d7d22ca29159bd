import Foundation

/// What a path leads to, through any links. It takes one system call, where `FileManager` also looks up the
/// names of the owner and the group.
package enum FileKind: Equatable, Sendable {
    case file(size: Int)
    case folder
    /// A pipe or a device.
    case stream
    case nothing

    package init(_ path: String) {
        var status = stat()
        self =
            switch stat(path, &status) == 0 ? status.st_mode & S_IFMT : 0 {
            case S_IFREG: .file(size: Int(status.st_size))
            case S_IFDIR: .folder
            case 0: .nothing
            default: .stream
            }
    }

    /// The size of a plain file.
    package var size: Int? { if case .file(let size) = self { size } else { nil } }

    /// Whether the last component of a path is a symbolic link.
    package static func isLink(_ path: String) -> Bool {
        var status = stat()
        return lstat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
    }
}
