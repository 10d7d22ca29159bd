import TestSupport
import Testing
import TextFiles

/// What a policy may claim, and the advice of `tune`.
struct ScalingTests {
    private func scene(_ view: String, _ rules: String..., keys: String = "") -> String {
        let all = (["a.top == r.top", "a.left == r.left"] + rules).map {
            $0.hasPrefix("{") ? $0 : "\"\($0)\""
        }
        return
            #"{\#(keys)"views": [{"id": "r"}, {"id": "a", "parent": "r"\#(view)}], "constraints": [\#(all.joined(separator: ","))]}"#
    }

    private func xib(
        _ device: String, _ attributes: String = "", orientation: String = "portrait", body: String = ""
    ) -> String {
        """
        <document targetRuntime="iOS.CocoaTouch" \(attributes)><device id="\(device)" orientation="\(orientation)"/>
        <objects><view id="r">\(body)</view></objects>
        <resources><image name="close" width="25" height="25"/></resources></document>
        """
    }

    private func frame(_ run: Workspace.Run) throws -> [Double]? {
        try run.list("layouts")[0]["views"]?.array("")[1]["frame"]?.numbers()
    }

    @Test func noFactorCuresAConflictWithTheRootsOwnSize() throws {
        let header = scene(
            "", "a.bottom == r.bottom", "a.height == 200", "a.width == 9",
            keys: #""presentation": {"height": 40}, "#)
        let workspace = try Workspace(["A.json": header])
        let layout = try workspace.run(
            "check . --device iphone-13 --scale uniform --factor 0.5 --format json"
        ).list("layouts")[0]
        #expect(try layout["findings"]?.array("").first?["amount"]?.number("") == 80)
        let run = try workspace.run("tune . --device iphone-13 --format json")
        #expect(try run.status == 1 && run.list("devices")[0]["factor"]?.isNull == true)
    }

    @Test func anErrorOnTheBaselineVetoesNoFactor() throws {
        let workspace = try Workspace([
            "A.json": scene("", "a.width == 9", "a.width == 10", "a.height == 9"),
            "B.json": scene("", "a.width == 9", "a.height == 800"),
        ])
        let run = try workspace.run("tune . --device iphone-se-1 --format json")
        #expect(
            try run.list("devices")[0]["factor"]?.number("") == 0.71 && run.list("designFaults").count == 1)
    }

    @Test func theAdviceHasEveryArgumentAndPassesOrSaysThatItDoesNot() throws {
        let workspace = try Workspace([
            "A.json": scene("", "a.width == 9", "a.height == 800", keys: #""baseline": "iphone-11", "#)
        ])
        let run = try workspace.run("tune . --device iphone-se-1 --max-factor 1.2")
        #expect(
            run.status == 0
                && run.output.contains(
                    "view.scaleUniformly(maxFactor: 1.2, kFor5: 0.915, baseline: .iPhone11)")
        )
        let all = try workspace.run("tune .")
        #expect(all.status == 1 && all.output.contains("On iphone-8-plus: the layout still fails"))
        let flags =
            try workspace.run("tune . --scale classic --device iphone-se-1").output.split(
                separator: "To check it:"
            ).last?.prefix { $0 != "\n" } ?? ""
        #expect(try workspace.run("check . --device iphone-se-1 \(flags)").status == 0)
    }

    @Test func tuneSaysWhenScalingIsTheCause() throws {
        let run = try Workspace(["A.json": scene(#", "kind": "label", "text": "Terms", "font": 12"#)]).run(
            "tune . --strict")
        #expect(
            run.status == 1 && run.output.contains("scaling causes") && !run.output.contains("has no factor"))
    }

    @Test func aTextFieldKeepsItsLeastHeight() throws {
        let workspace = try Workspace(["A.json": scene(#", "kind": "textField", "text": "Name", "font": 14"#)]
        )
        #expect(
            try frame(workspace.run("solve . --scale uniform --device iphone-se-1 --format json"))?[3] == 34)
    }

    @Test func aScaledRootThatGaveWayIsExportedAsItCameOut() throws {
        let keys = #""presentation": {"width": 200, "height": 100}, "#
        let workspace = try Workspace([
            "A.json": scene(
                "", "a.right == r.right", "a.height == 9", #"{"rule": "a.width == 200", "scaled": false}"#,
                keys: keys)
        ])
        _ = try workspace.run("export A.json --scale uniform --device iphone-se-1 >B.json")
        let run = try workspace.run("solve B.json --format json")
        #expect(try frame(run)?[2] == 200 && run.findings() == [])
    }

    @Test func phonesScaleFromTheCommonestUprightPhone() throws {
        let workspace = try Workspace([
            "A.xib": xib("ipad9_7"), "B.xib": xib("retina6_1", orientation: "landscape"),
            "C.xib": xib("retina4_7"),
            "D.xib": xib("retina4_7"), "E.xib": xib("retina6_1"),
            "Launch.xib": xib("retina4_7", #"launchScreen="YES""#), "LaunchScreen.xib": xib("retina4_7"),
        ])
        let run = try workspace.run("check . --scale classic --device iphone-se-1 --format json")
        #expect(
            try run.list("layouts").map { try $0["factor"]?.number("") }
                == [375, 375, 375, 375, 414, 320, 320].map { 320 / $0 })
        #expect(
            try run.list("layouts")[0]["baseline"]?.string("") == "iphone-8"
                && run.errors.contains("scale from iphone-8"))
    }

    @Test func aButtonWithNoTitleIsNeverTruncated() throws {
        let button = """
            <subviews><button translatesAutoresizingMaskIntoConstraints="NO" id="b"><state key="normal" backgroundImage="close"/>
            <constraints><constraint firstAttribute="width" constant="25"/></constraints></button></subviews>
            """
        let run = try Workspace(["A.xib": xib("retina6_0", body: button)]).run(
            "check . --scale classic --format json")
        #expect(try run.findings().contains("ambiguity b") && !run.findings().contains("truncated b"))
    }
}
