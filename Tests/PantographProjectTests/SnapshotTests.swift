import Pantograph
import Testing

struct SnapshotTests {
    private static func scene(_ id: String) -> String { #"{"format": 1, "views": [{"id": "\#(id)"}]}"# }

    private static func storyboard(_ ids: [String]) -> String {
        let views = ids.enumerated().map {
            #"<view id="\#($1)"><rect key="frame" width="9\#($0)" height="50"/></view>"#
        }
        return #"<document targetRuntime="iOS.CocoaTouch"><objects>\#(views.joined())</objects></document>"#
    }

    private func open(_ project: Project, _ path: String = "App", scenes: [String] = []) throws
        -> LayoutProject
    {
        try project.open(path) { ($0.snapshots, $0.scenes) = (project.path("Frames"), scenes) }
    }

    @Test func aSceneThatWentFailsUntilItIsRecordedAgain() throws {
        let project = try Project([
            "App/A.json": Self.scene("a"), "App/B.json": Self.scene("b"),
            "App/C.xib": Self.storyboard(["c", "d"]),
        ])
        #expect(try open(project).record().files.count == 4)
        try project.remove("App/B.json")
        try project.folder.write(Self.storyboard(["c"]), to: "App/C.xib")
        let report = try open(project).check()
        #expect(
            report.faults == ["snapshot", "snapshot"] && report.scenes.map(\.id) == ["a", "c", "b", "d"])
        #expect(try open(project, "App/A.json").check().passed && open(project, scenes: ["a"]).check().passed)
        #expect(try open(project).record().notes.count == 2 && open(project).check().passed)
    }

    @Test func aBrokenFileKeepsItsSnapshot() throws {
        let project = try Project(["App/A.json": Self.scene("a"), "App/B.xib": Self.storyboard(["b"])])
        _ = try open(project).record()
        try project.folder.write("<document", to: "App/B.xib")
        #expect(try open(project).record().errors.count == 1 && open(project).check().findings == [])
        #expect(try project.folder.entries().contains("Frames/App/B.xib.b.json"))
    }

    @Test func longIdsGetAFileEachAndTheOldNameStillOpens() throws {
        let stem = String(repeating: "x", count: 40)
        let project = try Project([
            "App/A.xib": Self.storyboard([stem + "1", stem + "2"]),
            "Frames/App/A.xib.\(stem).json":
                #"{"format": 1, "snapshot": "\#(stem)1", "screens": {"iphone-se-1": {"\#(stem)1": [0, 0, 90, 50]}}}"#,
        ])
        #expect(try open(project).check().scenes.map { $0.screens[0].findings.count } == [0, 1])
        #expect(try Set(open(project).record().files).count == 2 && open(project).check().passed)
    }

    @Test func accentsMatchHoweverTheyAreComposed() throws {
        let project = try Project(["App/Cafe\u{301}.json": Self.scene("e\u{301}")])
        _ = try open(project).record()
        try project.remove("App/Cafe\u{301}.json")
        try project.folder.write(Self.scene("\u{E9}"), to: "App/Caf\u{E9}.json")
        #expect(try open(project).check().passed)
    }

    @Test func aSnapshotIsAValue() throws {
        let scene = try LayoutDocument(bytes: Array(Project.row.utf8), file: "Row.json").scenes[0]
        var snapshot = FrameSnapshot(scene: scene.id)
        snapshot.record(try scene.solved())
        let wider = try LayoutDocument(
            bytes: Array(Project.row.replacing("150", with: "160").utf8), file: "-")
        #expect(try snapshot.findings(comparing: wider.scenes[0].solved()).map(\.amount) == [10])
        #expect(!snapshot.hasFrames(in: LayoutEnvironment(device: .iPhone13, isRightToLeft: true)))
    }
}
