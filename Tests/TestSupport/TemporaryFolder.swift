import Foundation

/// A folder that lasts as long as this object.
package final class TemporaryFolder: Sendable {
    package let path = NSTemporaryDirectory() + "pantograph-" + UUID().uuidString

    /// Creates the folder with some files, given by their paths inside it.
    package init(_ files: [String: Data] = [:]) throws {
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        for (name, data) in files { try write(data, to: name) }
    }

    /// Creates the folder with files whose content does not matter.
    package convenience init(files: [String]) throws {
        try self.init(Dictionary(uniqueKeysWithValues: files.map { ($0, Data("{}".utf8)) }))
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }

    package func write(_ data: Data, to name: String) throws {
        let file = URL(fileURLWithPath: "\(path)/\(name)")
        try FileManager.default.createDirectory(
            at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: file)
    }

    package func write(_ text: String, to name: String) throws { try write(Data(text.utf8), to: name) }

    package func read(_ name: String) throws -> String {
        try String(contentsOfFile: "\(path)/\(name)", encoding: .utf8)
    }

    package func link(_ name: String, to target: String) throws {
        try FileManager.default.createSymbolicLink(atPath: "\(path)/\(name)", withDestinationPath: target)
    }

    /// Every file and folder inside, in order.
    package func entries() throws -> [String] {
        try FileManager.default.subpathsOfDirectory(atPath: path).sorted()
    }
}
