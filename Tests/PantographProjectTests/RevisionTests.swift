import Foundation
import Pantograph
import Testing

/// How `--since` gets its revision.
struct RevisionTests {
    private func refusal(_ project: Project, since name: String) -> String {
        #expect(throws: LayoutError.self) { try project.changes(since: name) }?.message ?? ""
    }

    @Test func theRepositoryIsOnlyRead() throws {
        let project = try Project(["Row.json": Project.row, "Other.json": Project.row]).commit()
        try project.edit("Row.json", "[200, 20]", to: "[230, 20]")
        // A file that was only touched makes `git diff` write the index.
        try FileManager.default.setAttributes(
            [.modificationDate: Date(timeIntervalSince1970: 0)], ofItemAtPath: project.path("Other.json"))
        func contents() throws -> [String: Data?] {
            Dictionary(
                uniqueKeysWithValues: try project.folder.entries().map {
                    ($0, FileManager.default.contents(atPath: project.path($0)))
                })
        }
        let before = try contents()
        #expect(try project.changes().outcomes == ["broken Row"] && contents() == before)
    }

    @Test func aLinkInTheWayIsNotWrittenThrough() throws {
        let project = try Project(["Screens/Row.json": Project.row]).commit()
        try project.git("mv Screens Views")
        try project.folder.link(
            "Screens", to: "../" + URL(fileURLWithPath: project.folder.path).lastPathComponent + "/Views")
        try project.edit("Views/Row.json", "[200, 20]", to: "[230, 20]")
        #expect(
            try project.changes().outcomes == ["broken Row"]
                && project.folder.read("Views/Row.json").contains("[230, 20]"))
    }

    @Test func whatGitIgnoresIsNoPartOfTheChange() throws {
        let project = try Project(["Made.json": Project.row, ".gitignore": "Made.json"]).commit()
        #expect(try project.changes().outcomes == [])
    }

    @Test func laterWorkOnMainIsNotTakenForTheBranchs() throws {
        let project = try Project().commit()
        try project.git("branch topic")
        try project.edit("Row.json", "[200, 20]", to: "[100, 20]")
        try project.commit().git("checkout topic")
        try project.edit("Row.json", "root.top + 100", to: "root.top + 110")
        #expect(try project.commit().changes().outcomes == ["moved Row"])
    }

    @Test func aSubmoduleIsComparedWithItsEarlierCommit() throws {
        let (library, project) = (try Project().commit(), try Project([:]).commit())
        try project.git("submodule add \(library.folder.path) Kit")
        try project.commit().edit("Kit/Row.json", "[200, 20]", to: "[230, 20]")
        try project.git("-C Kit commit -am wider")
        #expect(try project.changes().outcomes == ["broken Row"])
        withExtendedLifetime(library) {}
    }

    @Test(arguments: [
        "nope", "--output=made", "$(touch made)", "main; touch made", "^main", "main..main", "main:Row.json",
        "a\0b",
    ])
    func aNameStaysAnArgument(name: String) throws {
        let project = try Project().commit()
        #expect(
            try refusal(project, since: name).contains("has no revision")
                && !project.folder.entries().contains("made"))
    }

    @Test func aShallowCloneAndAPlainFolderGetTheirRemedies() throws {
        let (origin, clone) = (try Project().commit(), try Project([:]))
        #expect(refusal(clone, since: "main").contains("no git repository"))
        try origin.edit("Row.json", "100", to: "110")
        try clone.remove(".pantograph.json")
        try clone.git("clone --depth 1 file://\(origin.commit().folder.path) .")
        #expect(refusal(clone, since: "HEAD~1").contains("fetch-depth: 0"))
        withExtendedLifetime(origin) {}
    }
}
