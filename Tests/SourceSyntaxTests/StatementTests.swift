import SourceSyntax
import Testing

@Suite struct StatementTests {
    @Test(arguments: [
        (
            "let a = 1, (b, _): P = c; var d, e: Int",
            "(var %a = 1); (var (tuple %b _) : P = c); (var %d : Int); (var %e : Int)"
        ),
        ("let a: A\nasync let b = c", "(var %a : A); (var %b = c)"),
        ("@Previewable @State var a = 1", "(var %a = 1)"),
        ("var a = b { didSet { c } }", "(property a = b (didSet oldValue {c}))"),
        ("func g() {}\nstruct S {}\ntypealias T = S", "(func g () {}); (struct S {}); (alias T S)"),
        ("open(a)\nlazy = actor\nset.insert(b)", "(call open a); (= lazy actor); (call (. set insert) b)"),
        ("#warning(\"later\")\na", "a"),
    ])
    func declarations(source: String, tree: String) { #expect(SwiftFile.text(ofStatements: source) == tree) }

    @Test(arguments: [
        ("if a { b } else if c {} else { d }", "(if a {b} {(if c {} {d})})"),
        ("if let a, var b: B = c, d {}", "(if (match (some %a) a), (match (some %b) : B c), d {})"),
        ("if let (a, _) = b, let _ = c {}", "(if (match (some (tuple %a _)) b), (match (some _) c) {})"),
        (
            "guard let self, let `b` = c else { return }",
            "(guard (match (some %self) self), (match (some %b) c) {(return)})"
        ),
        ("if case .a(let b) = c, case 1...2 = d {}", "(if (match (.a %b) c), (match ~(... 1 2) d) {})"),
        (
            "if #available(macOS 11, iOS 14.5.1, *), #unavailable(tvOS 9) {}",
            "(if (available 14), (unavailable) {})"
        ),
        ("if a(b) { c }\n(d)", "(if (call a b) {c}); d"),
        ("if a(b { c }) { d }", "(if (call a (call b ^{c})) {d})"),
        ("if a.contains { b } { c }", "(if (call (. a contains) ^{b}) {c})"),
        ("guard let a = b.first { c } else {}", "(guard (match (some %a) (call (. b first) ^{c})) {})"),
    ])
    func conditions(source: String, tree: String) { #expect(SwiftFile.text(ofStatements: source) == tree) }

    @Test(arguments: [
        ("for (a, _) in b where c { continue }", "(for (tuple %a _) b where c {(continue)})"),
        ("for case let a? in b {}", "(for (some %a) b {})"),
        ("for case a in b {}", "(for ~a b {})"),
        ("for try await var a: A in b {}", "(for %a b {})"),
        ("outer: while let a = b { break outer }", "(while outer: (match (some %a) b) {(break outer)})"),
        ("repeat { break\na } while b", "(repeat {(break); a} b)"),
        ("check: if a { break check }", "(label check (if a {(break check)}))"),
        (
            "do throws(E) { throw a } catch let e as E where b {} catch .c, .d {} catch { f }",
            "(do {(throw a)} (case (as %e E) where b {}) (case ~.c, ~.d {}) (case %error {f}))"
        ),
        ("defer { a }", "(defer {a})"),
        ("return\n  a", "(return a)"),
        ("return\nlet a = 1", "(return); (var %a = 1)"),
        ("#if os(iOS)\nreturn\n#endif\na()", "(return); (call a)"),
        ("#if DEBUG\nlet a = 1\n#endif\nb", "b"),
        (
            "switch a { case 1 where b, 2: c; fallthrough\ncase 3: return\n@unknown default: break }",
            "(switch a (case ~1 where b, ~2 {c; (fallthrough)}) (case ~3 {(return)}) (case _ {(break)}))"
        ),
        (
            "switch a {\n#if BETA\ncase 1: b\n#endif\ncase 2: c { d }\ndefault: { e }() }",
            "(switch a (case ~2 {(call c ^{d})}) (case _ {(call {e})}))"
        ),
    ])
    func controlFlow(source: String, tree: String) { #expect(SwiftFile.text(ofStatements: source) == tree) }

    @Test(arguments: [
        ("_", "_"), ("a", "~a"), ("let a", "%a"), (".a", "~.a"), ("A.b", "~(. A b)"), ("nil", "~nil"),
        ("-1", "~(prefix - 1)"),
        ("let .a(b, c: _)", "(.a %b _)"), ("A<B>.c(var d, e)", "(.c %d ~e)"), ("A.b(1)", "(.b ~1)"),
        ("a.b(1)", "~(call (. a b) 1)"), ("A(b: 1)", "~(call A b:1)"),
        (".a(.b(let c)?)?", "(some (.a (some (.b %c))))"),
        ("let (a, 0)", "(tuple %a ~0)"), ("(x: let a, y: b)", "(tuple %a ~b)"), ("is A", "(as _ A)"),
        ("let a as [B]", "(as %a [B])"), ("(is A, _?)", "(tuple (as _ A) (some _))"),
        ("a?.b", "~(chain (. a? b))"),
        ("..<0", "~(prefix ..< 0)"), ("1...", "~(postfix ... 1)"),
    ])
    func patterns(source: String, tree: String) {
        #expect(
            SwiftFile.text(ofStatements: "switch x { case \(source): y }") == "(switch x (case \(tree) {y}))")
    }

    @Test func aBlockKnowsItsWords() throws {
        let body = try #require(SwiftFile.body(#"a { "text \(inner)" } // comment"#))
        #expect(["a", "inner", "text", "comment", "f", "inn"].filter(body.mentions) == ["a", "inner"])
    }

    @Test func manyTasksGetTheSameBody() async throws {
        let body = try #require(SwiftFile.body("defer { a }"))
        let blocks = await withTaskGroup(of: Statement?.self) { group in
            for _ in 0..<8 { group.addTask { body.statements.first } }
            return await group.reduce(into: [Block]()) {
                if case .defer(let block) = $1?.kind { $0.append(block) }
            }
        }
        #expect(blocks.count == 8 && blocks.allSatisfy { $0 === blocks[0] })
    }

    @Test func aParsedBodyIsFreed() {
        weak var freed: Block?
        do {
            let body = SwiftFile.body("a { b { c } }")
            freed = body
            #expect(freed?.text == "{(call a ^{(call b ^{c})})}" && body != nil)
        }
        #expect(freed == nil)
    }
}
