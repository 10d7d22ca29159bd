import LayoutModel

/// Something that the user of a run should know, which is no finding and fails nothing: a file that was
/// skipped, or an entry of the configuration that matched nothing.
public struct RunNote: Hashable, Sendable, CustomStringConvertible {
    /// What happened, and any remedy.
    public let message: String
    /// The file that it is about, if any.
    public let file: String?
    /// The line in that file, if known.
    public let line: Int?

    package init(_ message: String, file: String? = nil, line: Int? = nil) {
        (self.message, self.file, self.line) = (message, file, line)
    }

    /// The note as `file:line: note: message`, which editors link.
    public var description: String {
        "\(file ?? "pantograph")\(line.map { ":\($0)" } ?? ""): note: \(message)".oneLine()
    }
}
