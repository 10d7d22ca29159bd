import LayoutChecks
import LayoutEngine
import LayoutModel
import TestSupport
import Testing

struct MisuseTests {
    @Test func aSceneKnowsItsOwnViews() throws {
        let first = try LayoutScene("First") { _ = ($0.addView("a"), $0.addView("b")) }
        let second = try LayoutScene("Second") { _ = $0.addView("c") }
        #expect(
            first.views.allSatisfy(first.contains)
                && first.views.dropFirst().map(second.contains) == [false, false])
    }

    @Test(arguments: [Double.greatestFiniteMagnitude, .infinity])
    func anEndlessTargetGivesTheFittingSize(length: Double) throws {
        let scene = try LayoutScene("Card") {
            $0.addImage("photo", width: 120, height: 80).pin(to: $0, inset: 10)
        }
        #expect(
            try scene.fittingSize(LayoutSize(width: length, height: length))
                == LayoutSize(width: 140, height: 100))
        #expect(throws: LayoutError.self) { try scene.fittingSize(LayoutSize(width: .nan, height: 0)) }
    }

    @Test func textThatNeverSettlesIsAWarningOnItsLabel() throws {
        let scene = try LayoutScene("Nest") { root in
            var stack = root.addStack("s0", axis: .vertical)
            stack.put(in: root, width: 390)
            for depth in 0..<6 {
                stack.addLabel("l\(depth)", text: "some words here", lines: 0)
                if depth < 5 {
                    stack = stack.addStack("s\(depth + 1)", axis: depth % 2 == 0 ? .horizontal : .vertical)
                }
            }
        }
        let finding = try #require(scene.solved().findings().first { $0.kind == .unsettled })
        #expect(finding.severity == .warning && finding.views[0].hasPrefix("l"))
    }
}
