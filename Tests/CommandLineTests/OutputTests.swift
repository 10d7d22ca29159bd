import Foundation
import TestSupport
import Testing

/// What a run writes, and what it must not.
struct OutputTests {
    private let xib =
        #"<document targetRuntime="iOS.CocoaTouch"><objects><view id="v"/></objects></document>"#

    @Test(arguments: [
        "*.xib", "Row.json a.xib", "notes.txt a.xib", "link.html b.xib", "new.xib b.xib", "b.xib .",
        "/dev/..$PWD/a.xib b.xib", "/dev/..$PWD/notes.txt b.xib",
    ])
    func noPageReplacesAUsersFile(words: String) throws {
        let files = ["a.xib": xib, "b.xib": xib, "Row.json": Workspace.row, "notes.txt": "Mine"]
        let workspace = try Workspace(files)
        try workspace.folder.link("link.html", to: "a.xib")
        let run = try workspace.run("check --html \(words)")
        #expect(run.status == 2 && run.errors.contains("--html report.html") && run.output.isEmpty)
        for (name, text) in files { #expect(try workspace.folder.read(name) == text) }
    }

    @Test func aPageReplacesAnEarlierOneOrGoesToStandardOutput() throws {
        let workspace = try Workspace()
        for _ in 1...2 { #expect(try workspace.run("check Row.json --html page").status == 1) }
        let run = try workspace.run("check Row.json --html -")
        #expect(try run.output == workspace.folder.read("page") && run.errors.contains("Failed on 1 of 14"))
        #expect(try workspace.folder.entries() == ["Row.json", "page"])
        #expect(try workspace.run("check Row.json --html - --format json").status == 2)
    }

    @Test(arguments: ["Missing.json", "--html /dev/full"])
    func aRunWithAnErrorHasNotPassed(words: String) throws {
        let run = try Workspace().run("check Row.json --device iphone-13 \(words)")
        #expect(run.status == 2 && run.output.contains("Incomplete") && !run.output.contains("Passed"))
    }

    @Test func ourOwnOutputIsNoInput() throws {
        let workspace = try Workspace()
        let plain = try workspace.run("check . --format json")
        #expect(try workspace.run("check . --format json >report.json 2>log.json").status == plain.status)
        #expect(
            try workspace.folder.read("report.json") == plain.output
                && workspace.folder.read("log.json") == "")
    }

    @Test(arguments: [".pantograph.json", ".pantograph-accepted.json"])
    func aNamedPipeIsAnErrorAndNoWait(name: String) throws {
        let run = try Workspace().run("check Row.json", before: "mkfifo \(name); timeout 60")
        #expect(run.status == 2 && run.errors.contains("\(name): error: Cannot read the file: it is a pipe"))
    }

    @Test(arguments: [
        "solve .", "check .", "check -- ::*", "check --format junit -- ::*", "check -- ::missing",
    ])
    func namesAreNeverCommandsInALog(words: String) throws {
        let named = Workspace.row.replacing("Row", with: " ::error::x")
        let run = try Workspace(["::a.json": named, "b.json": named]).run(words)
        let lines = (run.output + run.errors).split(separator: "\n").map { $0.drop { $0 == " " } }
        #expect(!lines.isEmpty && !lines.contains { $0.hasPrefix("::") })
    }

    @Test func anInterruptedRecordLeavesNoTemporaryFile() throws {
        let workspace = try Workspace(
            Dictionary(uniqueKeysWithValues: (1...400).map { ("\($0).json", Workspace.row) }))
        let interrupt = "until [ -d Frames ]; do sleep 0.01; done; sleep 0.05; kill $!; wait $!"
        #expect(
            try workspace.run("record . --snapshots Frames --device iphone-13 & \(interrupt)").status == 143)
        #expect(try workspace.folder.entries().allSatisfy { $0 == "Frames" || $0.hasSuffix(".json") })
    }
}
