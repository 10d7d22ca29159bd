import Foundation
import Pantograph
import Testing

@testable import LayoutChecks

/// Makes `Docs/Reference.md` from the tables of commands, options and findings, and from the doc comments of the rules.
struct ReferenceTests {
    @Test func theReferenceIsCurrent() throws {
        let (file, text) = (Checkout.root.appendingPathComponent("Docs/Reference.md"), try reference())
        if ProcessInfo.processInfo.environment["PANTOGRAPH_WRITES_REFERENCE"] != nil {
            try Data(text.utf8).write(to: file)
        }
        let isCurrent = try String(contentsOf: file, encoding: .utf8) == text
        #expect(isCurrent, "Run 'make reference'.")
    }

    private func reference() throws -> String {
        let occasions = try Occasion.all.map { occasion in
            [
                "`\(occasion.rawValue)`",
                try comment(
                    above: "Occasion(rawValue: \"\(occasion.rawValue)\")",
                    in: "LayoutModel/App/Occasion.swift"),
            ]
        }
        let rules = try (Rules.all + Rules.ofAssertions).map { "\($0)" }.uniqued().enumerated().map {
            place, name in
            let file = "LayoutChecks/Rules/\(name).swift"
            return
                "\(place + 1). [\(name)](../Sources/\(file)): \(try comment(above: "enum \(name):", in: file))\n"
        }
        let kinds = FindingKind.builtIn.map {
            ["`\($0.rawValue)`", $0.explanation.level.rawValue, $0.explanation.summary]
        }
        return """
            # Reference

            `make reference` writes this page from the code.

            ## Commands

            \(table(["Command", "Does"], Command.allCases.map { ["`\(spaced($0.rawValue, $0.operands))`", $0.summary] }))
            \(Command.pathHelp)

            \(Command.statusHelp)

            ## Options

            A command refuses an option that it would ignore. "All" is every command that takes a PATH. An option in bold
            can also stand under `options` in [the configuration](Guide.md#configuration), without its dashes.

            \(table(["Option", "Does", "For"], Option.allCases.map(row)))
            ## Findings

            An error fails the run, a warning does under `--strict`, and a note never does. A finding's `amount` is how much
            room is lacking, or how far a frame is off, in points.

            \(table(["Kind", "Usually", "Means"], kinds))
            ### When a fault shows

            \(table(["`when`", "It shows"], occasions))
            ### Rules

            The checks in [Facts](../Sources/LayoutChecks/Facts) measure, and these rules then weigh what they found, in this
            order. Each file has its thresholds and an example.

            \(rules.joined())
            """
    }

    private func row(for option: Option) -> [String] {
        let definition = option.definition
        let name = "`\(spaced(option.flag, definition.value ?? ""))`"
        let (laidOut, others) = (
            Command.layingOut.filter(definition.commands.contains),
            definition.commands.filter { !Command.layingOut.contains($0) }
        )
        let missing = Command.layingOut.filter { !laidOut.contains($0) }
        func names(_ commands: [Command]) -> String { commands.map(\.rawValue).joined(separator: ", ") }
        var users = [
            missing.isEmpty ? "all" : missing.count <= 2 ? "all but \(names(missing))" : names(laidOut),
            names(others),
        ]
        let passing = laidOut.filter { !definition.configured.contains($0) }
        if !definition.configured.isEmpty, !passing.isEmpty {
            users.append("not configured for \(names(passing))")
        }
        return [
            definition.configured.isEmpty ? name : "**\(name)**", definition.help,
            users.filter { !$0.isEmpty }.joined(separator: "; "),
        ]
    }

    private func spaced(_ word: String, _ rest: String) -> String { rest.isEmpty ? word : "\(word) \(rest)" }

    private func table(_ headings: [String], _ rows: [[String]]) -> String {
        ([headings, headings.map { _ in "---" }] + rows).map { "| \($0.joined(separator: " | ")) |\n" }
            .joined().replacing("| ---", with: "|---").replacing("--- |", with: "---|")
    }

    /// The first paragraph of the doc comment above the line that has some text.
    private func comment(above mark: String, in source: String) throws -> String {
        let lines = try String(
            contentsOf: Checkout.root.appendingPathComponent("Sources/" + source), encoding: .utf8
        )
        .split(separator: "\n").map { $0.trimmingCharacters(in: .whitespaces) }
        let end = try #require(lines.firstIndex { $0.contains(mark) })
        let paragraph = lines[..<end].reversed().prefix { $0.hasPrefix("///") }.reversed().prefix {
            $0 != "///"
        }
        try #require(!paragraph.isEmpty, "\(mark) has no doc comment")
        return paragraph.map { $0.dropFirst(4) }.joined(separator: " ")
    }
}
