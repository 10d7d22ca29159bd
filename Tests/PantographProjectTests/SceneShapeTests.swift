import Pantograph
import TestSupport
import Testing

/// Edits that add, move and remove views.
struct SceneShapeTests {
    /// A row of views 10, 20 and 30 wide, and a card with a dot in it.
    private let original: LayoutScene

    init() throws {
        original = try LayoutScene("Shapes") { root in
            let row = root.addStack("row", spacing: 5)
            for (id, width) in [("a", 10.0), ("b", 20), ("c", 30)] {
                row.addImage(id, width: width, height: 10)
            }
            let card = root.addView("card")
            let dot = card.addView("dot")
            let guide = card.addGuide("guide")
            root.constrain {
                row.top == root.top + 100
                row.leading == root.leading
                (dot.top == card.top).named("inner")
                (dot.leading == root.leading + 7).named("outer")
                (dot.width == 4).named("own")
                guide.top == root.top
            }
            root.expect { dot.width >= 1 }
        }
    }

    /// The edited scene, which must read back from its file as it is.
    private func edited(_ start: LayoutScene? = nil, _ edit: (inout SceneEditor) throws -> Void) throws
        -> LayoutScene
    {
        let scene = try (start ?? original).editing(edit)
        let saved = try LayoutDocument(bytes: Array(scene.sceneFile().utf8), file: "Copy.json").scenes[0]
        #expect(try saved.sceneFile() == scene.sceneFile() && saved.solved().frames == scene.solved().frames)
        return scene
    }

    private func starts(of ids: String..., after edit: (inout SceneEditor) throws -> Void) throws -> [Double]
    {
        let layout = try edited(nil, edit).solved()
        return try ids.map { try layout.frame(of: $0).x }
    }

    private func names(in scene: LayoutScene) -> [String] {
        scene.constraints.map(\.id).filter { !$0.contains(" ") }
    }

    @Test func aStackArrangesItsViewsInTheirNewOrder() throws {
        #expect(try starts(of: "a", "b", "c") { $0.moveView("c", to: "row", before: "a") } == [35, 50, 0])
        #expect(try starts(of: "a", "b", "c") { $0.moveView("a", to: "row") } == [60, 0, 25])
        #expect(try starts(of: "a", "b", "c") { $0.moveView("b", to: "row", before: "b") } == [0, 15, 40])
        #expect(try starts(of: "a", "c") { $0.removeView("b") } == [0, 15])
        #expect(try starts(of: "c") { $0.moveView("a", to: "card") } == [25])
    }

    @Test func editsCompose() throws {
        let found = try starts(of: "a", "new", "b") { editor in
            let new = try editor.handle(of: "card").addView("new")
            new.place(at: LayoutRect(x: 1, y: 2, width: 3, height: 4))
            editor.add("new.width == 8")
            editor.add("new.leading == card.leading + 99")
            editor.moveView("new", to: "row", before: "b")
            editor.removeView("card")
            editor.removeView("a")
            try editor.handle(of: "row").addImage("a", width: 1, height: 10)
            editor.moveView("a", to: "row", before: "new")
        }
        // Widths of 1 and 8, and gaps of 5.
        #expect(found == [0, 6, 19])
    }

    @Test func aMoveDropsTheConstraintsOfTheViewsThatItLeaves() throws {
        #expect(try names(in: edited { $0.moveView("dot", to: "root") }) == ["outer", "own"])
        #expect(try names(in: edited { $0.moveView("dot", to: "card") }) == ["inner", "outer", "own"])
        #expect(try names(in: edited { $0.moveView("card", to: "a") }) == ["inner", "outer", "own"])
        let returned = try edited {
            $0.moveView("dot", to: "root")
            $0.add("dot.top == card.bottom", id: "later")
            $0.moveView("dot", to: "card")
        }
        #expect(names(in: returned) == ["outer", "own", "later"])
        #expect(try edited { $0.moveView("guide", to: "row") }.constraints.count == 5)
    }

    @Test func aRemovedViewTakesWhatNamesIt() throws {
        let scene = try edited { $0.removeView(try original.view("card")) }
        #expect(scene.views.map(scene.identifier(of:)) == ["root", "row", "a", "b", "c"])
        #expect(scene.constraints.count == 2 && scene.assertions.isEmpty)
    }

    @Test func viewsAndConstraintsOutliveAChangeOfShape() throws {
        let (own, dot) = (original.constraints[4], try original.view("dot"))
        let shorter = try edited { editor in
            editor.removeView("row")
            editor.moveView(dot, to: original.views[0])
        }
        #expect(try edited(shorter) { $0.setConstant(9, of: own) }.solved().frame(of: "dot").width == 9)
    }

    @Test func variationsFollowTheirView() throws {
        let varied = try edited { editor in
            let label = try editor.handle(of: "card").addLabel("label", text: "ab")
            label.vary(width: .regular) { $0.text = StyledText("abcd", font: .system(17)) }
        }
        let moved = try edited(varied) { editor in
            editor.removeView("a")
            editor.moveView("label", to: "row", before: "b")
            editor.setFont(.system(20), of: "label")
        }
        let starts = try [Device.iPhone13, Device(width: 1000, height: 1000)].map {
            try moved.solved(on: $0, options: .halfEm).frame(of: "b").x
        }
        // Two letters or four of 10 each, and a gap of 5.
        #expect(starts == [25, 45])
        let error = #expect(throws: LayoutError.self) {
            try varied.editing { try $0.handle(of: "label").vary(width: .compact) { $0.isHidden = true } }
        }
        #expect(error?.message.contains("'label' varies by size class already") == true)
    }

    @Test func mistakesNameTheView() throws {
        func message(_ edit: (inout SceneEditor) throws -> Void) -> String {
            #expect(throws: LayoutError.self) { try original.editing(edit) }?.message ?? ""
        }
        func afterRemoval(_ edit: (inout SceneEditor, _ dot: ViewHandle) throws -> Void) -> Bool {
            message { editor in
                let dot = try editor.handle(of: "dot")
                editor.removeView("card")
                try edit(&editor, dot)
            }.contains("An earlier edit removed 'dot'")
        }
        #expect(message { $0.removeView("root") }.contains("'root' is the root"))
        #expect(message { $0.moveView("root", to: "card") }.contains("'root' is the root"))
        #expect(message { $0.moveView("card", to: "dot") }.contains("'card' cannot go into itself"))
        #expect(message { $0.moveView("card", to: "card") }.contains("'card' cannot go into itself"))
        #expect(message { $0.moveView("a", to: "guide") }.contains("'guide', which is a layout guide"))
        #expect(message { $0.moveView("a", to: "card", before: "b") }.contains("no child of 'card'"))
        #expect(message { $0.moveView("a", to: "crad") }.contains("'card'"))
        #expect(message { try $0.handle(of: "card").addView("a") }.contains("Two views have the id 'a'"))
        #expect(message { try $0.handle(of: "card").addView("") }.contains("empty id"))
        #expect(
            message { try $0.handle(of: "guide").addView("in") }.contains("'in' makes a layout guide hold"))
        #expect(afterRemoval { editor, _ in editor.add("dot.width == 1") })
        #expect(afterRemoval { editor, _ in editor.removeView(try original.view("dot")) })
        #expect(afterRemoval { _, dot in dot.addView("late") })
        #expect(afterRemoval { _, dot in dot.constrain { dot.width == 1 } })
    }

    /// A `ViewGraph` is the other place that knows what UIKit drops.
    @Test(arguments: 0..<40) func randomEditsAgreeWithAViewGraph(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        var graph = ViewGraph(name: "Graph", baseline: .iPhone13, file: nil)
        var items = [graph.make(GraphView("root", ViewDescription()))]
        let scene = try LayoutScene("Edited") { _ in }.editing { editor in
            for step in 0..<80 {
                let (one, other) = (random.pick(items), random.pick(items))
                let (name, otherName) = (graph[one].name, graph[other].name)
                switch random.integer(0...9) {
                case 0...2:
                    items.append(graph.make(GraphView("v\(step)", ViewDescription())))
                    try graph.add(items[items.count - 1], to: one)
                    try editor.handle(of: name).addView("v\(step)")
                case 3...5:
                    let record = ConstraintRecord(
                        AnchorRecord(one, .width), .equal, AnchorRecord(other, .height))
                    try graph.activate(graph.makeConstraint(record, name: "c\(step)"))
                    editor.add("\(name).width == \(otherName).height", id: "c\(step)")
                case 6...8 where !graph.holds(one, other):
                    let siblings = graph.subviews(of: other).filter { $0 != one }
                    let place = random.integer(0...siblings.count)
                    try graph.add(one, to: other, at: place)
                    editor.moveView(
                        name, to: otherName, before: siblings.dropFirst(place).first.map { graph[$0].name })
                case 9 where one != 0:
                    graph.remove(one)
                    items.removeAll { !graph.holds(0, $0) }
                    editor.removeView(name)
                default: continue
                }
            }
        }
        func outline(_ scene: LayoutScene) -> [String: [String]] {
            Dictionary(grouping: scene.views) { scene.parent(of: $0).map(scene.identifier(of:)) ?? "" }
                .mapValues { $0.map(scene.identifier(of:)) }
        }
        let expected = try graph.scene(from: 0)
        #expect(outline(scene) == outline(expected))
        #expect(names(in: scene).sorted() == names(in: expected).sorted())
    }

    /// A walk that recursed, or an edit that visited every sibling, would not get through these.
    @Test func largeScenesTakeManyEdits() throws {
        let count = 30_000
        let large = try LayoutScene("Large") { root in
            var inner = root.addView("deep")
            for index in 0..<count {
                let view = root.addView("v\(index)")
                root.constrain { view.top == root.top }
                inner = inner.addView("d\(index)")
            }
        }
        let scene = try large.editing { editor in
            for index in stride(from: 0, to: count, by: 2) {
                editor.removeView("v\(index)")
                editor.moveView("v\(index + 1)", to: "root", before: "deep")
            }
            editor.moveView("deep", to: "v1")
            editor.removeView("d\(count / 2)")
        }
        #expect(scene.views.count == 2 + count)
        #expect(scene.constraints.count == count / 2)
        #expect(try scene.parent(of: scene.view("deep")) == scene.view("v1"))
    }
}
