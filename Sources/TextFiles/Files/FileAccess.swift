import Foundation
import LayoutModel

/// Reads and writes whole files, with errors that name the cause and the remedy.
package enum FileAccess {
    /// The bytes of a file, or of standard input for `-`.
    package static func read(_ path: String, limit: Int = Limits.fileBytes) throws(LayoutError) -> Data {
        Data(try readBytes(path, limit: limit))
    }

    /// The same, read straight into an array.
    package static func readBytes(_ path: String, limit: Int) throws(LayoutError) -> [UInt8] {
        let tooLarge = LayoutError(
            .limit, "The file is larger than the limit of \(limit >> 20) MB. Split it.", file: path)
        let size = path == "-" ? 0 : FileKind(path).size ?? 0
        guard size <= limit else { throw tooLarge }
        var bytes: [UInt8]
        do {
            let file = path == "-" ? FileHandle.standardInput : try FileHandle(forReadingFrom: url(path))
            bytes = Array(unsafeUninitializedCapacity: size) { buffer, count in
                if size > 0 { count = max(0, Foundation.read(file.fileDescriptor, buffer.baseAddress, size)) }
            }
            // A pipe or a device has no size to refuse, and may never end. A read that failed above fails again.
            bytes += try file.read(upToCount: limit + 1 - bytes.count) ?? Data()
        } catch {
            throw failure(error, reading: true, path)
        }
        guard bytes.count <= limit else { throw tooLarge }
        return bytes
    }

    /// The bytes of a file that must be a regular one, since reading a named pipe would wait for ever.
    package static func readRegular(_ path: String, limit: Int = Limits.fileBytes) throws(LayoutError) -> Data
    {
        guard FileKind(path) != .stream else {
            throw LayoutError(
                .unreadable, "Cannot read the file: it is a pipe or a device. Replace it with a plain file.",
                file: path)
        }
        return try read(path, limit: limit)
    }

    /// The bytes of a plain file that is no larger than a limit, if it can be read.
    package static func contents(of path: String, limit: Int) -> Data? {
        FileKind(path).size.flatMap { $0 <= limit ? FileManager.default.contents(atPath: path) : nil }
    }

    /// Whether the path leads to anything.
    package static func exists(_ path: String) -> Bool { FileKind(path) != .nothing }

    /// Whether the path leads to a folder.
    package static func isFolder(_ path: String) -> Bool { FileKind(path) == .folder }

    /// Whether the path leads to a file that is no folder, pipe or device.
    package static func isRegular(_ path: String) -> Bool { FileKind(path).size != nil }

    /// The system's code for why a call failed.
    package static func code(of error: any Error) -> POSIXErrorCode? {
        let inner =
            (error as? CocoaError)?.underlying ?? (error as NSError).userInfo[NSUnderlyingErrorKey]
            as? any Error
        let cause = inner ?? error
        if let code = (cause as? POSIXError)?.code { return code }
        return (cause as NSError).domain == NSPOSIXErrorDomain
            ? .init(rawValue: Int32((cause as NSError).code)) : nil
    }

    /// An error of Foundation's, in the user's terms.
    package static func failure(_ error: any Error, reading: Bool, _ path: String, noun: String = "file")
        -> LayoutError
    {
        let verb = reading ? "read" : "write"
        let cause =
            switch code(of: error) {
            case .ENOENT?: "there is no such file or folder. Check the path"
            case .EACCES?, .EPERM?, .EROFS?: "permission is denied. Check who may \(verb) it"
            case .EISDIR?: "it is a folder. Name a file"
            case .ENOTDIR?, .EEXIST?: "a part of its path is not a folder. Check the path"
            case .ELOOP?: "its symbolic links form a loop. Repair the links"
            case .ENOSPC?, .EDQUOT?, .EFBIG?: "there is no room for it. Free some space and try again"
            case .EPIPE?: "its reader has closed the pipe"
            case .ENAMETOOLONG?: "its name is too long. Use a shorter one"
            case let code?: String(cString: strerror(code.rawValue)).lowercased()
            case nil: error.localizedDescription
            }
        return LayoutError(
            reading ? .unreadable : .unwritable, "Cannot \(verb) the \(noun): \(cause).", file: path)
    }

    /// `URL` would take a leading `~` for the home folder.
    static func url(_ path: String) -> URL {
        URL(
            fileURLWithPath: path.hasPrefix("/")
                ? path : FileManager.default.currentDirectoryPath + "/" + path)
    }
}
