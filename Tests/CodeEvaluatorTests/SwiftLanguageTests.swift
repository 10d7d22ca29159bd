import Testing

/// Each expression gives the width of a view.
struct SwiftLanguageTests {
    private static let declarations = """
        protocol Sized { var side: CGFloat { get } }
        extension Sized { var area: CGFloat { side * side } }
        struct Tile: Sized { var side: CGFloat = 3 }
        class Animal { func legs() -> Int { 2 }; class var size: CGFloat { 1 } }
        final class Dog: Animal { override func legs() -> Int { super.legs() * 2 }; override class var size: CGFloat { 9 } }
        enum Shape { case square(side: CGFloat), line }
        func width(of shape: Shape) -> CGFloat { if case .square(let side) = shape { return side } else { return 0 } }
        func pick(_ any: Sized) -> CGFloat { 1 }
        func pick(_ tile: Tile) -> CGFloat { 2 }
        func erased(_ any: Sized) -> CGFloat { pick(any) }
        func bump(_ value: inout CGFloat) { value += 1 }
        enum Failure: Error { case bad }
        func risky() throws -> CGFloat { throw Failure.bad }
        @propertyWrapper struct AtLeast { var stored: CGFloat = 0; let least: CGFloat
            var wrappedValue: CGFloat { get { max(stored, least) } set { stored = newValue } } }
        struct Look { @AtLeast(least: 44) var height: CGFloat }
        infix operator **
        func ** (base: CGFloat, power: Int) -> CGFloat { (0..<power).reduce(1) { product, _ in product * base } }
        extension CGFloat { static let gutter: CGFloat = 16; var doubled: CGFloat { self * 2 } }
        """

    @Test(arguments: [
        ("7 / 2 * 2", 7), ("CGFloat(7 / 2)", 3), ("2 + 3 * 4", 14), (".gutter.doubled", 32),
        ("Tile().area", 9),
        ("CGFloat((Dog() as Animal).legs()) + Dog.size", 13), ("width(of: .square(side: 5))", 5),
        ("pick(Tile()) * 10 + erased(Tile())", 21), ("(try? risky()) ?? 6", 6), ("Look().height", 44),
        ("2 ** 5", 32),
        (
            "{ var one = Tile(); var other = one; bump(&other.side); one.side *= 10; return one.side + other.side }()",
            34
        ),
        ("[Tile(side: 1), Tile(side: 8)].map(\\.side).max()!", 8),
        ("CGFloat(\"a,b,c\".split(separator: \",\").count)", 3),
        (
            "{ var total: CGFloat = 0; for step in stride(from: 1, to: 10, by: 4) { total += CGFloat(step) }; return total }()",
            15
        ),
    ])
    func evaluates(expression: String, width: Double) throws {
        let app = try CodeApp(
            "box.frame = CGRect(x: 0, y: 0, width: \(expression), height: 1)",
            others: ["Kit.swift": Self.declarations])
        #expect(try app.frames()["box"] == [0, 0, width, 1] && app.entry().status == .whole)
    }
}
