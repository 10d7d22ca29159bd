import Foundation
import LayoutModel
import Testing

/// A folder that lasts for one test.
struct ScratchFolder: ~Copyable {
    let path = NSTemporaryDirectory() + "pantograph-" + UUID().uuidString

    init(files: [String] = []) throws {
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        for file in files {
            let url = URL(fileURLWithPath: "\(path)/\(file)")
            try FileManager.default.createDirectory(
                at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
            try Data("{}".utf8).write(to: url)
        }
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }

    func link(_ name: String, to target: String) throws {
        try FileManager.default.createSymbolicLink(atPath: "\(path)/\(name)", withDestinationPath: target)
    }

    func entries() throws -> [String] { try FileManager.default.subpathsOfDirectory(atPath: path).sorted() }
}

/// Expects an error at a line, with some words in its message.
func expectError(
    _ words: String, line: Int?, sourceLocation: SourceLocation = #_sourceLocation, _ body: () throws -> Any
) {
    let error = #expect(throws: LayoutError.self, sourceLocation: sourceLocation) { try body() }
    #expect(error?.message.contains(words) == true, "\(error?.message ?? "")", sourceLocation: sourceLocation)
    #expect(error?.line == line, sourceLocation: sourceLocation)
}
