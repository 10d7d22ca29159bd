import Testing

struct SinceCommandTests {
    private static let commit =
        "git init -qb main && git add -A && git -c user.name=Test -c user.email=test@example.com commit -qm first &&"

    /// `Row.json` is broken further, and `Old.json` keeps its overlap.
    private func changed() throws -> Workspace {
        let workspace = try Workspace(["Row.json": Workspace.row, "Old.json": Workspace.row])
        #expect(try workspace.run("check . --since main", before: Self.commit).status == 0)
        try workspace.folder.write(Workspace.row.replacing("[200, 20]", with: "[230, 20]"), to: "Row.json")
        return workspace
    }

    @Test func theJSONListsTheScenesThatDiffer() throws {
        let run = try changed().run("check . --since main --format json")
        let changes = try run.list("changes").map { change in
            try ["file", "scene", "change"].map { try change[$0]?.string($0) }
        }
        #expect(run.status == 1 && changes == [["./Row.json", "root", "broken"]])
    }

    @Test func annotationsAreForTheChangeAlone() throws {
        let workspace = try changed()
        let output = try workspace.run("check . --since main --format github --summary summary.md").output
        #expect(
            try workspace.folder.read("summary.md")
                == workspace.run("check . --since main --format markdown").output)
        #expect(output.contains("::error file=Row.json") && !output.contains("Old.json"))
    }

    @Test func nothingIsLeftInTheTemporaryFolder() throws {
        let workspace = try changed()
        #expect(
            try workspace.run("check . --since main", before: "mkdir .tmp && TMPDIR=\"$PWD/.tmp\"").status
                == 1)
        #expect(try workspace.folder.entries().filter { $0.hasPrefix(".tmp/") } == [])
    }

    @Test(arguments: [
        ("", "PATH=/nowhere", "Install git"), ("--accept", "", "Leave one out"),
        ("--since nope", "", "git fetch"),
    ])
    func aRefusalHasStatus2AndARemedy(words: String, setUp: String, remedy: String) throws {
        let run = try changed().run("check . --since main \(words)", before: setUp)
        #expect(run.status == 2 && run.errors.contains(remedy))
    }
}
