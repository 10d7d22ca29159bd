import TestSupport
import Testing
import TextFiles

/// Planning again loses nothing that the run did not plan.
struct SavedPlanTests {
    /// The box ends 700 below the top, which the SE 1 and the iPhone 8 do not have.
    private static func tall(_ name: String, top: Int = 400) -> String {
        """
        {"format": 1, "name": "\(name)", "views": [{"id": "r"}, {"id": "box", "parent": "r"}], "constraints": [
          "box.top == r.top + \(top)", "box.left == r.left", "box.width == 100", "box.height == 300"]}
        """
    }

    private let workspace: Workspace

    init() throws {
        workspace = try Workspace(["App/A.json": Self.tall("One"), "App/B.json": Self.tall("Two")])
    }

    private func members() throws -> [String] {
        try workspace.folder.read("Plan.swift").matches(of: /static let (\w+)/).map { String($0.1) }
    }

    @Test(arguments: ["App/A.json", "App --scene One", "App --device iphone-se-1", "App --device iphone-13"])
    func planningAPartKeepsTheRest(part: String) throws {
        let save = "--output plan.json --swift Plan.swift"
        _ = try workspace.run("plan App \(save)")
        let whole = try ["plan.json", "Plan.swift"].map(workspace.folder.read)
        #expect(try workspace.run("plan \(part) \(save)").status == 0)
        #expect(try ["plan.json", "Plan.swift"].map(workspace.folder.read) == whole)
        #expect(try members() == ["one", "two"] && workspace.run("check App --plan plan.json").status == 0)
    }

    @Test func aBrokenFileKeepsItsPlanAndADeletedOneLosesIt() throws {
        _ = try workspace.run("plan App --swift Plan.swift")
        try workspace.folder.write(String(Self.tall("Two").dropLast(9)), to: "App/B.json")
        #expect(try workspace.run("plan App --swift Plan.swift").status == 2 && members() == ["one", "two"])
        #expect(try workspace.run("plan App --swift Plan.swift", before: "rm App/B.json;").status == 0)
        #expect(try members() == ["one"])
    }

    @Test(arguments: ["", "{", "null"])
    func aFileThatIsNoSceneAnyMoreKeepsItsPlanAndItsSnapshot(remains: String) throws {
        func save() throws {
            _ = try ["plan App --swift Plan.swift", "record App --device iphone-13"].map {
                try workspace.run($0)
            }
        }
        try save()
        try workspace.folder.write(remains, to: "App/B.json")
        try save()
        #expect(
            try members() == ["one", "two"]
                && workspace.folder.entries().contains("Snapshots/App/B.json.r.json"))
    }

    @Test func aSceneThatNeedsNoScalingAnyMoreLosesItsMember() throws {
        _ = try workspace.run("plan App --swift Plan.swift")
        try workspace.folder.write(Self.tall("One", top: 100), to: "App/A.json")
        #expect(try workspace.run("plan App/A.json --swift Plan.swift").status == 0 && members() == ["two"])
    }

    @Test func aNewNamesakeDoesNotTakeOrRenameAMember() throws {
        _ = try workspace.run("plan App --swift Plan.swift")
        try workspace.folder.write(Self.tall("One"), to: "App/C.json")
        let run = try workspace.run("plan App/C.json --swift Plan.swift")
        #expect(try members() == ["one", "two", "oneCR"] && run.output.contains("scale(plan: .oneCR)"))
    }

    @Test func aSceneIsNotCheckedOnAScreenThatOnlyAnotherWas() throws {
        _ = try workspace.run("plan App/A.json --device iphone-se-1 --output plan.json")
        _ = try workspace.run("plan App/B.json --device iphone-8 --output plan.json")
        // 700 is too tall for the iPhone 8 too, where A must still borrow the SE 1's factors.
        #expect(try workspace.run("check App --plan plan.json --device iphone-8").status == 0)
    }

    /// Release 2's files end with their members.
    @Test func aSwiftFileWithNoRecordKeepsItsOtherMembers() throws {
        _ = try workspace.run("plan App --swift Plan.swift")
        let source = try workspace.folder.read("Plan.swift").prefix(through: "\n}\n")
        try workspace.folder.write(source.replacing("\n", with: "\r\n"), to: "Plan.swift")
        #expect(try workspace.run("plan App/A.json --swift Plan.swift").status == 0)
        #expect(try workspace.folder.read("Plan.swift").prefix(through: "\n}\n") == source)
    }

    @Test(arguments: [
        ("--output", #"let keys = ["scenes", "verdict"]"#), ("--output", #"{"scenes": []}"#),
        ("--output", #"{"format": 1, "scenes": [{"title": "Act one"}]}"#),
        ("--swift", "let note = \"// Written by 'pantograph plan'.\""),
        ("--html", "<!DOCTYPE html>\n<title>Pantograph: our notes</title>"),
    ])
    func aFileThatOnlyLooksLikeOursStays(flag: String, content: String) throws {
        try workspace.folder.write(content, to: "mine.html")
        let run = try workspace.run("plan App \(flag) mine.html")
        #expect(run.status == 2 && run.errors.contains("\(flag) would replace"))
        #expect(try workspace.folder.read("mine.html") == content)
    }
}

extension String {
    fileprivate func prefix(through end: String) -> String {
        String(self[..<(firstRange(of: end)?.upperBound ?? endIndex)])
    }
}
