import LayoutModel
import TestSupport
import Testing

struct BuilderTests {
    private func failure(_ build: (ViewHandle) -> Void) -> LayoutError? {
        #expect(throws: LayoutError.self) { try LayoutScene("Bad", build: build) }
    }

    @Test func theNearestCommonAncestorOwnsAConstraint() throws {
        let scene = try LayoutScene("Owners") { root in
            let card = root.addView("card")
            let (a, b) = (card.addView("a"), card.addView("b"))
            let guide = card.addGuide("guide")
            root.constrain {
                a.width == 10
                a.top == b.bottom
                a.top == card.margins.top
                a.top == root.safeArea.top
                guide.width == 5
            }
        }
        #expect(
            scene.constraintRecords.map { scene.identifiers[Int($0.owner)] } == [
                "a", "card", "card", "root", "card",
            ])
    }

    @Test func arithmeticOnTheLeftMovesToTheRight() throws {
        let scene = try LayoutScene("Algebra") { root in
            root.constrain { root.width * -2 + 10 <= root.height / 2 - 4 }
        }
        #expect(scene.rule(scene.constraintRecords[0]) == "root.width >= root.height * -0.25 + 7")
    }

    @Test func anInvalidConstraintNamesItsLine() {
        let line = #line + 3
        let error = failure { root in
            root.constrain {
                root.addView("a").left == root.leading
            }
        }
        #expect(error?.line == line)
        #expect(error?.file == #filePath)
        #expect(error?.message.contains("a.left == root.leading") == true)
    }

    @Test func badValuesAreErrorsAndNeverTraps() throws {
        var stranger: ViewHandle?
        _ = try LayoutScene("Other") { stranger = $0.addView("far") }
        let far = try #require(stranger)
        let cases: [(String, (ViewHandle) -> Void)] = [
            ("priority", { root in root.constrain { (root.width == 1).priority(1001) } }),
            ("constant", { root in root.constrain { root.width == .nan } }),
            ("constant", { root in root.constrain { root.width == 2e9 } }),
            ("out of range", { root in root.constrain { root.width == root.height / 0 } }),
            ("multiplier of 0", { root in root.constrain { root.addView("a").top == root.top * 0 } }),
            ("no scroll view", { root in root.constrain { root.contentGuide.width == 1 } }),
            ("another scene", { root in root.constrain { root.top == far.top } }),
            ("Two views", { $0.addView("root") }),
            ("font size", { $0.addLabel("a", text: "a", font: .system(-1)) }),
            ("intrinsic width", { $0.addImage("a", width: -1, height: 1) }),
            ("hugging", { $0.hugging.vertical = 0 }),
            ("spacing", { $0.addStack("a", spacing: .infinity) }),
            ("may only set", { $0.vary(width: .regular) { $0.addView("late") } }),
        ]
        for (words, build) in cases { #expect(failure(build)?.message.contains(words) == true, "\(words)") }
    }

    @Test func commonAncestorsMatchAPlainWalk() {
        var random = SeededGenerator(seed: 1)
        let records = (0..<400).map {
            ViewRecord(kind: .view, parent: $0 == 0 ? -1 : Int32(random.integer(max(0, $0 - 4)...$0 - 1)))
        }
        func path(_ view: Int32) -> [Int32] {
            Array(sequence(first: view) { $0 == 0 ? nil : records[Int($0)].parent })
        }
        let ancestry = Ancestry(records)
        for _ in 0..<500 {
            let (a, b) = (Int32(random.integer(0...399)), Int32(random.integer(0...399)))
            #expect(ancestry.commonAncestor(a, b) == path(a).first(where: Set(path(b)).contains))
        }
    }
}
