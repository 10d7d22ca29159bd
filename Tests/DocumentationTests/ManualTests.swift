import Foundation
import Pantograph
import Testing

/// Holds the manual to the code. A Swift sample counts as compiled if its lines stand, in order, in a test
/// file here or in the outside package that CI builds.
struct ManualTests {
    private static let root = (1...3).reduce(URL(fileURLWithPath: #filePath)) { url, _ in
        url.deletingLastPathComponent()
    }

    private static func texts(in folder: String, ending suffix: String) throws -> [(file: URL, text: String)]
    {
        let base = root.appendingPathComponent(folder)
        return try FileManager.default.subpathsOfDirectory(atPath: base.path).filter { $0.hasSuffix(suffix) }
            .sorted()
            .map(base.appendingPathComponent).map { ($0, try String(contentsOf: $0, encoding: .utf8)) }
    }

    private static func pages() throws -> [(file: URL, text: String)] {
        let readme = root.appendingPathComponent("README.md")
        return try [(readme, String(contentsOf: readme, encoding: .utf8))] + texts(in: "Docs", ending: ".md")
            + texts(in: "Sources", ending: ".md")
    }

    private static func blocks(_ language: String, in text: String) -> [String] {
        text.components(separatedBy: "```\(language)\n").dropFirst().map {
            $0.components(separatedBy: "```")[0]
        }
    }

    /// The code without its imports or any spacing, which the formatter may change.
    private static func essence(_ code: String) -> String {
        code.split(separator: "\n").filter { !$0.hasPrefix("import ") }.joined().filter { !$0.isWhitespace }
    }

    @Test func everySwiftSampleIsCompiled() throws {
        let sources = try ["Tests/DocumentationTests", "Tests/Scripts"].flatMap {
            try Self.texts(in: $0, ending: ".swift")
        }
        let compiled = sources.map { Self.essence($0.text) }
        let samples = try Self.pages().flatMap { page in
            Self.blocks("swift", in: page.text).map { (page.file, $0) }
        }
        #expect(samples.count >= 5)
        for (page, sample) in samples {
            let code = Self.essence(sample)
            #expect(compiled.contains { $0.contains(code) }, "\(page.lastPathComponent): \(sample)")
        }
    }

    @Test func everySceneSampleOpens() throws {
        let samples = try Self.pages().flatMap { Self.blocks("json", in: $0.text) }
            .filter { $0.contains("\"parent\"") && $0.contains("\"format\"") }
        #expect(!samples.isEmpty)
        for sample in samples {
            #expect(try LayoutDocument(bytes: Array(sample.utf8), file: "sample").scenes.count == 1)
        }
    }

    @Test func everyLinkToAFileLeadsToOne() throws {
        for page in try Self.pages() {
            for target in page.text.components(separatedBy: "](").dropFirst().map({
                $0.prefix { $0 != ")" && $0 != "#" }
            })
            where !target.hasPrefix("http") {
                let file = page.file.deletingLastPathComponent().appendingPathComponent(String(target))
                #expect(
                    FileManager.default.fileExists(atPath: file.path),
                    "\(page.file.lastPathComponent): \(target)")
            }
        }
    }
}
