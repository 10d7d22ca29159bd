import Pantograph
import Testing

/// What a folder may hold beside its scenes.
@Suite struct FolderInputTests {
    @Test func ourOwnOutputIsNoSceneHoweverMuchOfItIsWritten() throws {
        let project = try Project()
        let sound = try project.open().check()
        let (report, plan) = (sound.json(), try project.open().plan().json())
        for (index, text) in ["", report, plan].enumerated() {
            try project.folder.write(text, to: "whole\(index).json")
            try project.folder.write(String(text.prefix(text.count / 2)), to: "half\(index).json")
        }
        let again = try project.open().check()
        #expect(
            again.errors.isEmpty && again.notes.map { $0.message.contains("is empty") } == [true, true]
                && again.faults == sound.faults)
    }

    @Test func aMisspeltSceneGetsAdvice() throws {
        let project = try Project(["Login.json": #"{"views": [{"id": "r"}], "constrains": []}"#])
        let errors = try project.open("Login.json").check().errors
        #expect(errors.map { $0.message.hasSuffix("Did you mean 'constraints'?") } == [true])
        #expect(
            try project.open().check().notes.map { $0.message.hasSuffix("Did you mean 'constraints'?") } == [
                true
            ])
    }

    @Test func aTableThatIsNestedTooDeeplyIsAnErrorOfTheRun() throws {
        let xib = """
            <document targetRuntime="iOS.CocoaTouch"><objects><view id="root">
            <rect key="frame" width="320" height="100"/><subviews><label id="a"/></subviews></view></objects></document>
            """
        let project = try Project([
            ".git/HEAD": "", "Base.lproj/Home.xib": xib,
            "de.lproj/Home.strings": String(repeating: "{a=", count: 300),
        ])
        let errors = try project.open().check().errors
        #expect(
            errors.map(\.kind) == [.limit] && errors.first?.file?.hasSuffix("de.lproj/Home.strings") == true)
        #expect(try project.open { $0.ignoresProject = true }.check().errors.isEmpty)
    }
}
