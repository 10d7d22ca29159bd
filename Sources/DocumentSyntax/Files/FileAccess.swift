import LayoutModel

#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// Reads and writes whole files.
package enum FileAccess {
    /// The bytes of a file, or of standard input for `-`.
    package static func read(_ path: String) throws(LayoutError) -> [UInt8] {
        try read(path, limit: Limits.fileBytes)
    }

    static func read(_ path: String, limit: Int) throws(LayoutError) -> [UInt8] {
        let descriptor = path == "-" ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw failure("read", path) }
        defer { if path != "-" { close(descriptor) } }
        let tooLarge = LayoutError(
            "The file is larger than the limit of \(limit >> 20) MB. Split it.", file: path)
        var status = stat()
        let size = fstat(descriptor, &status) == 0 && FileType(status) == .regular ? Int(status.st_size) : 0
        guard size <= limit else { throw tooLarge }
        var bytes: [UInt8] = []
        bytes.reserveCapacity(size)
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        while true {
            let count = chunk.withUnsafeMutableBytes { readChunk(descriptor, $0) }
            if count == 0 { return bytes }
            if count < 0 {
                guard errno == EINTR else { throw failure("read", path) }
                continue
            }
            guard bytes.count + count <= limit else { throw tooLarge }
            // A stream has no size to refuse, and no text in any encoding opens with eight zeros.
            if size == 0, bytes.isEmpty, count >= 8, chunk.prefix(8).allSatisfy({ $0 == 0 }) {
                throw TextDecoding.binaryData.located(file: path)
            }
            bytes += chunk[..<count]
        }
    }

    /// Replaces a file in one step, so that a failure or an interrupt leaves the earlier one whole.
    /// A device or a pipe is written straight through, and a symbolic link is followed.
    package static func write(_ text: String, to path: String) throws(LayoutError) {
        var status = stat()
        let isThere = stat(path, &status) == 0
        if let stream = standardStream(at: path) {
            guard send(text, to: stream) else { throw failure("write", path) }
        } else if isThere, FileType(status) != .regular {
            let descriptor = open(path, O_WRONLY | O_CLOEXEC)
            guard descriptor >= 0 else { throw failure("write", path) }
            defer { close(descriptor) }
            guard send(text, to: descriptor) else { throw failure("write", path) }
        } else {
            try replace(path, with: text, mode: isThere ? status.st_mode & 0o777 : nil)
        }
    }

    /// Whether the path leads to a folder.
    package static func isFolder(_ path: String) -> Bool {
        var status = stat()
        return stat(path, &status) == 0 && FileType(status) == .folder
    }

    /// Whether the path leads to anything.
    package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

    /// The error that `errno` describes.
    static func failure(_ verb: String, _ path: String, noun: String = "file") -> LayoutError {
        let cause =
            switch errno {
            case ENOENT: "there is no such file or folder. Check the path"
            case EACCES, EPERM, EROFS: "permission is denied. Check who may \(verb) it"
            case EISDIR: "it is a folder. Name a file"
            case ENOTDIR: "a part of its path is not a folder. Check the path"
            case ELOOP: "its symbolic links form a loop. Repair the links"
            case ENOSPC, EDQUOT, EFBIG: "there is no room for it. Free some space and try again"
            case EPIPE: "its reader has closed the pipe"
            case ENAMETOOLONG: "its name is too long. Use a shorter one"
            default: String(cString: strerror(errno)).lowercased()
            }
        return LayoutError("Cannot \(verb) the \(noun): \(cause).", file: path)
    }

    /// These names may lead to a regular file that the shell opened, which must not be replaced.
    private static func standardStream(at path: String) -> Int32? {
        ["/dev/stdout": STDOUT_FILENO, "/dev/stderr": STDERR_FILENO][path]
    }

    private static func replace(_ path: String, with text: String, mode: mode_t?) throws(LayoutError) {
        guard let target = followingLinks(path) else { throw failure("write", path) }
        let folder = folder(of: target)
        for end in folder.utf8.indices.dropFirst() where folder.utf8[end] == UInt8(ascii: "/") {
            let parent = String(decoding: folder.utf8[..<end], as: UTF8.self)
            if !exists(parent), mkdir(parent, 0o777) != 0, errno != EEXIST { throw failure("write", path) }
        }
        // An interrupt waits until the temporary file has its final name or is gone.
        var held = sigset_t()
        var earlier = sigset_t()
        sigemptyset(&held)
        for signal in [SIGINT, SIGTERM, SIGHUP, SIGXFSZ] { sigaddset(&held, signal) }
        pthread_sigmask(SIG_BLOCK, &held, &earlier)
        defer { pthread_sigmask(SIG_SETMASK, &earlier, nil) }

        let temporary = "\(folder).pantograph-\(String(UInt64.random(in: 0 ... .max), radix: 36)).tmp"
        let descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw failure("write", path) }
        if let mode { fchmod(descriptor, mode) }
        var error = send(text, to: descriptor) && fsync(descriptor) == 0 ? nil : failure("write", path)
        if close(descriptor) != 0, error == nil { error = failure("write", path) }
        if error == nil, rename(temporary, target) != 0 { error = failure("write", path) }
        if let error {
            unlink(temporary)
            throw error
        }
    }

    /// Where a chain of links ends, even if nothing is there yet; `nil` for a loop.
    private static func followingLinks(_ path: String) -> String? {
        var path = path
        var buffer = [CChar](repeating: 0, count: Int(PATH_MAX))
        for _ in 0..<64 {
            let count = readlink(path, &buffer, Int(PATH_MAX))
            guard count > 0 else { return path }
            let target = String(decoding: buffer[..<count].map { UInt8(bitPattern: $0) }, as: UTF8.self)
            path = target.utf8.first == UInt8(ascii: "/") ? target : folder(of: path) + target
        }
        errno = ELOOP
        return nil
    }

    /// The path up to and including its last slash.
    private static func folder(of path: String) -> String {
        path.utf8.lastIndex(of: UInt8(ascii: "/")).map { String(decoding: path.utf8[...$0], as: UTF8.self) }
            ?? ""
    }

    private static func send(_ text: String, to descriptor: Int32) -> Bool {
        var text = text
        return text.withUTF8 { bytes in
            var done = 0
            while done < bytes.count {
                let count = writeChunk(descriptor, .init(rebasing: bytes[done...]))
                if count < 0, errno != EINTR { return false }
                done += max(count, 0)
            }
            return true
        }
    }
}

/// What a path leads to.
enum FileType {
    case regular, folder, other

    init(_ status: stat) {
        let type = status.st_mode & S_IFMT
        self = type == S_IFREG ? .regular : type == S_IFDIR ? .folder : .other
    }
}

// Inside `FileAccess`, its own `read` and `write` hide the system calls.
private func readChunk(_ descriptor: Int32, _ buffer: UnsafeMutableRawBufferPointer) -> Int {
    read(descriptor, buffer.baseAddress, buffer.count)
}

private func writeChunk(_ descriptor: Int32, _ buffer: UnsafeBufferPointer<UInt8>) -> Int {
    write(descriptor, buffer.baseAddress, buffer.count)
}
