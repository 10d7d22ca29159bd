import Foundation
import Pantograph
import TextFiles

/// Standard output, for results, and standard error, for everything else.
enum Console {
    static var style: TerminalStyle { style(for: STDOUT_FILENO) }
    static var statusStyle: TerminalStyle { style(for: STDERR_FILENO) }

    static var showsProgress: Bool { isTerminal(STDERR_FILENO) }

    /// What a command checks when it is given no path. The SwiftPM plugin sets it.
    static var defaultPath: String? { environment["PANTOGRAPH_DEFAULT_PATH"] }

    static var readsKeyboard: Bool { isatty(STDIN_FILENO) == 1 }

    /// Writes a result. A reader that has gone, as after `| head`, is no error.
    static func print(_ text: String) throws(LayoutError) {
        do { try text.withBytes { try FileHandle.standardOutput.write(contentsOf: $0) } } catch {
            let code = FileAccess.code(of: error) ?? .EIO
            guard code != .EPIPE else { return }
            throw LayoutError(
                .unwritable,
                "Standard output could not be written: \(String(cString: strerror(code.rawValue))). Send it somewhere else."
            )
        }
    }

    static func report(_ errors: [LayoutError]) {
        // A message from the command line itself may span lines; one about a file quotes that file.
        let lines = errors.map { $0.file == nil ? "pantograph: \($0)" : $0.description.oneLine() }
        status(lines.map { $0 + "\n" }.joined().inertInLogs)
    }

    static func report(_ notes: [RunNote]) { status(notes.map { "\($0)\n" }.joined().inertInLogs) }

    static func status(_ text: String) { try? FileHandle.standardError.write(contentsOf: Data(text.utf8)) }

    private static var environment: [String: String] { ProcessInfo.processInfo.environment }

    /// Colour on a terminal only, and never under `NO_COLOR`.
    private static func style(for descriptor: Int32) -> TerminalStyle {
        TerminalStyle(usesColor: isTerminal(descriptor) && environment["NO_COLOR", default: ""].isEmpty)
    }

    private static func isTerminal(_ descriptor: Int32) -> Bool {
        isatty(descriptor) == 1 && environment["TERM"] != "dumb"
    }
}
