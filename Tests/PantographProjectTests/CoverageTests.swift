import Pantograph
import Testing

struct CoverageTests {
    private static let others = [
        "Screens.swift": """
        class Base: UIViewController {}
        final class Inbox: Base, UITableViewDelegate {}
        struct About: View { var body: some View { Text("About") } }
        protocol Showing {}
        class Presenter: Showing {}
        class Model: NSObject {}
        #Preview("Empty") { Inbox() }
        """,
        "Old.h": "@interface OldCell : UITableViewCell\n@end", "AppTests/Fake.swift": "class Fake: UIView {}",
    ]

    @Test func everyScreenAndViewIsCounted() throws {
        let report = try Project(.title, Self.others).open().check()
        #expect(
            report.coverage.entries.map { "\($0.name) \($0.line) \($0.status)" } == [
                "Home 1 whole", "OldCell 1 unchecked", "Base 1 whole", "Inbox 2 whole", "About 3 unchecked",
                "Empty 7 whole",
            ])
        #expect(
            report.coverage.summary
                == "Checked 4 of 6 screens and views. Not checked: 1 SwiftUI, 1 built in Objective-C.")
        #expect(report.passed)
    }

    @Test(arguments: [
        ("title.textColor = .red", Coverage.Status.whole, 1),
        ("titleTop.constant = model.inset", .partial, 3),
        ("\ntitle.text = model.name\ntitle.font = model.font", .partial, 5),
    ])
    func aClassIsPartialFromItsFirstUnknownLine(code: String, status: Coverage.Status, line: Int) throws {
        let entry = try #require(
            try Project(.title, code: code, in: "configure").open().check().coverage.entries.first)
        #expect((entry.status, entry.line) == (status, line))
    }

    @Test func theSearchesGiveTheirCoverageInJSON() throws {
        let app = try Project(.title, ["Row.swift": "struct Row: View {}"])
        for json in [
            try app.open().fix().json(), try app.open().tune().json(), try app.open().sweep().json(),
        ] {
            #expect(
                json.contains("Checked 1 of 2 screens and views. Not checked: 1 SwiftUI.")
                    && json.contains(#""class": "Row""#))
        }
    }

    @Test func aLaunchScreenAloneDoesNotPass() throws {
        let launch = ["LaunchScreen.xib": Xib.title.text, ".git/HEAD": ""]
        #expect(try Project(launch).open().check().passed)
        let report = try Project(launch.merging(["About.swift": "struct About: View {}"]) { $1 }).open()
            .check()
        #expect(
            report.errors.map { $0.message.hasPrefix("Only a launch screen") } == [true] && !report.passed)
    }

    @Test func aRunThatChecksNothingDoesNotPass() throws {
        let ignored = try Project(.title, configuration: #"{"ignore": [{"file": "Base.lproj"}]}"#).open()
            .check()
        #expect(
            !ignored.passed
                && ignored.coverage.summary == "Checked 0 of 1 screens and views. Not checked: 1 ignored.")
        let code = try Project(["Bare.swift": "class Bare: UIView {}"]).open().check()
        #expect(!code.passed && code.errors[0].message.contains("1 laying nothing out"))
        let table = try Project(.title, LanguageTests.tables).open("de.lproj/Home.strings").check()
        #expect(table.errors.map { $0.message.hasPrefix("This is a table of strings") } == [true])
    }

    @Test func aFileInNoTargetIsListedAndDrawsNoFinding() throws {
        let report = try Project.app(.title, ["Old.xib": Xib.row.text.replacing("Home", with: "Old")]).open()
            .check()
        #expect(report.passed && report.findings.isEmpty)
        #expect(report.coverage.summary == "Checked 1 of 2 screens and views. Not checked: 1 in no target.")
        #expect(try !Project.app(builds: false).open().check().passed)
    }

    @Test func aListedFileThatIsMissingIsAnError() throws {
        let project = try Project.app(.title, ["Row.json": Project.row])
        try project.remove("Base.lproj/Home.xib")
        #expect(try project.open().check().errors.map { $0.file?.hasSuffix("Base.lproj/Home.xib") } == [true])
    }

    @Test func aDamagedTableIsAnErrorInEveryFormat() throws {
        let report = try Project(.title, ["de.lproj/Home.strings": #""title.text" = "#]).open().check()
        #expect(!report.passed)
        for text in [
            report.json(), report.html(), report.junit(in: "/"), report.sarif(in: "/"),
            report.github(in: "/"),
        ] {
            #expect(
                text.contains("Cannot read the strings table")
                    && text.contains("Checked 1 of 1 screens and views."))
        }
    }

    @Test func anEncryptedSourceFailsTheRunUntilItIsIgnored() throws {
        let files = ["Secrets.swift": "\0GITCRYPT\0class Home"]
        let refused = try Project(.title, files).open().check()
        #expect(refused.errors.map { $0.file?.hasSuffix("Secrets.swift") } == [true])
        let ignoring = try Project(.title, files, configuration: #"{"ignore": [{"file": "Secrets.swift"}]}"#)
            .open().check()
        #expect(
            ignoring.errors.isEmpty && !ignoring.notes.contains { $0.message.contains("matched nothing") })
    }
}
