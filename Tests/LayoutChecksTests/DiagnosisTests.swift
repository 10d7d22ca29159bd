import LayoutChecks
import LayoutEngine
import LayoutModel
import TestSupport
import Testing

struct DiagnosisTests {
    private func findings(on device: Device = .iPhoneSE1, _ build: (ViewHandle) -> Void) throws -> [Finding] {
        try LayoutScene("Test", build: build).solved(on: device).findings()
    }

    @Test func aConflictListsItsMembersAndNoOthers() throws {
        let found = try findings { root in
            let child = root.addView("child")
            root.constrain {
                (child.leading == root.leading + 20).named("leading")
                (child.trailing == root.trailing - 20).named("trailing")
                (child.width == 350).named("width")
                child.height == 44
                child.top == root.top
            }
        }
        let conflict = try #require(found.first)
        #expect(found.count == 1 && conflict.kind == .conflict && conflict.amount ~= 70)
        #expect(conflict.constraints == ["leading", "trailing", "width"] && conflict.views == ["child"])
        #expect(conflict.message.contains("the screen's width is 320"))
        #expect(conflict.message.contains("change its constant to 280"))
    }

    @Test func independentConflictsAreEachReported() throws {
        let found = try findings { root in
            for number in 1...3 {
                let box = root.addView("box\(number)")
                box.put(in: root, width: 10, height: 10)
                root.constrain { box.height >= 10 + Double(number) }
            }
        }
        #expect(found.map(\.views).sorted { $0[0] < $1[0] } == [["box1"], ["box2"], ["box3"]])
        let amounts: [Double] = found.compactMap(\.amount).sorted()
        #expect(amounts.count == 3 && zip(amounts, [1.0, 2, 3]).allSatisfy { $0 ~= $1 })
    }

    @Test func aLengthForcedBelowZeroIsAConflict() throws {
        let found = try findings { root in root.addView("box").pin(to: root, inset: 170) }
        #expect(found.map(\.kind) == [.conflict] && found[0].amount ~= 20)
        #expect(found[0].message.contains("box.width is never negative"))
    }

    @Test func aTieIsAmbiguousOverItsRange() throws {
        let found = try findings { root in
            let box = root.addView("box")
            box.put(in: root, height: 5)
            root.constrain {
                (box.width == 10).priority(750)
                (box.width == 30).priority(750)
            }
        }
        let range = try #require(found.first?.range)
        #expect(found.count == 1 && found[0].amount ~= 20)
        #expect(range.attribute == "width" && range.lowerBound ~= 10 && range.upperBound ~= 30)
    }

    @Test func tiedNeighboursAreOneFinding() throws {
        let found = try findings { root in
            let stack = root.addStack("stack")
            stack.put(in: root, width: 300)
            stack.addImage("a", width: 50, height: 10)
            stack.addImage("b", width: 70, height: 10)
        }
        #expect(found.map(\.views) == [["a", "b"]])
        #expect(found[0].range?.lowerBound ~= 50 && found[0].range?.upperBound ~= 230)
    }

    @Test(arguments: [true, false]) func anOpenPositionHasNoBoundsUnlessOptedOut(verifies: Bool) throws {
        let found = try findings { root in
            let box = root.addImage("box", width: 5, height: 5)
            box.verifiesAmbiguity = verifies
            root.constrain { box.top == root.top }
            root.addScrollView("empty").pin(to: root)
        }
        #expect(found.map(\.range?.attribute) == (verifies ? ["x"] : []))
        #expect(
            found.allSatisfy {
                $0.amount == nil && $0.range?.lowerBound == nil && $0.range?.upperBound == nil
            })
    }

    @Test func requiredHuggingGivesWayWithAWarning() throws {
        let layout = try LayoutScene("Hug") { root in
            let image = root.addImage("image", width: 50, height: 50)
            image.hugging.horizontal = .required
            image.put(in: root, width: 80)
        }.solved()
        let found = try layout.findings()
        #expect(try layout.exact("image").width ~= 80)
        #expect(found.map(\.kind) == [.overridden] && found[0].severity == .warning && found[0].amount ~= 30)
    }

    @Test func aMissingFontIsNoted() throws {
        let found = try findings {
            $0.addLabel("label", text: "a", font: .named("Unheard-Of", size: 12)).put(in: $0)
        }
        #expect(found.map(\.kind) == [.estimated] && found[0].message.contains("Unheard-Of"))
    }
}
