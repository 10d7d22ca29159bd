import Foundation
import TestSupport
import Testing
import TextFiles

/// A temporary project in which the built `pantograph` runs, as it would for a user.
struct Workspace {
    struct Run {
        let status: Int32
        let output: String
        let errors: String

        /// The members of a list in the JSON output.
        func list(_ key: String) throws -> [JSONValue] {
            try #require(JSONValue.parse(Array(output.utf8))[key]).array(key)
        }

        /// Every layout's findings, as `kind views`.
        func findings() throws -> [String] {
            try list("layouts").flatMap { try $0["findings"]?.array("") ?? [] }.map { finding in
                let words = try [finding["kind"]] + (finding["views"]?.array("") ?? [])
                return try words.map { try $0?.string("") ?? "" }.joined(separator: " ")
            }
        }
    }

    /// Two views at the ends of a row, 350 wide together, on a baseline of 390.
    static let row = """
        {"format": 1, "name": "Row", "views": [{"id": "root"},
          {"id": "a", "parent": "root", "intrinsic": [200, 20]},
          {"id": "b", "parent": "root", "intrinsic": [150, 20]}],
         "constraints": ["a.top == root.top + 100", "b.top == a.top",
          "a.leading == root.leading", "b.trailing == root.trailing"]}
        """

    static let fixtures = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(
        "Fixtures")

    let folder: TemporaryFolder

    init(_ files: [String: String] = ["Row.json": row]) throws {
        folder = try TemporaryFolder(files.mapValues { Data($0.utf8) })
    }

    /// Runs `pantograph` with these words, which the shell splits and may redirect.
    func run(_ words: String, before setUp: String = "") throws -> Run {
        let streams = try TemporaryFolder()
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/bin/sh")
        let script = "cd \"$1\" && exec </dev/null >\"$2/out\" 2>\"$2/err\"; \(setUp) \"$0\" \(words)"
        process.arguments = ["-c", script, Self.tool, folder.path, streams.path]
        try process.run()
        process.waitUntilExit()
        return try Run(
            status: process.terminationStatus, output: streams.read("out"), errors: streams.read("err"))
    }

    private final class Marker {}

    private static var tool: String {
        let bundle = Bundle(for: Marker.self).bundleURL
        let products = bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
        return products.appendingPathComponent("pantograph").path
    }
}

extension JSONValue {
    func numbers() throws -> [Double] { try array("").map { try $0.number("") } }
}
