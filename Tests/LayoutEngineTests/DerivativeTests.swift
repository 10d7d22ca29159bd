import Foundation
import LayoutEngine
import LayoutModel
import LinearConstraints
import TestSupport
import Testing

@Suite struct FrameDerivativeTests {
    private let options = LayoutOptions(measurer: BlockMeasurer())

    private func rect(x: Double = 0, y: Double = 0, width: Double = 0) -> LayoutRect {
        LayoutRect(x: x, y: y, width: width, height: 0)
    }

    /// A card between two side gaps, and a badge that is centred in it and half as wide.
    private func card() throws -> LayoutScene {
        try LayoutScene("Card", designedFor: .iPhone13) { root in
            let card = root.addView("card")
            let badge = card.addView("badge")
            root.constrain {
                card.leading == root.leading + 20
                card.trailing == root.trailing - 20
                card.top == root.top + 100
                card.height == 80
                badge.centerX == card.centerX
                badge.width == card.width * 0.5
                badge.top == card.top
                badge.height == 10
            }
        }
    }

    @Test func everyFrameByOneConstant() throws {
        let scene = try card()
        let gap = scene.constraints[0]
        #expect(
            try scene.derivatives(by: gap) == [.zero, rect(x: 1, width: -1), rect(x: -0.25, width: -0.5)])
        #expect(try scene.derivatives(by: gap, inRoot: true)[2] == rect(x: 0.75, width: -0.5))
    }

    @Test func oneFrameByEveryConstant() throws {
        let scene = try card()
        let expected = [
            rect(x: 0.75, width: -0.5), rect(x: 0.25, width: 0.5), rect(y: 1), .zero, rect(x: 1),
            rect(x: -0.5, width: 1),
            rect(y: 1), LayoutRect(x: 0, y: 0, width: 0, height: 1),
        ]
        #expect(try scene.gradient(of: scene.view("badge"), inRoot: true) == expected)
    }

    /// The panel's top is 27 pt under the status bar. As it moves down, its safe area shrinks, and the title stays put.
    @Test func anInheritedInsetFollowsTheFrames() throws {
        let scene = try LayoutScene("Panel", designedFor: .iPhone13) { root in
            let panel = root.addView("panel")
            let title = panel.addView("title")
            panel.put(in: root, y: 20, width: 300, height: 300)
            title.put(in: panel.safeArea, width: 50, height: 20)
        }
        let (top, title) = (scene.constraints[1], try scene.view("title"))
        #expect(try scene.derivatives(by: top) == [.zero, rect(y: 1), rect(y: -1)])
        #expect(try scene.gradient(of: title)[1] == rect(y: -1))
        #expect(try scene.gradient(of: title, inRoot: true)[1] == .zero)
    }

    /// Twenty letters of 5 pt fill their line exactly. With any more of a gap they wrap, which is a jump and no slope.
    @Test func aJumpIsNoSlope() throws {
        let scene = try LayoutScene("Text", designedFor: Device(width: 120, height: 500)) { root in
            let label = root.addLabel("label", text: "aaaaaaaaa bbbbbbbbbb", font: .system(10), lines: 0)
            label.put(in: root, x: 10)
            root.constrain { label.trailing == root.trailing - 10 }
        }
        #expect(try scene.solved(options: options).exactFrames[1].height == 10)
        #expect(try scene.gradient(of: scene.view("label"), options: options)[0] == rect(x: 1, width: -1))
    }

    /// Of two constraints that differ only in their constants, the larger breaks.
    @Test func neitherOfTwoEqualConstraintsCanGrowAlone() throws {
        let scene = try card().editing { $0.add("card.height == 80") }
        let heights = scene.constraints.indices.filter { scene.constraints[$0].constant == 80 }
        let gradient = try scene.gradient(of: scene.view("card"))
        #expect(heights.map { gradient[$0] } == [.zero, .zero])
        #expect(try heights.map { try scene.derivatives(by: scene.constraints[$0])[1] } == [.zero, .zero])
    }

    @Test func bothAreTheDifferencesOfDirectSolves() throws {
        let direct = LayoutOptions(solver: SolverOptions(strategy: .direct))
        var moving = 0
        for seed in 4001...4040 {
            let scene = try LayoutScene.random(seed: seed)
            let last = scene.views[scene.views.count - 1]
            let gradient = try scene.gradient(of: last, inRoot: true)
            for (constraint, slope) in zip(scene.constraints, gradient) {
                func frames(at distance: Double) throws -> [LayoutRect] {
                    try scene.editing { $0.setConstant(constraint.constant + distance, of: constraint) }
                        .solved(options: direct).framesInRoot()
                }
                let expected = zip(try frames(at: 0.001), try frames(at: 0.002)).map { near, far in
                    LayoutRect(
                        x: far.x - near.x, y: far.y - near.y, width: far.width - near.width,
                        height: far.height - near.height
                    ).scaled(by: 1000)
                }
                let slopes = try scene.derivatives(by: constraint, inRoot: true)
                let place: Comment = "seed \(seed), \(constraint)"
                #expect(zip(slopes, expected).allSatisfy { $0.edgeDistance(to: $1) < 1e-5 }, place)
                #expect(slope.edgeDistance(to: expected[last.index]) < 1e-5, place)
                moving += slope == .zero ? 0 : 1
            }
        }
        #expect(moving > 80)
    }

    @Test func whatIsOfAnotherSceneIsAnError() throws {
        let (scene, other) = (try card(), try LayoutScene.random(seed: 1))
        #expect(throws: LayoutError.self) { try scene.derivatives(by: other.constraints[0]) }
        #expect(throws: LayoutError.self) { try scene.gradient(of: other.views[1]) }
    }

    @Test func framesByWidthSurviveJSON() throws {
        let data = try JSONEncoder().encode(card().framesByWidth(320...430))
        let decoded = try JSONDecoder().decode(FramesByWidth.self, from: data)
        let badge = try #require(decoded.frames(at: 400)?[2])
        #expect(badge.edgeDistance(to: LayoutRect(x: 90, y: 0, width: 180, height: 10)) < 1e-6)
    }
}
