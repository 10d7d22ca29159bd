/// Why a scene could not be read, built or solved.
public struct LayoutError: Error, Hashable, Sendable, CustomStringConvertible {
    /// What is wrong, and the remedy.
    public let message: String
    /// The file that holds the fault, if known.
    public let file: String?
    /// The line of the fault, counted from 1, if known.
    public let line: Int?

    /// Creates an error.
    public init(_ message: String, file: String? = nil, line: Int? = nil) {
        self.message = message
        self.file = file
        self.line = line.flatMap { $0 > 0 ? $0 : nil }
    }

    /// The error as `file:line: error: message`, which editors link.
    public var description: String {
        guard let file else { return line.map { "line \($0): error: \(message)" } ?? "error: \(message)" }
        return "\(file)\(line.map { ":\($0)" } ?? ""): error: \(message)"
    }

    /// The same error, with a place filled in where it had none.
    package func located(file: String?, line: Int? = nil) -> LayoutError {
        LayoutError(message, file: self.file ?? file, line: self.line ?? line)
    }
}

/// The largest input that is accepted. Each limit sits well above real use.
package enum Limits {
    package static let views = 2_000_000
    package static let length = 1e9
    package static let multiplier = 1e9
    package static let fontSize = 10_000.0
    package static let fileBytes = 1 << 30
    package static let nesting = 1000
    /// JSON values, or XML elements and attributes, in one file.
    package static let values = 100_000_000
}
