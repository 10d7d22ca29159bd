import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling
import TestSupport
import Testing

/// `verify(against:)`, where the edit added a view.
struct EditedSceneTests {
    /// A button from 20 to 220 on a backdrop, and whatever `add` puts beside them.
    private func cart(_ add: (ViewHandle) -> Void = { _ in }) throws -> LayoutScene {
        try LayoutScene("Cart") { root in
            root.addView("backdrop").put(in: root, y: 60, width: 320, height: 300)
            root.addButton("pay", title: "Pay").put(in: root, x: 20, y: 100, width: 200, height: 44)
            add(root)
        }
    }

    private func overlaps(_ edited: LayoutScene, _ policy: ScalingPolicy = .none) throws -> [String] {
        try edited.verify(policy, on: [.iPhone13], against: cart()).findings.filter { $0.kind == .overlap }
            .map { "\($0.severity) \($0.views.joined(separator: " ")) \($0.amount?.pointsText ?? "")" }
    }

    @Test func anAddedViewIsFoundToOverlap() throws {
        let edited = try cart {
            $0.addButton("back", title: "Back").put(in: $0, x: 190, y: 100, width: 100, height: 44)
        }
        #expect(try overlaps(edited) == ["error pay back 30"])
        #expect(try overlaps(edited, .uniform().fixed(at: 0.5)) == ["error pay back 15"])
    }

    @Test func anAddedViewMayLieOnABackdropButNotCoverAControl() throws {
        #expect(
            try overlaps(cart { $0.addView("rule").put(in: $0, x: 20, y: 200, width: 100, height: 9) }) == [])
        #expect(
            try overlaps(cart { $0.addView("sheet").put(in: $0, x: 10, y: 90, width: 300, height: 99) }) == [
                "error pay sheet 44"
            ])
    }

    @Test func whatWouldPassAnythingIsRefused() throws {
        let scene = try cart()
        var limitless = VerificationOptions()
        limitless.maxDeviation = .nan
        for options in [VerificationOptions(tolerance: .nan), VerificationOptions(tolerance: -1), limitless] {
            #expect(throws: LayoutError.self) { try scene.verify(options: options) }
        }
        #expect(throws: LayoutError.self) { try scene.verify(on: []) }
        #expect(throws: LayoutError.self) { try scene.verify(on: [], against: scene) }
    }
}
