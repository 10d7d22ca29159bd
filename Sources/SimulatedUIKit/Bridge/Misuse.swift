import LayoutModel

/// Where some code was written. The line is 0 if it is not known.
typealias SourceLine = (file: String?, line: Int)

/// What stands in for UIKit's exceptions and its log.
@MainActor
enum Misuse {
    /// Logs a fault, and has any scene that holds one of the views throw it.
    static func report(_ message: String, on views: [UIView], at source: SourceLine = (nil, 0)) {
        let error = LayoutError(message, file: source.file, line: source.line)
        log(error)
        for view in views where view.fault == nil { view.fault = error }
    }

    /// Runs work for a method that cannot throw. A failure is logged, and gives `nil`.
    @discardableResult
    static func logging<Value>(_ work: () throws -> Value) -> Value? {
        do { return try work() } catch {
            log(error as? LayoutError ?? LayoutError("\(error)"))
            return nil
        }
    }

    /// The line is not in a compiler's form, since the program goes on and a build should not fail on it.
    static func log(_ error: LayoutError) {
        let place = error.file.map { "\($0):\(error.line ?? 1): " } ?? ""
        try? FileHandle.standardError.write(
            contentsOf: Data("[SimulatedUIKit] \(place)\(error.message)\n".utf8))
    }
}
