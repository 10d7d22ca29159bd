/// Why a scene could not be read, built or solved.
public struct LayoutError: Error, Hashable, Sendable, CustomStringConvertible {
    /// What sort of failure an error is. Later versions may add kinds.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
        /// The kind's name.
        public let description: String

        /// A file, a scene or a screen is malformed.
        public static let invalid: Kind = Kind(description: "invalid")
        /// The options of a run are wrong, or contradict one another.
        public static let usage: Kind = Kind(description: "usage")
        /// A file or a folder could not be read.
        public static let unreadable: Kind = Kind(description: "unreadable")
        /// A file could not, or must not, be written.
        public static let unwritable: Kind = Kind(description: "unwritable")
        /// The input is beyond one of the stated limits on size.
        public static let limit: Kind = Kind(description: "limit")
        /// Solving ran into the time limit.
        public static let timeLimit: Kind = Kind(description: "timeLimit")
        /// The solver failed in another way.
        public static let solver: Kind = Kind(description: "solver")
    }

    /// What sort of failure it is.
    public let kind: Kind
    /// What is wrong, and the remedy.
    public let message: String
    /// The file that holds the fault, if known.
    public let file: String?
    /// The line of the fault, counted from 1, if known.
    public let line: Int?

    /// Creates an error of the kind `invalid`.
    public init(_ message: String, file: String? = nil, line: Int? = nil) {
        self.init(.invalid, message, file: file, line: line)
    }

    /// Creates an error.
    public init(_ kind: Kind, _ message: String, file: String? = nil, line: Int? = nil) {
        self.kind = kind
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
        LayoutError(kind, message, file: self.file ?? file, line: self.line ?? line)
    }
}
