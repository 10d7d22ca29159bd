import Foundation
import SourceSyntax
import Testing

@Suite struct LimitTests {
    /// A statement that nests: its start, what opens each level, its core, and what closes each level.
    static let nestings: [(String, String, String, String)] = [
        ("", "(", "a", ")"), ("", "[", "a", "]"), ("", "f(a: ", "a", ")"), ("", "f { ", "a", " }"),
        ("", "{ [a = ", "a", "] in }"), ("", "\"\\(", "a", ")\""), ("", "\\.[", "a", "]"),
        ("", "#m(", "a", ")"),
        ("", "", "a", " + a"), ("", "", "a", ".a"), ("", "", "a", "!"), ("", "", "a", "()"),
        ("", "", "a", " as A"),
        ("", "a ?? ", "a", ""), ("", "a ? a : ", "a", ""), ("", "try? ", "a", ""), ("", "-(", "a", ")"),
        ("", "if a { ", "a", " }"), ("", "if a {} else ", "{}", ""), ("", "a: do { ", "a", " }"),
        ("", "for a in b { ", "a", " }"), ("", "switch a { default: ", "a", " }"),
        ("", "if ", "a", " {} else {}"),
        ("", "let a = if b { ", "a", " }"), ("", "switch a { case ", "a", ": a }"),
        ("", "func f() { ", "a", " }"), ("", "func f(a: A = { ", "a", " }) {}"),
        ("", "struct A { ", "", " }"),
        ("", "var a: A { ", "a", " }"), ("", "struct A { @B(if c { ", "a", " }) var d = 1 }"),
        ("let a: ", "[", "A", "]"), ("let a: ", "A<", "A", ">"), ("let a: ", "(", "A", ")"),
        ("let a: ", "", "A", "?"),
        ("let a: ", "() -> ", "A", ""), ("let ", "(a, ", "a", ")"), ("for case ", ".a(", "_", ")"),
    ]

    private static func source(_ nesting: (String, String, String, String), levels: Int) -> String {
        let (start, opener, core, closer) = nesting
        let end = start == "for case " ? " in a {}" : ""
        return
            "func f() { \(start)\(String(repeating: opener, count: levels))\(core)\(String(repeating: closer, count: levels))\(end) }"
    }

    /// Parses, walks and frees a file on the smallest stack that the parser is meant for.
    private func survey(_ source: String) async -> Survey {
        await withCheckedContinuation { continuation in
            let thread = Thread {
                let survey = Survey(SwiftFile(source))
                continuation.resume(returning: survey)
            }
            #if DEBUG
                thread.stackSize = 8 << 20
            #else
                thread.stackSize = 512 << 10
            #endif
            thread.start()
        }
    }

    @Test(arguments: nestings) func readsModerateNesting(nesting: (String, String, String, String)) async {
        #expect(await survey(Self.source(nesting, levels: 40)).unreadableLines.isEmpty)
    }

    @Test(arguments: nestings) func cutsDeepNesting(nesting: (String, String, String, String)) async {
        let survey = await survey(Self.source(nesting, levels: 3000))
        #expect(!survey.unreadableLines.isEmpty && survey.height <= 400)
    }

    /// Each chain is short enough, but each lies at the bottom of the next.
    @Test(arguments: [("(", ")"), ("{ ", " }"), ("if a { _ = ", " }")])
    func chainsWithinChainsAddUp(opener: String, closer: String) async {
        let nesting = ("_ = ", opener, "a", closer + String(repeating: ".a", count: 50))
        let survey = await survey(Self.source(nesting, levels: 50))
        #expect(!survey.unreadableLines.isEmpty && survey.height <= 400)
    }

    @Test func lengthIsNoNesting() async {
        let list = String(repeating: "a.b { c } + 1, ", count: 2000)
        let survey = await survey("func f() { \(String(repeating: "a.b()\n", count: 2000)) _ = [\(list)] }")
        #expect(survey.unreadableLines.isEmpty && survey.statementCount == 4001)
    }

    /// At this length, quadratic time would pass the limit.
    @Test(
        .timeLimit(.minutes(1)),
        arguments: ["a<b, ", "a +\n", "lazy\n", "\\/", "\\(a)", "(", "{", "#if A\n", "@a\n"])
    func repetitionTakesLinearTime(piece: String) async {
        let run = String(repeating: piece, count: 30_000)
        let file = "func a() { f(\(run)) }\nfunc b() { \(run) }\nlet c = \"\(run)\"\n#if B\n\(run)\n#endif"
        #expect(await survey("func first() { a }\n" + file).statementCount > 0)
    }
}
