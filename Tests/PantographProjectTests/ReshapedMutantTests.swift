import Pantograph
import TestSupport
import Testing

/// `verify(against:)` where the mutant has other views than its original, or has them elsewhere.
struct ReshapedMutantTests {
    private let original: LayoutScene

    /// By design, the badge lies on the icon, and the title lacks 10 of its 50 pt.
    init() throws {
        original = try LayoutScene("Design") { root in
            for (id, x, width) in [("box", 200.0, 100.0), ("icon", 20, 40), ("badge", 50, 20)] {
                root.addView(id).place(at: LayoutRect(x: x, y: 100, width: width, height: 40))
            }
            root.addLabel("title", text: "Hello", font: .system(20)).place(
                at: LayoutRect(x: 20, y: 200, width: 40, height: 20))
        }
    }

    private func check(
        _ policy: ScalingPolicy = .none, on device: Device = .iPhone13,
        options: VerificationOptions = VerificationOptions(),
        _ edit: (inout SceneEditor) throws -> Void
    ) throws -> ScreenCheck {
        var options = options
        options.layout = .halfEm
        return try original.editing(edit).verify(policy, on: [device], against: original, options: options)
            .screens[0]
    }

    private func faults(_ check: ScreenCheck) -> [String] {
        check.findings.filter { $0.severity != .note && $0.when != .design }.map {
            "\($0.kind.rawValue) \($0.views.joined(separator: " ")) \(Int($0.amount ?? 0))"
        }
    }

    @Test(arguments: ["box", "icon", "badge", "title"]) func anotherOrderOrOneViewLessIsNoFault(id: String)
        throws
    {
        for screen in [
            try check { $0.moveView(id, to: "root") },
            try check { $0.moveView(id, to: "root", before: "box") },
            try check { $0.removeView(id) },
            try check(.uniform(), on: .iPhoneSE1) { $0.moveView(id, to: "root") },
        ] {
            #expect(faults(screen) == [])
            #expect(max(screen.deviation, screen.drift) < 1e-6)
        }
    }

    /// Its frame keeps its numbers, so it ends at 100 + 40 in a box that is 40 high.
    @Test func aMovedViewIsComparedWithItself() throws {
        let screen = try check { $0.moveView("icon", to: "box") }
        #expect(faults(screen) == ["clipped icon box 100"] && screen.deviation == 200)
    }

    @Test func anAddedViewHasFaultsButNoDeviation() throws {
        var options = VerificationOptions()
        options.assertions = ["new.width <= 50"]
        let screen = try check(options: options) {
            try $0.handle(of: "root").addView("new").place(
                at: LayoutRect(x: 340, y: 300, width: 60, height: 9))
        }
        #expect(faults(screen).sorted() == ["assertion new 10", "offscreen new 10"] && screen.deviation == 0)
    }

    @Test func theLayoutIsTheMutantsOwn() throws {
        let screen = try check { editor in
            editor.removeView("box")
            editor.moveView("icon", to: "root")
        }
        #expect(screen.layout.frames.map(\.width) == [390, 20, 40, 40])
        #expect(
            screen.layout.scene.views.map(screen.layout.scene.identifier(of:)) == [
                "root", "badge", "title", "icon",
            ])
    }

    @Test func movedAndAddedViewsAreTranslated() throws {
        let options = VerificationOptions(
            translations: ["de": ["title": "Guten Tag", "new": "Willkommen"]])
        let screen = try check(options: options) { editor in
            editor.moveView("title", to: "root", before: "box")
            try editor.handle(of: "title").place(at: LayoutRect(x: 20, y: 200, width: 50, height: 20))
            try editor.handle(of: "root").addLabel("new", text: "Hi", font: .system(20))
                .place(at: LayoutRect(x: 20, y: 300, width: 30, height: 20))
        }
        let translated = screen.findings.filter { $0.when == .language }
        // 9 letters of 10 in 50 pt, and 10 in 30.
        #expect(translated.compactMap(\.amount).sorted() == [40, 70])
    }
}
