import Foundation
import LayoutModel
import Synchronization

/// Reads and writes whole files, with errors that name the cause and the remedy.
package enum FileAccess {
    /// Held while a temporary file exists.
    private static let replacing = Mutex(())

    /// These names may lead to a regular file that the shell opened, which must not be replaced.
    private static let standardStreams = [
        "/dev/stdout": FileHandle.standardOutput, "/dev/stderr": .standardError,
    ]

    /// The bytes of a file, or of standard input for `-`.
    package static func read(_ path: String, limit: Int = Limits.fileBytes) throws(LayoutError) -> Data {
        let tooLarge = LayoutError(
            .limit, "The file is larger than the limit of \(limit >> 20) MB. Split it.", file: path)
        let size = path == "-" ? nil : regularSize(of: path)
        guard size ?? 0 <= limit else { throw tooLarge }
        let data: Data
        do {
            // A pipe or a device has no size to refuse, and may never end.
            data =
                try size == nil
                ? (path == "-" ? .standardInput : FileHandle(forReadingFrom: url(path)))
                    .read(upToCount: limit + 1) ?? Data()
                : Data(contentsOf: url(path))
        } catch {
            throw failure(error, reading: true, path)
        }
        guard data.count <= limit else { throw tooLarge }
        return data
    }

    /// The bytes of a file that must be a regular one, since reading a named pipe would wait for ever.
    package static func readRegular(_ path: String) throws(LayoutError) -> Data {
        guard isRegular(path) || isFolder(path) || !exists(path) else {
            throw LayoutError(
                .unreadable, "Cannot read the file: it is a pipe or a device. Replace it with a plain file.",
                file: path)
        }
        return try read(path)
    }

    /// Replaces a file in one step, so that a failure or an interrupt leaves the earlier one whole.
    /// A link is followed, the mode is kept, and a device or a pipe is written straight through.
    package static func write(_ text: String, to path: String) throws(LayoutError) {
        try write(Data(text.utf8), to: path)
    }

    package static func write(_ data: Data, to path: String) throws(LayoutError) {
        do {
            if isStream(path) {
                try (standardStreams[path] ?? FileHandle(forWritingTo: url(path))).write(contentsOf: data)
            } else {
                try replace(FilePath(path), with: data)
            }
        } catch {
            throw failure(error, reading: false, path)
        }
    }

    /// Creates a folder and those around it.
    package static func createFolder(_ path: String) throws(LayoutError) {
        do { try FileManager.default.createDirectory(at: url(path), withIntermediateDirectories: true) } catch
        {
            throw failure(error, reading: false, path, noun: "folder")
        }
    }

    package static func remove(_ path: String) throws(LayoutError) {
        do { try FileManager.default.removeItem(at: url(path)) } catch {
            throw failure(error, reading: false, path)
        }
    }

    /// Runs `body` while no other run, in any process, is changing the files of a folder. The lock is on the
    /// folder itself, so it leaves nothing behind.
    package static func locking<Value>(folder: String, _ body: () throws(LayoutError) -> Value)
        throws(LayoutError) -> Value
    {
        let descriptor = open(folder, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else {
            throw failure(POSIXError(.init(rawValue: errno) ?? .EIO), reading: true, folder, noun: "folder")
        }
        defer { close(descriptor) }
        flock(descriptor, LOCK_EX)
        return try body()
    }

    /// Runs `body` at a moment when no temporary file exists, so that it may end the process.
    package static func betweenWrites(_ body: () -> Void) { replacing.withLock { _ in body() } }

    /// Whether the path leads to anything.
    package static func exists(_ path: String) -> Bool { FileManager.default.fileExists(atPath: path) }

    /// Whether the path leads to a folder.
    package static func isFolder(_ path: String) -> Bool {
        var isFolder: ObjCBool = false
        return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) && isFolder.boolValue
    }

    /// Whether the path leads to a file that is no folder, pipe or device.
    package static func isRegular(_ path: String) -> Bool { regularSize(of: path) != nil }

    /// Whether writing to the path goes straight through, as to a pipe or a device, and so replaces no file.
    package static func isStream(_ path: String) -> Bool {
        standardStreams[path] != nil || (exists(path) && !isRegular(path))
    }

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

    private static func regularSize(of path: String) -> Int? {
        let attributes = try? FileManager.default.attributesOfItem(atPath: FilePath(path).text)
        return attributes?[.type] as? FileAttributeType == .typeRegular ? attributes?[.size] as? Int : nil
    }

    private static func replace(_ target: FilePath, with data: Data) throws {
        let files = FileManager.default
        guard (try? files.destinationOfSymbolicLink(atPath: target.text)) == nil else {
            throw POSIXError(.ELOOP)
        }
        try files.createDirectory(atPath: target.parent.text, withIntermediateDirectories: true)
        let mode = (try? files.attributesOfItem(atPath: target.text))?[.posixPermissions]
        try replacing.withLock { _ in
            try data.write(to: url(target.text), options: .atomic)
            if let mode { try files.setAttributes([.posixPermissions: mode], ofItemAtPath: target.text) }
        }
    }
}
