import Foundation
import LayoutDocuments
import LayoutEngine
import LayoutModel
import TestSupport
import Testing
import TextFiles

struct GraphLoadingTests {
    private var graph: ViewGraph
    private let root: ViewGraph.Item

    /// A card that is 200 wide, or 300 in a regular width, holds a badge. No size class installs `wide`.
    init() throws {
        let regular = #"<variation key="widthClass=regular" constant="300"/>"#
        let badge = Sample.view(
            "view", "badge",
            constraints: [
                Sample.tie(".width", by: 20, #"id="narrow""#), Sample.tie(".width", by: 60, #"id="wide""#),
                Sample.tie(".height", by: 20),
            ],
            #"<variation key="default"><mask key="constraints"><exclude reference="wide"/></mask></variation>"#
                + #"<variation key="widthClass=regular" hidden="YES"/>"#)
        let card = Sample.view(
            "view", "card", subviews: [badge],
            constraints: [
                Sample.tie(".width", by: 200, #"id="span""#, regular), Sample.tie(".height", by: 100),
            ]
                + Sample.pin("badge", to: "card", ["top", "trailing"]))
        let text = Sample.xib(Sample.root([card], Sample.pin("card", to: "root", ["top", "leading"])))
        let content = try DocumentContent(EditableText(Data(text.utf8)), file: "Card.xib")
        (graph, root) = (try #require(Nib(content, at: "Card.xib").roots.first).graph, 0)
    }

    private func constraint(_ id: String) throws -> ViewGraph.ConstraintID {
        try #require(graph.constraint(withInterfaceID: id))
    }

    @Test mutating func codeMovesAViewAndSwitchesAConstraint() throws {
        #expect(try graph.scene(from: root).solved().exact("badge") ~= [180, 0, 20, 20])
        let badge = try #require(graph.view(withInterfaceID: "badge"))
        graph.deactivate(try constraint("narrow"))
        try graph.activate(constraint("wide"))
        try graph.add(badge, to: root)
        for edge in [LayoutAttribute.bottom, .trailing] {
            let tie = ConstraintRecord(
                AnchorRecord(badge, edge), .equal, AnchorRecord(root, edge), constant: -5)
            try graph.activate(graph.makeConstraint(tie))
        }
        let layout = try graph.scene(from: root).solved()
        #expect(try layout.exact("badge") ~= [375 - 5 - 60, 667 - 5 - 20, 60, 20])
        #expect(
            layout.brokenConstraints.isEmpty
                && layout.scene.place(ofView: 2) == Place(file: "Card.xib", line: 2))
    }

    @Test func aFileEditReachesEveryFormOfAConstraintAndAnEditorOnlyOne() throws {
        let scene = try graph.scene(from: root)
        let compact = try #require(scene.constraints.first { $0.id == "span" })
        func spans(_ scene: LayoutScene) -> [Double] {
            scene.constraintRecords.filter { $0.constant >= 200 && !$0.sizeClasses.isEmpty }.map(\.constant)
        }
        #expect(try spans(scene) == [200, 300] && spans(scene.editing { $0.remove(compact) }) == [300])
        let edited = try scene.applying([.remove(constraint: compact.index)])
        #expect(spans(edited).isEmpty && edited.constraintRecords.count == scene.constraintRecords.count)
    }

    @Test mutating func sizeClassesSurviveChanges() throws {
        let (pad, badge) = (
            Device(width: 800, height: 1000), try #require(graph.view(withInterfaceID: "badge"))
        )
        try graph.add(badge, to: root, at: 0)
        graph.deactivate(try constraint("span"))
        try graph.activate(constraint("span"))
        let scene = try graph.scene(from: root)
        #expect(
            try scene.solved().exact("card").width ~= 200 && scene.solved(on: pad).exact("card").width ~= 300)
        #expect(
            try [.iPhone8, pad].map { try scene.solved(on: $0).isVisible(scene.view("badge")) } == [
                true, false,
            ])

        graph.setConstant(50, of: try constraint("span"))
        #expect(try graph.scene(from: root).solved(on: pad).exact("card").width ~= 50)
    }
}
