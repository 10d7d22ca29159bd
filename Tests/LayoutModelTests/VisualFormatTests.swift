import LayoutEngine
import LayoutModel
import TestSupport
import Testing

@Suite struct VisualFormatTests {
    private func scene(_ formats: String..., metrics: [String: Double] = ["gap": 12, "low": 250]) throws
        -> LayoutScene
    {
        try LayoutScene("Format") { root in
            for id in ["a", "b", "sign-in", "größe"] { root.addView(id) }
            for format in formats { root.constrain(format: format, metrics: metrics, line: 7) }
        }
    }

    @Test(arguments: [
        ("[a][b]", ["b.leading == a.trailing"]),
        ("H:[a]-[b]", ["b.leading == a.trailing + 8"]),
        ("|-[a]-|", ["a.leading == root.margins.leading", "root.margins.trailing == a.trailing"]),
        ("V:|[a]-gap-|", ["a.top == root.top", "root.bottom == a.bottom + 12"]),
        ("V:[a]-(-4.5)-[b]", ["b.top == a.bottom - 4.5"]),
        ("[a]-0@999-[b]", ["b.leading == a.trailing @999"]),
        ("[a]-(>=8,==20@low)-[b]", ["b.leading >= a.trailing + 8", "b.leading == a.trailing + 20 @250"]),
        ("[a(>=70, <=1e2)]", ["a.width >= 70", "a.width <= 100"]),
        ("V:[a(==b@750)]", ["a.height == b.height @750"]),
        ("[`sign-in`(größe)]", ["`sign-in`.width == größe.width"]),
    ])
    func readsAsRules(format: String, rules: [String]) throws {
        let scene = try scene(format)
        #expect(scene.constraintRecords.map(scene.rule) == rules)
    }

    @Test func givesFrames() throws {
        let layout = try scene("H:|-[a(44)]-gap-[b]-|", "V:|-100-[a(30)]", "V:|-[b(a)]").solved()
        #expect(try layout.exact("a") ~= [16, 100, 44, 30])
        #expect(try layout.exact("b") ~= [72, 47, 302, 30])
    }

    @Test(arguments: [
        ("", 1, "Expected '['"), ("X:[a]", 1, "Expected '['"), ("H:|-[c]", 6, "no view 'c'"),
        ("[a", 3, "']'"), ("[a]-", 5, "after the dash"), ("[a]-8[b]", 6, "'-' after the gap"),
        ("[a]-gpa-[b]", 5, "Did you mean 'gap'?"), ("[a]-b-[b]", 5, "only for a size"),
        ("[a(10@0)]", 7, "priority"), ("[a(1e99)]", 4, "out of range"), ("[a(1.2.3)]", 4, "no number"),
        ("[a(b*2)]", 5, "found '*'"), ("[a]|[b]", 5, "the end"), ("[a] [b]", 4, "a space"),
        ("|[root]", 1, "no superview"), ("[größe]x", 8, "found 'x'"),
    ])
    func pointsAtTheFault(format: String, column: Int, phrase: String) throws {
        let error = try #require(#expect(throws: LayoutError.self) { try scene(format) })
        let lines = error.message.split(separator: "\n").map(String.init)
        #expect(lines[0].contains("column \(column).") && lines[0].contains(phrase))
        #expect(lines.dropFirst() == ["    " + format, String(repeating: " ", count: 3 + column) + "^"])
        #expect(error.line == 7)
    }

    @Test func showsOnlyTheFaultsSurroundings() throws {
        let format = String(repeating: "[a]", count: 5000) + "!"
        let error = try #require(#expect(throws: LayoutError.self) { try scene(format) })
        #expect(error.message.contains("column 15001.") && error.message.count < 300)
    }

    @Test func mutatedFormatsAreReadOrRefusedWithAColumn() throws {
        var random = SeededGenerator(seed: 6)
        var accepted = 0
        for _ in 0..<2000 {
            var format = Array("V:|-(>=gap@low)-[a(b,<=4.5)]-[`sign-in`]-8-|")
            for _ in 0..<random.integer(1...3) {
                let index = random.integer(0...format.count - 1)
                let pieces = ["", "", "-", "[", "]", "(", ")", "|", "@", "`", "9", "e", "\n", "🙂", "\u{301}"]
                format.replaceSubrange(index...index, with: random.pick(pieces))
            }
            do {
                _ = try scene(String(format))
                accepted += 1
            } catch let error as LayoutError {
                #expect(error.message.contains("column"))
            }
        }
        #expect((1..<2000).contains(accepted))
    }
}
