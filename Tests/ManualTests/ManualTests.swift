import Foundation
import Pantograph
import Testing

/// Holds the manual to the code. A Swift sample counts as compiled if its lines stand, in order, in a test
/// file of `DocumentationTests`, or in the outside package that CI builds.
struct ManualTests {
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
            try Checkout.texts(in: $0, ending: ".swift")
        }
        let compiled = sources.map { Self.essence($0.text) }
        let samples = try Checkout.pages().flatMap { page in
            Self.blocks("swift", in: page.text).map { (page.file, $0) }
        }
        #expect(samples.count >= 5)
        for (page, sample) in samples {
            let code = Self.essence(sample)
            #expect(compiled.contains { $0.contains(code) }, "\(page.lastPathComponent): \(sample)")
        }
    }

    @Test func everySceneSampleOpens() throws {
        let samples = try Checkout.pages().flatMap { Self.blocks("json", in: $0.text) }
            .filter { $0.contains("\"parent\"") && $0.contains("\"format\"") }
        #expect(!samples.isEmpty)
        for sample in samples {
            #expect(try LayoutDocument(bytes: Array(sample.utf8), file: "sample").scenes.count == 1)
        }
    }

    @Test func everyLinkLeadsToAFileAndAHeading() throws {
        for page in try Checkout.pages() {
            for link in page.text.matches(of: /\]\((?!http)([^)#]*)(?:#([^)]*))?\)/) {
                let file =
                    link.1.isEmpty
                    ? page.file : page.file.deletingLastPathComponent().appendingPathComponent(String(link.1))
                #expect(
                    FileManager.default.fileExists(atPath: file.path),
                    "\(page.file.lastPathComponent): \(link.0)")
                guard let anchor = link.2 else { continue }
                let headings = try String(contentsOf: file, encoding: .utf8).split(separator: "\n").filter {
                    $0.hasPrefix("#")
                }.map {
                    $0.drop { $0 == "#" }.dropFirst().lowercased().replacing(" ", with: "-").filter {
                        $0.isLetter || $0.isNumber || $0 == "-"
                    }
                }
                #expect(headings.contains(String(anchor)), "\(page.file.lastPathComponent): \(link.0)")
            }
        }
    }

    /// `SimulatedUIKit` has Apple's names, which Apple documents.
    @Test func everyPublicTypeIsInTheManual() throws {
        let words = Set(try Checkout.pages().flatMap { $0.text.split { !$0.isLetter && !$0.isNumber } })
        let types = try Checkout.texts(in: "Sources", ending: ".swift").filter {
            !$0.file.path.contains("/SimulatedUIKit/")
        }
        .flatMap { $0.text.split(separator: "\n").filter { $0.contains("public ") && !$0.hasPrefix(" ") } }
        .compactMap { $0.firstMatch(of: /public (?:final )?(?:struct|enum|class|protocol) (\w+)/)?.1 }
        #expect(types.count > 50 && types.filter { !words.contains($0) } == [])
    }

    @Test func theManualStaysShort() throws {
        let words = try Checkout.pages().map {
            ($0.file.lastPathComponent, $0.text.split(whereSeparator: \.isWhitespace).count)
        }
        #expect(words.map(\.1).reduce(0, +) < 18_000)
        // A quarter of an hour, at 230 words a minute.
        #expect(try #require(words.first { $0.0 == "Guide.md" }).1 < 15 * 230)
    }
}
