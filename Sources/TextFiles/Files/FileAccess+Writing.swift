import Foundation
import LayoutModel
import Synchronization

extension FileAccess {
    /// Held while a temporary or half-written file exists. It has the scratch folders that are in use.
    private static let replacing = Mutex<Set<String>>([])

    /// These names may lead to a regular file that the shell opened, which must not be replaced.
    private static let standardStreams = [
        "/dev/stdout": FileHandle.standardOutput, "/dev/stderr": .standardError,
    ]

    package static func write(_ text: String, to path: String) throws(LayoutError) {
        try write(Data(text.utf8), to: path)
    }

    /// Writes a file so that a failure or an interrupt leaves its earlier content whole. It keeps its owner, group,
    /// mode and hard links. A symbolic link is followed, and a device or a pipe is written straight through.
    ///
    /// - Throws: Also if the file's mode lets nobody write it, even though root could.
    package static func write(_ data: Data, to path: String) throws(LayoutError) {
        do {
            if isStream(path) {
                try (standardStreams[path] ?? FileHandle(forWritingTo: url(path))).write(contentsOf: data)
            } else {
                try replacing.withLock { _ in try writeRegular(data, to: path) }
            }
        } catch {
            throw error as? LayoutError ?? failure(error, reading: false, path)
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
            throw failure(lastError, reading: true, folder, noun: "folder")
        }
        defer { close(descriptor) }
        flock(descriptor, LOCK_EX)
        return try body()
    }

    /// Runs `body` with a new folder that only this user can enter, and then deletes that.
    package static func withScratchFolder<Value>(_ body: (String) throws(LayoutError) -> Value)
        throws(LayoutError) -> Value
    {
        let folder = FilePath(NSTemporaryDirectory()).appending("pantograph-" + UUID().uuidString).text
        replacing.withLock { _ = $0.insert(folder) }
        defer {
            try? remove(folder)
            replacing.withLock { _ = $0.remove(folder) }
        }
        guard mkdir(folder, 0o700) == 0 else {
            throw failure(lastError, reading: false, folder, noun: "temporary folder")
        }
        return try body(folder)
    }

    /// Runs `body`, which adds to a scratch folder on a thread of its own, so that the process cannot end in the middle.
    package static func uninterrupted(_ body: () throws -> Void) rethrows {
        try replacing.withLock { _ in try body() }
    }

    /// Runs `body`, which ends the process, at a moment when no file is being written and no scratch folder is left.
    package static func ending(_ body: () -> Void) {
        replacing.withLock { folders in
            for folder in folders { try? remove(folder) }
            body()
        }
    }

    /// Whether writing to the path goes straight through, as to a pipe or a device, and so replaces no file.
    package static func isStream(_ path: String) -> Bool {
        standardStreams[path] != nil || (exists(path) && !isRegular(path))
    }

    private static func writeRegular(_ data: Data, to path: String) throws {
        let target = FilePath(path)
        var status = stat()
        guard stat(path, &status) == 0 else {
            guard !FileKind.isLink(target.text) else { throw POSIXError(.ELOOP) }
            try FileManager.default.createDirectory(
                atPath: target.parent.text, withIntermediateDirectories: true)
            return try data.write(to: url(target.text), options: .atomic)
        }
        guard status.st_mode & 0o222 != 0 else {
            throw LayoutError(
                .unwritable, "Cannot write the file: it is read-only. Unlock it, as with 'chmod u+w'.",
                file: path)
        }
        guard access(path, W_OK) == 0 else { throw lastError }
        if try status.st_nlink != 1 || !replace(target, like: status, with: data) {
            try overwrite(path, with: data)
        }
    }

    /// Puts a new file in the place of the old one, in one step. Returns false, with nothing changed, if the new
    /// one cannot be given the same owner and group.
    private static func replace(_ target: FilePath, like status: stat, with data: Data) throws -> Bool {
        let draft = target.parent.appending(".pantograph-" + UUID().uuidString).text
        let descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw lastError }
        defer { unlink(draft) }
        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        guard fchown(descriptor, status.st_uid, status.st_gid) == 0 else { return false }
        try file.write(contentsOf: data)
        guard fchmod(descriptor, status.st_mode & 0o7777) == 0 else { return false }
        try file.synchronize()
        try file.close()
        guard rename(draft, target.text) == 0 else { throw lastError }
        return true
    }

    /// Writes into the file itself. It grows first, so that a full disk shows before any of its bytes change.
    private static func overwrite(_ path: String, with data: Data) throws {
        let file = try FileHandle(forUpdating: url(path))
        let earlier = try file.readToEnd() ?? Data()
        func put(_ content: Data) throws {
            try file.seek(toOffset: 0)
            try file.write(contentsOf: content)
            try file.truncate(atOffset: UInt64(content.count))
        }
        do {
            try file.write(contentsOf: data.dropFirst(earlier.count))
            try put(data)
        } catch {
            try? file.truncate(atOffset: UInt64(earlier.count))
            try? put(earlier)
            throw error
        }
        try file.synchronize()
    }

    private static var lastError: POSIXError { POSIXError(.init(rawValue: errno) ?? .EIO) }
}
