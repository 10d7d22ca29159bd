import TestSupport
import Testing
import TextFiles

/// From a failing check to a plan, and to the proof.
struct PlanTests {
    /// The box ends 700 below the top, which the SE 1 and the iPhone 8 do not have.
    private static let tall = """
        {"name": "Sign in", "views": [{"id": "r"}, {"id": "box", "parent": "r"}], "constraints": [
         "box.top == r.top + 400", "box.left == r.left", "box.width == 100", {"id": "h", "rule": "box.height == 300"}]}
        """
    private static let broken = Self.tall.replacing("Sign in", with: "Broken").replacing(
        "+ 400", with: "+ 400\", \"box.width == 9")

    @Test func aPlanIsSavedAndProvedFromAnywhere() throws {
        let workspace = try Workspace([
            "App/Tall.json": Self.tall, "App/Plain.json": #"{"views": [{"id": "r"}]}"#,
        ])
        let run = try workspace.run("plan App --output plan.json --swift Plan.swift --html page.html")
        #expect(run.status == 0 && run.output.contains("view.scale(plan: .signIn)"))
        #expect(
            run.output.contains("vertical gaps 0.65 on the iPhone SE 1")
                && run.output.contains("no text changes"))
        #expect(try workspace.folder.read("Plan.swift").contains("static let signIn = ScalingPlan("))
        #expect(try workspace.run("plan App --format json").output == workspace.folder.read("plan.json"))
        #expect(try workspace.run("plan App --output plan.json --swift Plan.swift").status == 0)
        #expect(
            try [workspace.run("check App").status, workspace.run("check App --plan plan.json").status] == [
                1, 0,
            ])
        try workspace.folder.write(#"{"options": {"plan": "plan.json"}}"#, to: ".pantograph.json")
        let layout = try workspace.run(
            "solve Tall.json --device iphone-8:zoomed --format json", before: "cd App;"
        ).list("layouts")[0]
        #expect(try layout["views"]?.array("")[1]["frame"]?.numbers() == [0, 260, 100, 300])
        #expect(try workspace.run("check App --scale none").status == 1)
    }

    @Test func aSceneForTheHandVetoesNoOther() throws {
        let run = try Workspace(["A.json": Self.broken, "B.json": Self.tall]).run("plan . --format json")
        #expect(
            try run.status == 1
                && run.list("scenes").map { try $0["verdict"]?.string("") } == ["by-hand", "scaled"])
        #expect(try run.list("scenes")[0]["reason"]?.string("").contains("conflict") == true)
    }

    @Test func thePlanCarriesItsFloorsAndExclusions() throws {
        let workspace = try Workspace([
            "Tall.json": Self.tall,
            ".pantograph.json": #"{"unscaled": {"constraints": ["h"]}, "floors": {"fontSize": 13}}"#,
        ])
        _ = try workspace.run("plan . --output plan.json --swift Plan.swift")
        let swift = try workspace.folder.read("Plan.swift")
        #expect(
            swift.contains("ScalingFloors(fontSize: 13,") && swift.contains(#"unscaledConstraints: ["h"]"#))
        try workspace.folder.write(
            workspace.folder.read("plan.json").replacing(#""sizes": 1"#, with: #""sizes": 0.5"#),
            to: "plan.json")
        let layout = try workspace.run(
            "solve . --no-config --plan plan.json --device iphone-se-1 --format json"
        ).list("layouts")[0]
        #expect(try layout["views"]?.array("")[1]["frame"]?.numbers() == [0, 260, 50, 300])
    }

    @Test(arguments: [
        (#""file": "Gone.json", "scene": "r", "screens": {"iphone-8": {"sizes": 0.5}}}]}"#, "has gone"),
        (#""file": "Tall.json", "scene": "x", "screens": {"iphone-8": {"sizes": 0.5}}}]}"#, "has gone"),
        (#""file": "Tall.json", "scene": "r", "screens": {"iphone-8": {"sizes": -1}}}]}"#, "out of range"),
        (#""file": "Tall.json", "scene": "r", "screens": {"ifone-8": {}}}]}"#, "'iphone-8'"),
        (#""file": "Tall.json", "sce"#, "cut short"),
    ])
    func aStaleOrDamagedPlanSaysSo(rest: String, words: String) throws {
        let workspace = try Workspace([
            "Tall.json": Self.tall, "plan.json": "{\"format\": 1, \"scenes\": [\n{" + rest,
        ])
        let run = try workspace.run("check Tall.json --plan plan.json")
        #expect(run.status == 2 && run.errors.hasPrefix("plan.json:2: error:") && run.errors.contains(words))
        #expect(run.errors.contains("pantograph plan"))
    }

    @Test(arguments: [
        "--output Tall.json", "--output package.json", "--swift App.swift", "--output x --swift x",
    ])
    func noPlanReplacesAUsersFile(words: String) throws {
        let files = ["Tall.json": Self.tall, "package.json": "{}", "App.swift": "let app = 1"]
        let workspace = try Workspace(files)
        #expect(try workspace.run("plan . \(words)").status == 2)
        for (name, text) in files { #expect(try workspace.folder.read(name) == text) }
    }

    /// This plan was saved in format 1. Never edit it: every later version must open it.
    @Test func aPlanOfFormatOneStillOpens() throws {
        let project = Workspace.fixtures.appendingPathComponent("PlanFormat1").path
        let layouts = try Workspace([:]).run(
            "solve . --plan plan.json --device 300x600 --format json", before: "cp -R '\(project)/.' .;"
        ).list("layouts")
        #expect(
            try layouts[0]["views"]?.array("").dropFirst().map { try $0["frame"]?.numbers() } == [
                [10, 25, 160, 50], [0, 0, 40, 3],
            ])
    }
}
