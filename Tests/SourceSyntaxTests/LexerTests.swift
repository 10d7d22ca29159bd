import SourceSyntax
import Testing

@Suite struct LexerTests {
    private func tokens(_ source: String, isSwift: Bool = true) -> [Token] {
        Lexer.tokens(of: Array(source.utf8), isSwift: isSwift)
    }

    @Test(arguments: [
        ("a /* b /* c */ d */ e // f", "a e"),
        ("a!.`b` != $0 ?? 1.5", "a ! . b != $0 ?? 1.5"),
        ("a <<= b &+ c |> d", "a <<= b &+ c |> d"),
        ("a?!.b", "a ? ! . b"),
        ("1...5 1..<n x.y", "1 ... 5 1 ..< n x . y"),
        ("a+/* b */c+// d", "a + c +"),
        ("a×b ≈ é", "a × b ≈ é"),
        ("0xFF 0b1_0 0o17 1_000.5e-3 0x1.8p+2", "0xFF 0b1_0 0o17 1_000.5e-3 0x1.8p+2"),
        ("a.0.1 1.max 0xA.bitWidth 0xE-1", "a . 0 . 1 1 . max 0xA . bitWidth 0xE - 1"),
        ("@objc #selector(a) \\.b", "@objc #selector ( a ) \\ . b"),
        (#"a = /["(]\// + #/ "/ /# + b"#, "a = / + / + b"),
        ("a = #/\n \" # b\n/# c", "a = / c"),
        ("a / b / c; d/e/f; g(/, h / i)", "a / b / c ; d / e / f ; g ( / , h / i )"),
        ("\u{FEFF}a\u{A0}b", "a b"),
        ("#!/usr/bin/swift\na", "a"),
    ])
    func splitsSwift(source: String, texts: String) {
        #expect(tokens(source).map(\.text).joined(separator: " ") == texts)
    }

    @Test(arguments: [
        (#""b\"c\u{41}\r\0\t\n\\""#, "b\"cA\r\0\t\n\\"),
        (##"#"a\(b)"c\#n"#"##, "a\\(b)\"c\n"),
        (##"#"a\#(b)"#"##, "a\u{FFFC}"),
        (###"#"""#"###, "\""),
        (#""a\(f(")", "\(g)"))b""#, "a\u{FFFC}b"),
        ("\"\"\"\n  a \"b\"\n\n   c\n  \"\"\"", "a \"b\"\n\n c"),
        ("\"\"\"\r\n  a\\\r\n   b\\n  c\r\n  \"\"\"", "a b\n  c"),
        ("\"\"\"\n  \\(a\n  + b)!\n  \"\"\"", "\u{FFFC}!"),
        ("\"cut", "cut"),
        ("\"cut \\(f([", "cut \u{FFFC}"),
    ])
    func aStringIsOneToken(source: String, literal: String) {
        let found = tokens("x \(source)\ny")
        #expect(found.map(\.literal) == [nil, literal, nil] && found.map(\.line).prefix(2) == [1, 1])
    }

    @Test(arguments: [
        ("os(iOS)", true), ("os(macOS)", false), ("!os(tvOS)", true), ("canImport(Charts)", true),
        ("canImport(AppKit)", false), ("canImport(UIKit.UIView, _version: 2)", true), ("swift(>=5.9)", true),
        ("compiler(<6)", false), ("hasFeature(Any)", true), ("DEBUG", false), ("!DEBUG // why", true),
        ("BETA", false), ("targetEnvironment(simulator)", false), ("arch(arm64)", true), ("false", false),
        ("true || DEBUG && BETA", true), ("(true || DEBUG) && BETA", false), ("!(DEBUG || BETA)", true),
        ("!!os(iOS)&&!BETA", true), ("BETA ||\n os(iOS)", true), ("os(iOS)\n && BETA", false),
    ])
    func readsOneBranch(condition: String, holds: Bool) {
        #expect(tokens("#if \(condition)\na\n#else\nb\n#endif\nc").map(\.text) == [holds ? "a" : "b", "c"])
    }

    @Test func followsNestedBranches() {
        let source =
            "#if A\n#if true\na\n#endif\n#elseif true\n#if B\nb\n#endif\nc\n#elseif true\nd\n#else\ne\n#endif"
        #expect(tokens(source).map(\.text) == ["c"] && tokens(source).map(\.line) == [9])
    }

    @Test func pairsBrackets() {
        let found = tokens(#"{ f("\(a[)", [b]) ( } )"#)
        #expect(found.map(\.partner) == [10, nil, 8, nil, nil, 7, nil, 5, 2, nil, 0, nil])
        #expect(found.map(\.enclosing) == [nil, 0, 0, 2, 2, 2, 5, 2, 0, 0, nil, nil])
    }

    @Test func splitsObjectiveC() {
        let found = tokens("#import <a/*.h>\n/* /* \n*/ '\"' @\"b\\r\"\n@end", isSwift: false)
        #expect(found.map(\.text) == ["\"\"", "\"b", "@end"] && found.map(\.line) == [3, 3, 4])
        #expect(tokens("a<<=b?:*c", isSwift: false).map(\.text) == ["a", "<", "<=", "b", "?:", "*", "c"])
    }

    @Test func readsEveryUnknownBranchOfObjectiveC() {
        let source = "#ifdef DEBUG\na\n#elif X\nb\n#else\nc\n#endif\n#if TARGET_OS_IOS\nd\n#else\ne\n#endif"
        #expect(tokens(source, isSwift: false).map(\.text) == ["b", "c", "d"])
    }
}
