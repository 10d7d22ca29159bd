import Pantograph
import Testing

/// A title 24 pt down in a scroll view that fills an iPhone 13, whose top inset is 47.
struct ScrollInsetTests {
    private func page(_ settings: String, height: Int, top: String = "s.content", bars: String = "{}") throws
        -> LayoutScene
    {
        try scene(
            """
            {"id": "s", "parent": "root", "kind": "scroll", \(settings)}, {"id": "page", "parent": "s", "kind": "view"},
            {"id": "title", "parent": "page", "kind": "label", "text": "Sent"}
            """,
            ["top", "leading", "bottom", "trailing"].flatMap {
                ["s.\($0) == root.\($0)", "page.\($0) == s.content.\($0)"]
            }
                + [
                    "page.width == s.frame.width", "page.height == \(height)",
                    "title.leading == page.leading",
                    "title.top == \(top).top + 24",
                ], presentation: bars)
    }

    private func drawnTop(in scene: LayoutScene) throws -> Double {
        try scene.solved().framesInRoot()[scene.view("title").index].y
    }

    @Test(arguments: [
        ("always", 700, 71.0), ("automatic", 700, 24.0), ("automatic", 2000, 71.0),
        ("scrollableAxes", 2000, 71.0), ("never", 2000, 24.0),
    ])
    func contentIsDrawnPastTheInset(behavior: String, height: Int, top: Double) throws {
        let scene = try page(#""insetAdjustment": "\#(behavior)""#, height: height)
        #expect(try drawnTop(in: scene) == top)
        #expect(try scene.solved().frame(of: "title").y == 24)
        #expect(try scene.verify(on: [.iPhone13]).findings.map(\.kind) == (top < 47 ? [.unsafeArea] : []))
    }

    @Test func solveGivesTheInset() throws {
        let file = try page(#""insetAdjustment": "always""#, height: 700).sceneFile()
        let report = try Project(["Page.json": file]).open { $0.screens = [.baseline] }.solve()
        #expect(report.json().contains(#""contentInset": [47, 0, 34, 0]"#))
    }

    @Test func shortContentIsInsetIfItBouncesOrLiesUnderABar() throws {
        #expect(try drawnTop(in: page(#""bouncesVertically": true"#, height: 700)) == 47 + 24)
        let underBar = try page(#""clips": true"#, height: 700, bars: #"{"navigationBar": "translucent"}"#)
        #expect(try drawnTop(in: underBar) == 47 + 44 + 24)
    }

    @Test(arguments: ["always", "automatic", "never"], [700, 2000])
    func theSafeAreaCountsOnceWhoeverTakesIt(behavior: String, height: Int) throws {
        let scene = try page(#""insetAdjustment": "\#(behavior)""#, height: height, top: "page.safeArea")
        #expect(try drawnTop(in: scene) == 47 + 24)
    }
}
