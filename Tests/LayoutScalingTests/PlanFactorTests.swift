import LayoutEngine
import LayoutModel
import LayoutScaling
import ScalingFactors
import TestSupport
import Testing

struct PlanFactorTests {
    private let screen = Device(width: 300, height: 600)

    private func layout(_ factors: ScaleFactors, _ build: (ViewHandle) -> Void) throws -> SolvedLayout {
        try LayoutScene("Test", designedFor: screen, build: build).scaled(by: .factors(factors), for: screen)
            .solved(options: LayoutOptions(measurer: BlockMeasurer()))
    }

    @Test func eachPartFollowsItsOwnFactor() throws {
        let layout = try layout(
            ScaleFactors(horizontalGaps: 0.5, verticalGaps: 0.25, sizes: 0.8, fonts: 0.75)
        ) { root in
            let column = root.addStack("column", axis: .vertical, spacing: 40, alignment: .leading)
            column.put(in: root.margins, x: 20, y: 100)
            column.addImage("logo", width: 100, height: 50)
            column.addLabel("title", text: "abcd", font: .system(20))
            root.addView("box").put(in: root, y: 400, width: 200, height: 10)
        }
        #expect(
            try layout.frame(of: "column") == LayoutRect(x: 8 + 10, y: 25, width: 80, height: 40 + 10 + 15))
        #expect(
            try layout.frame(of: "title").width == 30
                && layout.frame(of: "box").size == LayoutSize(width: 160, height: 8))
    }

    @Test func floorsHoldAndNeverEnlarge() throws {
        let layout = try layout(ScaleFactors(sizes: 0.5, fonts: 0.7)) { root in
            root.addButton("tap", title: "").put(in: root, width: 60, height: 30)
            root.addView("rule").put(in: root, y: 100, width: 60, height: 0.5)
            root.addLabel("note", text: "ab", font: .system(12)).put(in: root, y: 200)
            root.addLabel("fine", text: "ab", font: .system(10)).put(in: root, y: 300)
        }
        let sizes = try ["tap", "rule", "note", "fine"].map { try layout.frame(of: $0).size }
        #expect(sizes.flatMap { [$0.width, $0.height] } == [44, 30, 30, 0.5, 11, 11, 10, 10])
    }

    @Test func aFrameKeepsItsScaledGapToTheFarEdge() throws {
        let layout = try layout(ScaleFactors(horizontalGaps: 0.5, sizes: 0.8)) { root in
            root.addView("badge").place(
                at: LayoutRect(x: 220, y: 10, width: 60, height: 20), autoresizing: .left)
        }
        #expect(try layout.frame(of: "badge") == LayoutRect(x: 300 - 10 - 48, y: 10, width: 48, height: 16))
    }

    @Test(arguments: [
        (320.0, 568.0, 20.0, 0.5), (375, 812, 44, 0.9), (375, 812, 50, 0.8), (390, 844, 47, 1),
        (320, 693, 40, 0.5), (380, 820, 44, 0.8), (500, 1000, 70, 1), (300, 500, 0, 0.5), (844, 390, 0, 1),
    ])
    func aScreenThatIsNotListedTakesTheLargestThatFitsInIt(
        width: Double, height: Double, top: Double, sizes: Double
    ) {
        let listed = [(320.0, 568.0, 20.0, 0.5), (375, 812, 44, 0.9), (375, 812, 50, 0.8), (390, 844, 47, 1)]
        let plan = ScalingPlan(
            screens: listed.map {
                ScalingPlan.Screen(width: $0, height: $1, top: $2, factors: ScaleFactors(sizes: $3))
            })
        #expect(plan.factors(for: ScalingWindow(width: width, height: height, top: top)).sizes == sizes)
    }
}
