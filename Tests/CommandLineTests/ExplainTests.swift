import Testing
import TextFiles

struct ExplainTests {
    private static let log = """
        ("<NSLayoutConstraint:0x1 H:[UILabel:0xa'##[x]'(30)]>", "<NSLayoutConstraint:0x2 H:[UILabel:0xa(38)]>")
        Will attempt to recover by breaking constraint <NSLayoutConstraint:0x2 H:[UILabel:0xa(38)]>
        """

    @Test(arguments: ["log.txt", "<log.txt", "- <log.txt"])
    func aLogComesFromAFileOrStandardInput(_ words: String) throws {
        let run = try Workspace(["log.txt": Self.log]).run("explain --format json \(words)")
        let conflict = try #require(run.list("conflicts").first)
        #expect(try run.status == 0 && conflict["amount"]?.number("") == 8)
        #expect(try conflict["constraints"]?.array("").map { try $0.string("") } == ["0x1", "0x2"])
        #expect(try conflict["broken"]?.string("") == "0x2")
    }

    @Test func theTextNamesThePlaceAndRunsNoCommand() throws {
        let output = try Workspace(["log.txt": Self.log]).run("explain log.txt").output
        #expect(output.hasPrefix("log.txt:1: error: These 2 constraints cannot all hold, by 8 pt."))
        #expect(output.contains("is 38 pt wide [broken]") && !output.contains("##["))
    }

    @Test func textWithNoConstraintEndsWithTwo() throws {
        let run = try Workspace(["log.txt": "hello"]).run("explain log.txt --format json")
        #expect(try run.status == 2 && run.list("conflicts").isEmpty && run.list("errors").count == 1)
        #expect(run.errors.hasPrefix("log.txt: error: The text holds no constraint."))
    }
}
