import Foundation
import TestSupport
import Testing

/// Snapshots, configuration and accepted findings.
struct ProjectTests {
    private let moved = Workspace.row.replacing("[150, 20]", with: "[160, 20]")

    @Test func aChangedFrameFailsAgainstItsSnapshot() throws {
        let workspace = try Workspace()
        #expect(try workspace.run("record . --snapshots Frames --device iphone-13").status == 0)
        #expect(try workspace.run("record Row.json --snapshots Frames --device iphone-15").status == 0)
        let check = "check \"$PWD\" --snapshots Frames --device iphone-13 --device iphone-15 --format json"
        #expect(try workspace.run(check).status == 0)
        try workspace.folder.write(moved, to: "Row.json")
        let run = try workspace.run(check)
        #expect(try run.status == 1 && run.findings() == ["snapshot b", "snapshot b"])
        #expect(run.output.contains(#""amount": 10"#))
        #expect(
            try workspace.run("check . --snapshots Frames --device iphone-11 --format json").findings() == [
                "snapshot"
            ])
    }

    @Test func aFailedWriteLeavesTheEarlierSnapshotWhole() throws {
        let workspace = try Workspace()
        _ = try workspace.run("record . --snapshots Frames --device iphone-13")
        let before = try workspace.folder.read("Frames/Row.json.root.json")
        #expect(
            try workspace.run("record . --snapshots Frames --device all", before: "ulimit -f 1;").status == 2)
        #expect(try workspace.folder.read("Frames/Row.json.root.json") == before)
        #expect(try workspace.folder.entries() == ["Frames", "Frames/Row.json.root.json", "Row.json"])
    }

    @Test func theCommandLineWinsOverTheConfiguration() throws {
        let options =
            #"{"format": 1, "options": {"scale": "uniform", "k-for-5": 0.9, "device": "iphone-se-1"}}"#
        let workspace = try Workspace([
            "App/Row.json": Workspace.row, ".pantograph.json": "\u{FEFF}" + options,
        ])
        let layouts = try workspace.run("check . --format json", before: "cd App;").list("layouts")
        #expect(try layouts.count == 1 && layouts[0]["factor"]?.number("") ~= 0.9 * 320 / 390)
        #expect(try workspace.run("check App --scale none --format json").findings() == ["overlap a b"])
        #expect(try workspace.run("check App --no-config").status == 1)
    }

    @Test(arguments: [
        (#""kind": "overlap""#, 0), (#""kind": "clipped""#, 1), (#""file": "App""#, 2),
        (#""file": "R*.json", "kind": "overlap""#, 0),
        (#""file": "Other""#, 1), (#""view": "b", "device": "iPhone SE 1""#, 0),
        (#""view": "b", "scene": "x""#, 1),
    ])
    func findingsAreIgnoredByKindFileOrView(entry: String, status: Int32) throws {
        let workspace = try Workspace([
            "App/Row.json": Workspace.row, ".pantograph.json": "{\"ignore\": [{\(entry)}]}",
        ])
        #expect(try workspace.run("check .").status == status)
    }

    @Test(arguments: [
        (#"{"ignor": []}"#, "'ignore'"), (#"{"format": 2, "new": 1}"#, "format"),
        (#"{"ignore": [{}]}"#, "everything"),
        (#"{"ignore": [{"kind": "overlaps"}]}"#, "'overlap'"),
        (#"{"options": {"scale": "unifrom"}}"#, "'uniform'"),
    ])
    func aBadConfigurationNamesItsLine(text: String, reason: String) throws {
        let run = try Workspace(["Row.json": Workspace.row, ".pantograph.json": "\n" + text]).run("check .")
        #expect(
            run.status == 2 && run.errors.hasPrefix(".pantograph.json:2: error:")
                && run.errors.contains(reason))
    }

    @Test func onlyNewFindingsFailOnceTodaysAreAccepted() throws {
        let workspace = try Workspace()
        #expect(try [workspace.run("check . --accept").status, workspace.run("check .").status] == [0, 0])
        try workspace.folder.write("\n\n" + moved, to: "Row.json")
        #expect(try workspace.run("check .").status == 0)
        try workspace.folder.write(moved.replacing("160", with: "180"), to: "Row.json")
        // It now shows on the three screens that are 375 wide, and on the SE 1 it has grown from 30 to 60.
        let run = try workspace.run("check . --format json")
        #expect(try run.status == 1 && run.findings() == Array(repeating: "overlap a b", count: 4))
    }

    /// These files were saved in format 1. Never edit them: every later version must open them.
    @Test func aProjectOfFormatOneStillOpens() throws {
        let workspace = try Workspace([:])
        let project = Workspace.fixtures.appendingPathComponent("Format1").path
        let run = try workspace.run("check . --format json", before: "cp -R '\(project)/.' .;")
        #expect(
            try run.status == 0 && run.findings() == [] && run.list("layouts").count == 1, "\(run.errors)")
        let elsewhere = try workspace.run("check . --factor 0.4 --format json").findings()
        #expect(elsewhere == ["snapshot title", "snapshot price", "snapshot rule"])
    }

    /// Releases 2 and 3 saved these accepted findings. Never edit them: every later version must open them.
    @Test(arguments: ["AcceptedFormat2", "AcceptedFormat3"])
    func savedAcceptedFindingsStillHold(fixture: String) throws {
        let (workspace, project) = (
            try Workspace([:]), Workspace.fixtures.appendingPathComponent(fixture).path
        )
        let check = "check . --device iphone-se-1 --stress --format json"
        let all = try workspace.run(check + " --no-config", before: "cp -R '\(project)/.' .; mkdir .git;")
            .findings()
        #expect(all == ["truncated hello", "conflict card", "overlap title price", "offscreen name"])
        #expect(try workspace.run(check).findings() == [])
        #expect(try workspace.run(check + " --accept").status == 0 && workspace.run(check).findings() == [])
    }

    /// The bound of 10 conflicts with the chain from 44, which format 2 listed, and with the bound of 30 alone.
    @Test func anEarlierEntryHoldsForAShorterSetThatBreaksTheSameConstraint() throws {
        let chain = #""a.height == 44", "b.height == a.height", "b.height <= 10""#
        func scene(_ more: String) -> String {
            let places = ["a", "b"].map {
                #""\#($0).left == root.left", "\#($0).top == root.top", "\#($0).width == 9""#
            }
            return #"""
                {"views": [{"id": "root"}, {"id": "a", "parent": "root"}, {"id": "b", "parent": "root"}],
                 "constraints": [\#(places.joined(separator: ", ")), "b.height >= 30", \#(chain)\#(more)]}
                """#
        }
        let accepted = #"""
            {"format": 2, "accepted": [{"file": "Pair.json", "scene": "root", "kind": "conflict", "severity": "error",
             "views": ["b", "a"], "detail": [\#(chain)], "amounts": {"iphone-13": 34}}]}
            """#
        let workspace = try Workspace(["Pair.json": scene(""), ".pantograph-accepted.json": accepted])
        let check = "check Pair.json --device iphone-13 --format json"
        #expect(try workspace.run(check + " --no-config").findings() == ["conflict b"])
        #expect(try workspace.run(check).findings() == [])
        try workspace.folder.write(scene(#", "b.width <= 5""#), to: "Pair.json")
        #expect(try workspace.run(check).findings() == ["conflict b"])
    }
}
