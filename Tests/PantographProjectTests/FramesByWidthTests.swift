import Pantograph
import TestSupport
import Testing

struct FramesByWidthTests {
    private func screen(_ width: Double, like scene: LayoutScene) -> Device {
        let baseline = scene.baseline
        return Device(
            width: width, height: baseline.size.height, scale: baseline.scale, safeArea: baseline.safeArea)
    }

    private func expectFreshFrames(of scene: LayoutScene, at widths: [Double], in range: ClosedRange<Double>)
        throws
    {
        let function = try scene.framesByWidth(range)
        for width in widths {
            let fresh = try scene.solved(on: screen(width, like: scene)).exactFrames
            let worst = zip(try #require(function.frames(at: width)), fresh).map { $0.edgeDistance(to: $1) }
                .max()
            #expect(worst ?? 0 < 1e-5, "\(scene.name) at \(width)")
        }
    }

    @Test func aCappedWidthHasTwoPieces() throws {
        let rules = [
            "a.centerX == root.centerX", "a.top == root.top", "a.width == root.width * 0.75 @900",
            "a.width <= 400",
        ]
        let function = try scene(#"{"id": "a", "parent": "root"}"#, rules).framesByWidth(320...1024)
        #expect(function.pieces.map(\.widths.upperBound).elementsEqual([400 / 0.75, 1024], by: ~=))
        #expect(
            function.pieces.flatMap { [$0.slopes[1].x, $0.slopes[1].width] }.elementsEqual(
                [0.125, 0.75, 0.5, 0], by: ~=))
        #expect(function.frames(at: 319) == nil && function.frames(at: 1024)?[1].x ~= 312)
    }

    @Test func wrappingAndMarginsMakeFramesJump() throws {
        // Three words of 150 pt, with spaces of 10, between margins of 16 and from 414 up of 20.
        let text = Array(repeating: "fifteen_letters", count: 3).joined(separator: " ")
        let rules = [
            "a.leading == root.leadingMargin", "a.trailing == root.trailingMargin", "a.top == root.top",
        ]
        let label =
            #"{"id": "a", "parent": "root", "kind": "label", "text": "\#(text)", "font": 20, "lines": 0}"#
        let pieces = try scene(label, rules).framesByWidth(320...600, options: .halfEm).pieces
        let starts: [Double] = [320, 310 + 32, 414, 470 + 40]
        #expect(pieces.map { $0.widths.lowerBound.rounded() } == starts)
        #expect(pieces.map(\.frames[1].height) == [60, 40, 40, 20])
    }

    @Test(arguments: 0..<60)
    func piecesEqualFreshLayouts(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let widths = [100, 414, 669, 844, 1000] + (0..<12).map { _ in random.points(100...999) + 0.137 }
        try expectFreshFrames(of: .random(seed: seed), at: widths, in: 100...1000)
    }

    @Test(arguments: [
        "{}", #"{"formSheet": true}"#, #"{"sizesItself": true, "height": 44}"#, #"{"width": 350}"#,
    ])
    func piecesFollowTextAndInsets(presentation: String) throws {
        let views = """
            {"id": "s", "parent": "root", "kind": "stack", "spacing": 7, "margins": 3, "readableWidth": true},
            {"id": "a", "parent": "s", "kind": "label", "text": "Keep your drawings in step on every device  ", "lines": 0},
            {"id": "b", "parent": "s", "kind": "label", "text": "Terms and conditions of use apply", "lines": 2},
            {"id": "c", "parent": "root", "kind": "textView", "text": "Unbreakableunbreakable word", "scrolls": false}
            """
        let rules = [
            "s.top == root.top", "s.leading == root.leading", "s.trailing == root.trailing",
            "c.top == s.bottom",
            "c.leading == s.leading", "c.width <= root.width * 0.3", "c.bottom <= root.bottom",
        ]
        try expectFreshFrames(
            of: scene(views, rules, presentation: presentation),
            at: Array(stride(from: 250, through: 800, by: 5.5)),
            in: 250...800)
    }
}
