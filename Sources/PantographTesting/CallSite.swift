import Foundation
import Pantograph
import Testing
import XCTest

/// The line of a test that asked for a check, where its failures are reported.
struct CallSite {
    let fileID: String
    let filePath: StaticString
    let line: Int
    let column: Int

    /// Records each failure that a check returns, or the error that it throws.
    func expect(_ failures: () throws -> [String?]) {
        do { for case let failure? in try failures() { fail(failure) } } catch { fail(Self.text(for: error)) }
    }

    static func text(for error: any Error) -> String { "The layout could not be checked.\n\(error)" }

    /// The path beside the calling file, if something is there.
    func resolve(_ path: String) -> String {
        let beside = URL(fileURLWithPath: "\(filePath)").deletingLastPathComponent().appendingPathComponent(
            path
        ).path
        return !path.hasPrefix("/") && FileManager.default.fileExists(atPath: beside) ? beside : path
    }

    private func fail(_ message: String) {
        guard Test.current != nil else { return XCTFail(message, file: filePath, line: UInt(clamping: line)) }
        let location = SourceLocation(
            fileID: fileID, filePath: "\(filePath)", line: max(1, line), column: max(1, column))
        Issue.record(Comment(rawValue: message), sourceLocation: location)
    }
}
