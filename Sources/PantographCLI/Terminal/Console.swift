import LayoutReports
import Pantograph

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Standard output, for results, and standard error, for everything else.
enum Console {
    /// Colour on a terminal only, and never under `NO_COLOR`.
    static var style: TerminalStyle {
        TerminalStyle(usesColor: isTerminal(STDOUT_FILENO) && environment("NO_COLOR").isEmpty)
    }

    static var showsProgress: Bool { isTerminal(STDERR_FILENO) }

    /// Writes a result. A reader that has gone, as after `| head`, is no error.
    static func print(_ text: String) throws(LayoutError) {
        guard let code = send(text, to: STDOUT_FILENO), code != EPIPE else { return }
        throw LayoutError(
            "Standard output could not be written: \(String(cString: strerror(code))). Send it somewhere else."
        )
    }

    static func report(_ errors: [LayoutError]) {
        for error in errors {
            // A message from the command line itself may span lines; one about a file quotes that file.
            status(error.file == nil ? "pantograph: \(error)\n" : error.description.oneLine() + "\n")
        }
    }

    static func note(_ message: String, file: String? = nil) {
        status("\(file ?? "pantograph"): note: \(message)".oneLine() + "\n")
    }

    static func status(_ text: String) { _ = send(text, to: STDERR_FILENO) }

    private static func isTerminal(_ descriptor: Int32) -> Bool {
        isatty(descriptor) == 1 && environment("TERM") != "dumb"
    }

    private static func environment(_ name: String) -> String {
        getenv(name).map { String(cString: $0) } ?? ""
    }

    /// Returns the error's code if not all of the text was written.
    private static func send(_ text: String, to descriptor: Int32) -> Int32? {
        var text = text
        return text.withUTF8 { bytes in
            var rest = UnsafeRawBufferPointer(bytes)
            while !rest.isEmpty {
                let count = write(descriptor, rest.baseAddress, rest.count)
                if count >= 0 {
                    rest = UnsafeRawBufferPointer(rebasing: rest[count...])
                } else if errno == EAGAIN {
                    var waiting = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
                    poll(&waiting, 1, -1)
                } else if errno != EINTR {
                    return errno
                }
            }
            return nil
        }
    }
}
