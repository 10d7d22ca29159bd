import SourceSyntax
import Testing

@Suite struct ExpressionTests {
    @Test(arguments: [
        (
            "[1_000, 0xFF, 0b101, 0o17, 1.5, 2e2, 0x1p-1, -3]",
            "[1000, 255, 5, 15, 1.5, 200.0, 0.5, (prefix - 3)]"
        ),
        ("(true, nil, a: `default`, ())", "(tuple true nil a:default (tuple))"),
        ("[[:], [a: 1, b: c ? d : e,], []]", "[[:], [a: 1, b: (?: c d e)], []]"),
        (#""""#, #""""#),
        (#""a\(b, c: "\(d)")\(e)f""#, #"(text "a" \(b c:(text \(d))) \(e) "f")"#),
        ("f(/a+/, #file, #colorLiteral(red: 1))", "(call f (#regex) (#file) (#colorLiteral red:1))"),
        ("#selector(Home.tap(_:with:))", "(#selector (. Home tap))"),
        ("#selector(getter: title)", "(#selector getter:title)"),
    ])
    func literals(source: String, tree: String) { #expect(SwiftFile.text(ofStatements: source) == tree) }

    @Test(arguments: [
        ("a + b * c - d", "(- (+ a (* b c)) d)"),
        ("(a + b) * c << 1", "(* (+ a b) (<< c 1))"),
        ("a || b && c == d ?? e ?? f", "(|| a (&& b (== c (?? d (?? e f)))))"),
        ("a = b += c", "(= a (+= b c))"),
        ("0..<n - 1", "(..< 0 (- n 1))"),
        ("a <> b * c + d", "(+ (<> a (* b c)) d)"),
        ("x = a ? b : c ? d : e", "(= x (?: a b (?: c d e)))"),
        ("a > 0 ? .b : -.c", "(?: (> a 0) .b (prefix - .c))"),
        ("a + b as? C ?? d", "(?? (as? (+ a b) C) d)"),
        ("a is B && c as! D? == nil", "(&& (is a B) (== (as c D?) nil))"),
        ("a as Int < b", "(< (as a Int) b)"),
        ("!a.b && -c - d", "(&& (prefix ! (. a b)) (- (prefix - c) d))"),
        (
            "a[1...] + a[..<2] + a[...]",
            "(+ (+ (index a (postfix ... 1)) (index a (prefix ..< 2))) (index a ...))"
        ),
        ("f(&a, +, by: >)", "(call f (prefix & a) + by:>)"),
        ("x = try? await a() ?? b", "(= x (try? (?? (call a) b)))"),
        ("try! a + (try b)", "(+ a b)"),
        ("a\n  + b\n-c", "(+ a b); (prefix - c)"),
        ("f(consume a, copy, await: each)", "(call f a copy await:each)"),
    ])
    func operators(source: String, tree: String) { #expect(SwiftFile.text(ofStatements: source) == tree) }

    @Test(arguments: [
        ("a.b(c, d: 1)[e].0.1", "(. (. (index (call (. a b) c d:1) e) 0) 1)"),
        ("super.init(for: A.self)", "(call (. super init) for:(. A self))"),
        ("a\n  .b\n(c)\n[d]", "(. a b); c; [d]"),
        ("a!.b", "(. a! b)"),
        ("a?.b!.c?()", "(chain (call (. (. a? b)! c)?))"),
        ("a?.b = c?[0]", "(= (chain (. a? b)) (chain (index c? 0)))"),
        (#"\A?.?.b"#, "(keypath (chain (. $0? b)))"),
        ("(a?.b).c", "(. (chain (. a? b)) c)"),
        ("a\n#if os(iOS)\n.b()\n#else\n.c()\n#endif\n.d", "(. (call (. a b)) d)"),
        (
            #"f(\.a, \Root.a?.b, \A.B.c[0], \[A].[1], \.self)"#,
            "(call f (keypath (. $0 a)) (keypath (chain (. (. $0 a)? b))) (keypath (index (. $0 c) 0)) "
                + "(keypath (index $0 1)) (keypath (. $0 self)))"
        ),
    ])
    func suffixes(source: String, tree: String) { #expect(SwiftFile.text(ofStatements: source) == tree) }

    @Test(arguments: [
        ("Set<Array<Int?>>()", "(call Set<Array<Int?>>)"),
        ("A.B<C, [D]>.e", "(. (. A B)<C, [D]> e)"),
        ("A\n<B>(c)", "(call A<B> c)"),
        ("f(a<b, c>d)", "(call f (< a b) (> c d))"),
        ("f(a<b, Set<C>())", "(call f (< a b) (call Set<C>))"),
        ("f(a < b, c > (d))", "(call f (< a b) (> c d))"),
        ("[A]() + [B: C]()", "(+ (call [A]) (call [B: C]))"),
        ("[(A) throws -> B]()", "(call [(-> A B)])"),
        ("(any P).self", "(. P self)"),
    ])
    func typesAsValues(source: String, tree: String) { #expect(SwiftFile.text(ofStatements: source) == tree) }

    @Test(arguments: [
        ("f { a }", "(call f ^{a})"),
        ("f(a)\n{ b } then: { c }.d", "(. (call f a ^{b} ^then:{c}) d)"),
        ("{ a }()", "(call {a})"),
        ("f { a, _ in b }", "(call f ^(closure (a, _) {b}))"),
        ("f { () in }", "(call f ^(closure () {}))"),
        (
            "f { @MainActor [weak self, unowned(safe) a, weak b = c.d] in e }",
            "(call f ^(closure [b = (. c d)] {e}))"
        ),
        ("f { (_ a: inout A, b) async throws(E) -> [B]? in c }", "(call f ^(closure (a: A, b) -> [B]? {c}))"),
        ("f { [a, b].c }", "(call f ^{(. [a, b] c)})"),
        ("f { for a in b {} }", "(call f ^{(for %a b {})})"),
        ("f { g($0) { $2 } }", "(call f ^{(call g $0 ^{$2}/3)}/1)"),
        (#"f { if a { "\($1)" } }"#, #"(call f ^{(if a {(text \($1))})}/2)"#),
        (#"f { g(\.a) }"#, "(call f ^{(call g (keypath (. $0 a)))})"),
        ("x = if a { 1 } else { 2 }", "(= x (value (if a {1} {2})))"),
        ("return switch a { default: 1 }", "(return (value (switch a (case _ {1}))))"),
    ])
    func closuresAndBranches(source: String, tree: String) {
        #expect(SwiftFile.text(ofStatements: source) == tree)
    }

    @Test func aCallAndAnOperatorAreOnTheLinesOfTheirNames() throws {
        let statement = try #require(SwiftFile.body("\na\n.b(\nc)\n+ d")?.statements.first)
        guard case .expression(let sum) = statement.kind, case .binary(_, let call, _) = sum.kind,
            case .call(let member, let arguments) = call.kind
        else { return _ = Issue.record("\(statement.text) is no sum with a call.") }
        #expect(
            [statement.line, member.line, call.line, arguments[0].value.line, sum.line] == [2, 3, 3, 4, 5])
    }
}
