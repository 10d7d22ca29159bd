import Pantograph
import Testing

/// What `--since` makes of a change to a scene.
struct ChangeTests {
    private static let list = """
        {"format": 1, "name": "List", "views": [{"id": "root"},
          {"id": "title", "parent": "root", "kind": "label", "text": "Inbox"},
          {"id": "table", "parent": "root", "kind": "list"}],
         "constraints": ["title.top == root.safeArea.top + 10", "title.leading == root.leading + 16",
          "table.top == title.bottom + 8", "table.bottom == root.bottom",
          "table.leading == root.leading", "table.trailing == root.trailing"]}
        """

    private func report(of text: String, _ old: String, to new: String) throws -> RunReport {
        let project = try Project(["Scene.json": text]).commit()
        try project.edit("Scene.json", old, to: new)
        return try project.changes()
    }

    @Test func anOldFaultPasses() throws {
        let report = try report(of: Project.row, "root.top + 100", to: "root.top + 112")
        #expect(report.passed && report.faults == [] && report.outcomes == ["moved Row"])
        #expect(report.scenes[0].change?.distance == 12)
    }

    @Test(arguments: [(205, true), (225, false)])
    func anOldFaultFailsOnceItHasGrownByHalfAndFourPoints(width: Int, passes: Bool) throws {
        // The overlap on the SE 1 goes from 30 to 35 or 55.
        let report = try report(of: Project.row, "[200, 20]", to: "[\(width), 20]")
        #expect(report.passed == passes && report.outcomes == [passes ? "moved Row" : "broken Row"])
    }

    @Test func aTieForAPreviewedHeightIsAGuess() throws {
        // Two buttons that want 30 each share the 54 that the xib previews.
        let xib = """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
            <view id="root"><rect key="frame" x="0" y="0" width="300" height="54"/><subviews>
            <stackView id="stack" axis="vertical"><rect key="frame" x="0" y="0" width="300" height="54"/><subviews>
            <button id="a" buttonType="system"><state key="normal" title="A"/></button>
            <button id="b" buttonType="system"><state key="normal" title="B"/></button>
            </subviews></stackView></subviews><freeformSimulatedSizeMetrics key="simulatedDestinationMetrics"/></view></objects></document>
            """
        let project = try Project().commit()
        try project.folder.write(xib, to: "Header.xib")
        let report = try project.changes()
        #expect(report.passed && report.findings.contains { $0.kind == .ambiguity })
    }

    @Test func aCureIsListed() throws {
        let report = try report(of: Project.row, "[200, 20]", to: "[160, 20]")
        #expect(report.passed && report.outcomes == ["cured Row"])
        #expect(report.scenes[0].change?.cured.map(\.worst.amount) == [30])
    }

    @Test func aDeletedPositionFails() throws {
        let report = try report(of: Self.list, #""title.leading == root.leading + 16","#, to: "")
        #expect(!report.passed && report.faults.contains("ambiguity title"))
    }

    @Test(arguments: [
        ("table.top == title.bottom + 8", "table.top == root.top", "overlap title table"),
        ("root.safeArea.top + 10", "root.top + 10", "unsafe-area title"),
        (#""Inbox""#, #""Inbox", "font": 8"#, "small-text title"),
    ])
    func whatThePresentDesignAloneWouldExcuseFails(old: String, new: String, fault: String) throws {
        let report = try report(of: Self.list, old, to: new)
        #expect(!report.passed && Set(report.faults) == [fault])
    }

    @Test func aFaultThatTheBaselineNoLongerHasIsNotNew() throws {
        // They overlap by 10 on the baseline and 15 at 385, and then by 0 and 5.
        let project = try Project(["Row.json": Project.row.replacing("[200, 20]", with: "[250, 20]")])
            .commit()
        try project.edit("Row.json", "[250, 20]", to: "[240, 20]")
        let screens: [RunScreen] = [.device(Device(width: 385, height: 800))]
        #expect(try !project.open { $0.screens = screens }.check().passed)
        #expect(try project.changes { $0.screens = screens }.passed)
    }

    @Test func aFaultFollowsItsRenamedFileAndViews() throws {
        let project = try Project(["Row.json": Project.row]).commit()
        try project.remove("Row.json")
        try project.folder.write(
            Project.row.replacing("\"b\"", with: "\"c\"").replacing("\"b.", with: "\"c."), to: "New/Line.json"
        )
        let report = try project.changes()
        #expect(report.passed && report.outcomes == [])
    }

    @Test func aNewSceneAnswersForAllItsFaultsAndADeletedOneForNone() throws {
        let project = try Project(["List.json": Self.list]).commit()
        try project.remove("List.json")
        try project.folder.write(Project.row, to: "Row.json")
        let report = try project.changes()
        #expect(report.outcomes == ["added Row", "removed List"] && report.faults == ["overlap a b"])
    }

    @Test func aFileThatCanNoLongerBeReadFailsAndOneThatNeverCouldPasses() throws {
        let project = try Project(["Row.json": Project.row, "List.json": Self.list, "Old.xib": "<"]).commit()
        #expect(try project.changes().passed)
        try project.edit("List.json", "table.top", to: "tabel.top")
        let report = try project.changes()
        #expect(report.errors.count == 1 && report.outcomes == ["broken List"])
    }

    @Test func aNewAssertionIsHeldAgainstAnUntouchedScene() throws {
        let project = try Project().commit()
        try project.folder.write(#"{"assertions": ["a.height >= 44"]}"#, to: ".pantograph.json")
        #expect(try Set(project.changes().faults) == ["assertion a"])
        try project.commit().edit("Row.json", "root.top + 100", to: "root.top + 101")
        #expect(try project.changes().passed)
    }

    @Test func xcodesChoiceAmongTwoSeguesIsNoChange() throws {
        let storyboard = """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" targetRuntime="iOS.CocoaTouch" toolsVersion="21000"><scenes>
            <scene><objects><navigationController id="bar"><connections>
            <segue destination="home" kind="relationship" relationship="rootViewController" id="pushed"/>
            <segue destination="home" kind="presentation" id="presented"/></connections></navigationController></objects></scene>
            <scene><objects><viewController id="home"><view key="view" id="root"/></viewController></objects></scene></scenes>
            <inferredMetricsTieBreakers><segue reference="pushed"/></inferredMetricsTieBreakers></document>
            """
        let project = try Project(["Main.storyboard": storyboard]).commit()
        try project.edit("Main.storyboard", #"reference="pushed""#, to: #"reference="presented""#)
        #expect(try project.changes().outcomes == [])
        try project.commit().edit(
            "Main.storyboard", #"kind="presentation""#,
            to: #"kind="presentation" modalPresentationStyle="fullScreen""#)
        #expect(try project.changes().outcomes.map { $0.prefix(5) } == ["moved"])
    }

    @Test func anAcceptedFindingOutlivesARenaming() throws {
        let project = try Project()
        _ = try project.open().accept()
        try project.remove("Row.json")
        try project.folder.write(Project.row, to: "Line.json")
        #expect(try project.open().check().passed)
    }

    @Test func markdownKeepsUsersTextAsTextAndStaysWithinAComment() throws {
        let name = "<img src=x> @team #1 [a](b) " + String(repeating: "界", count: 100)
        let project = try Project(["List.json": Self.list]).commit()
        for number in 0..<30 {
            try project.folder.write(Project.row.replacing("Row", with: name), to: "\(number).json")
        }
        let text = try project.changes().markdown(in: project.folder.path)
        #expect(text.contains(#"&lt;img src=x&gt; @&#8203;team #&#8203;1 \[a\](b)"#) && !text.contains("<"))
        #expect(text.contains("and 10 more") && text.utf8.count < 65_536)
    }
}
