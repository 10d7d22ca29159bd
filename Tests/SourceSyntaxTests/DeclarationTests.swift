import SourceSyntax
import Testing

@Suite struct DeclarationTests {
    @Test(arguments: [
        ("A.B<C>.D", "A.B.D<C>"), ("A<B<C>>?", "A<B<C>>?"), ("[A: [B]]!", "[A: [B]]!"), ("A??", "A??"),
        ("(A)", "A"), ("A\n.B", "A.B"), ("()", "()"), ("(a: A, B)", "(a: A, B)"),
        ("(any A & B)?", "(& A B)?"), ("some View", "View"),
        ("A.Type", "(meta A)"), ("A.`Type`", "A.Type"), ("[A].Element", "Array.Element"),
        ("@MainActor (_ a: inout A, B...) async throws(E) -> () -> C?", "((A, B) -> (() -> C?))"),
        ("(@convention(c) (A) -> Void)?", "((A) -> Void)?"), ("@Sendable(A) -> B", "((A) -> B)"),
        ("@Kit.Actor () -> B", "(() -> B)"),
    ])
    func types(source: String, tree: String) {
        #expect(SwiftFile("typealias T = " + source).text == "(alias T \(tree))")
    }

    @Test(arguments: [
        (
            "@objc(Old) final class A<T: P, U>: B<T>, Q where U == Int {}",
            "(class @objc(Old) A<T: P, U> : B<T>, Q where U: Int {})"
        ),
        ("public actor A { deinit { b() } }", "(class A {})"),
        (
            "indirect enum A: Int { case b = 1, `c`; indirect case d(e: A = .b, _ f: B, C) }",
            "(enum A : Int {(case b = 1); (case c); (case d (e: A = .b) (B) (C))})"
        ),
        (
            "protocol P: class { associatedtype A: Q; associatedtype B = C; var d: D { get set }; func e() }",
            "(protocol P : AnyObject {(alias B C); (property d : D); (func e ())})"
        ),
        (
            "extension A.B: @retroactive P where Self: C, D.E: F {}",
            "(extension A.B : P where Self: C, E: F {})"
        ),
        ("extension [A] {}", "(extension Array {})"),
        (
            "private extension A { func b() {}; struct C { var d = 1 } }",
            "(extension private A {(func private b () {}); (struct private C {(property d = 1)})})"
        ),
        (
            "class A { class B {}; class func c() {}; class override var d: D { e } }",
            "(class A {(class B {}); (func static c () {}); (property static override d : D (get {e}))})"
        ),
    ])
    func typeDeclarations(source: String, tree: String) { #expect(SwiftFile(source).text == tree) }

    @Test(arguments: [
        (
            "func f(_ a: A, b: B = 1, in c: C...) async rethrows -> D { e }",
            "(func f (_ a: A, b b: B = 1, in c: C...) -> D {e})"
        ),
        (
            "mutating func f(a: inout A, @Builder b: @escaping @autoclosure () -> B) {}",
            "(func mutating f (a a: inout A, @Builder b b: auto (() -> B)) {})"
        ),
        ("func f<T, U: P>() where T: Q, U: R, U.T: S {}", "(func f<T: Q, U: (& P R)> () {})"),
        ("static func ==<T>(a: T, b: T) -> Bool {}", "(func static ==<T> (_ a: T, _ b: T) -> Bool {})"),
        (
            "prefix func !(a: A) {}\nfunc /(a: A, b: A) { a/b }",
            "(func unary ! (_ a: A) {}); (func / (_ a: A, _ b: A) {(/ a b)})"
        ),
        (
            "@available(*, unavailable) convenience init?(a: A) {}",
            "(func @available convenience unavailable init (a a: A) {})"
        ),
        (
            "subscript(a: A, b c: C) -> D { get { e } set(f) { g } }",
            "(func subscript (_ a: A, b c: C) -> D {e} (set f {g}))"
        ),
    ])
    func functions(source: String, tree: String) { #expect(SwiftFile(source).text == tree) }

    @Test(arguments: [
        ("let a, b: A, c = 1", "(property let a : A); (property let b : A); (property let c = 1)"),
        (
            "let (a, b) = (1, 2), (_, c) = d",
            "(property let a = 1); (property let b = 2); (property let c = (. d 1))"
        ),
        ("@IBOutlet private(set) weak var a: A!", "(property @IBOutlet private(set) weak a : A!)"),
        (
            "@Kit.Wrapped<A>(b: 1) fileprivate lazy var c = { d }()",
            "(property @Wrapped(b:1) private lazy c = (call {d}))"
        ),
        ("nonisolated(unsafe) var a: Set<A>= []", "(property a : Set<A> = [])"),
        (
            "var a = f { b } { willSet(c) { d } didSet { e } }",
            "(property a = (call f ^{b}) (willSet c {d}) (didSet oldValue {e}))"
        ),
        (
            "var a: A { @inlinable get throws { b } nonmutating set { c } _modify { yield &d } }",
            "(property a : A (get {b}) (set newValue {c}))"
        ),
        (
            "var a: A { get(b) }; var c: C { set.count }",
            "(property a : A (get {(call get b)})); (property c : C (get {(. set count)}))"
        ),
    ])
    func properties(source: String, tree: String) { #expect(SwiftFile(source).text == tree) }

    @Test func passesOverWhatTheTreeLeavesOut() {
        let file = SwiftFile(
            """
            @testable import A
            public import struct B.C
            infix operator <> : Group
            precedencegroup Group { higherThan: AdditionPrecedence }
            @freestanding(expression) macro m<T>(_: T) -> T = #externalMacro(module: "M", type: "T")
            #m(1)
            if a { print(b) }
            let c = 1
            """)
        #expect(
            file.imports == ["A", "B"] && file.text == "(property let c = 1)" && file.unreadableLines.isEmpty)
    }

    @Test func keepsWhatPreviewsNeedFromDebugBuilds() {
        let file = SwiftFile(
            """
            #if DEBUG && os(iOS)
            let sample = 1
            @available(iOS 17, *)
            #Preview("A", traits: .b) { c }
            #endif
            #if DEBUG
            let mode = 1
            #Preview { d }
            #else
            let mode = 2
            #endif
            enum E {
                #if DEBUG
                case test
                #elseif BETA
                case beta
                #endif
                case real
            }
            """)
        #expect(
            file.text
                == "(property let mode = 2); (enum E {(case real); (case test)}); (property let sample = 1)")
        #expect(file.previews.map(\.text) == [#"(#Preview "A" traits:.b ^{c})"#, "(#Preview ^{d})"])
        #expect(file.previews.map(\.line) == [4, 8])
    }

    @Test func aDeclarationIsOnTheLineOfItsKeyword() {
        let lines = SwiftFile("@a\nclass A {}\n/*\n*/ @b\nfunc c() {}\nlet d = \"\"\"\n\"\"\"\nvar e = 1")
            .declarations.map {
                switch $0 {
                case .type(let type): type.line
                case .function(let function): function.line
                case .property(let property): property.line
                case .enumCase, .alias: 0
                }
            }
        #expect(lines == [2, 5, 6, 8])
    }
}
