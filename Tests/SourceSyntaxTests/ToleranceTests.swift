import Foundation
import SourceSyntax
import TestSupport
import Testing

@Suite struct ToleranceTests {
    private static let rounds =
        ProcessInfo.processInfo.environment["PANTOGRAPH_MUTATIONS"].flatMap { Int($0) } ?? 500

    private static let sound = ##"""
        import UIKit
        @objc(Home) class Home<T: P>: Base<[Int: T]> where T.A == B { /* a /* b */ */
            @IBOutlet private(set) var title: UILabel! { didSet { title.text = "a\(f("b", (1)))\u{41}" + name } }
            var name: String { switch a { case let .b(c?, 0x1p2) where d: #"c"# default: e ? x ?? "d" : g[1...] } }
            enum Mode: Int { case a = 1, b(c: (Int) throws -> Void) }
            #if DEBUG || !os(iOS)
            static func == <U>(a: inout U, _ b: Int...) -> Bool { try? Set<Int>().map(\.a?.b) as? [C] != /a+/ }
            #endif
            subscript(a: Int) -> T { get { b } set { do { throw c } catch is D {} } }
            func b() { all: for v in [title] where v != nil { v.setTitle("""
                f\(g)
                """) { [weak self] a, _ in guard let self, #available(iOS 15, *) else { return } } then: { $0 } } }
        }
        #Preview { if case .a = b { Home() } else { repeat {} while c } }
        """##

    @Test(arguments: [
        ("a\nb c d\ne", "a; (unreadable); e"),
        ("a +; b", "(unreadable); b"),
        ("let a =\nlet b = 1", "(unreadable); (var %b = 1)"),
        ("let a = 1, b = ]\nc", "(unreadable); c"),
        ("f(a b,\n  c)\n  .d()\ne", "(unreadable); e"),
        ("if a b {\n  c\n}\nelse {\n  d\n}\ne", "(unreadable); e"),
        ("if a { b c\nd } else { e }", "(if a {(unreadable); d} {e})"),
        ("switch a { case 1: b c\ncase 2: d }", "(switch a (case ~1 {(unreadable)}) (case ~2 {d}))"),
        ("f { a b }\nc", "(call f ^{(unreadable)}); c"),
        ("struct A { var b: }\nc", "(struct A {}); (unreadable); c"),
        ("f(a\nreturn", "(unreadable); (return)"),
        ("a = \"cut\nb = \"\\(c\nd = 12ab\ne", "(unreadable); (unreadable); (unreadable); e"),
        ("[a: 1, b]\n)\ncase\nc", "(unreadable); (unreadable); (unreadable); c"),
    ])
    func goesOnAfterAStatement(source: String, tree: String) {
        #expect(SwiftFile.text(ofStatements: source) == tree)
    }

    @Test(arguments: [
        ("struct A {\nvar b: = 1\nwords\nvar c = 2\n}", "(struct A {(property c = 2)})", [2]),
        (
            "enum A {\nstruct B {\nfunc (c) {\nlet d = 1\n}\n}\ncase e\n}",
            "(enum A {(struct B {}); (case e)})", [3]
        ),
        ("}\nlet a = 1", "(property let a = 1)", [1]),
        ("class A {\nvar b = 1\nfunc c() {\nlet d = 2", "(class A {(property b = 1)})", [1, 3]),
        ("", "", []),
    ])
    func goesOnAfterADeclaration(source: String, tree: String, lines: [Int]) {
        let file = SwiftFile(source)
        #expect(file.text == tree && file.unreadableLines == lines)
    }

    @Test func theUndamagedCodeIsSound() {
        let file = SwiftFile(Self.sound)
        #expect(
            file.unreadableLines.isEmpty && Survey(file).unreadableLines.isEmpty && file.previews.count == 1)
    }

    /// Damages sound code at random. `PANTOGRAPH_MUTATIONS` sets the number of rounds, for a longer search.
    @Test func damagedCodeIsStillRead() {
        var random = SeededGenerator(seed: 1)
        var statements = 0
        for _ in 0..<Self.rounds {
            let bytes = random.damaging(Array(Self.sound.utf8))
            let lines = 1...1 + bytes.count { $0 == 10 }
            let tokens = Lexer.tokens(of: bytes, isSwift: random.chance(percent: 70))
            #expect(tokens.allSatisfy { lines.contains($0.line) })
            #expect(
                tokens.indices.allSatisfy { index in
                    tokens[index].partner.map { tokens[$0].partner == index } ?? true
                })

            let file = SwiftFile(path: "Home.swift", bytes: bytes)
            let survey = Survey(file)
            #expect(file.unreadableLines.allSatisfy(lines.contains) && survey.lastLine <= lines.upperBound)
            statements += survey.statementCount - survey.unreadableLines.count
        }
        #expect(statements > Self.rounds * 5)
    }
}
