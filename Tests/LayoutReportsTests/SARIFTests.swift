import Foundation
import LayoutChecks
import LayoutModel
import LayoutReports
import TestSupport
import Testing
import TextFiles

@Suite struct SARIFTests {
    private func run(_ report: RunReport, in folder: String = "/app") throws -> JSONValue {
        let log = try JSONValue(json: report.sarif(in: folder))
        #expect(try log.text(at: "version") == "2.1.0")
        return try log.at("runs.0")
    }

    @Test func foldsOneFaultOnManyScreensIntoOneResult() throws {
        let run = try run(Samples.report(Samples.check(Samples.card(), widths: [350, 300, 400])))
        #expect(try run.list(at: "results").count == 1)
        let result = try run.at("results.0")
        #expect(try result.text(at: "ruleId") == "offscreen")
        #expect(try run.text(at: "tool.driver.rules.\(result.integer(at: "ruleIndex")).id") == "offscreen")
        #expect(try result.text(at: "level") == "error")
        #expect(try result.texts(at: "properties.devices") == ["350x800", "300x800"])
        #expect(try result.integer(at: "properties.amount") == 80)
        #expect(try result.integer(at: "locations.0.physicalLocation.region.startLine") == 2)
        #expect(try result.text(at: "locations.0.logicalLocations.0.name") == "box")
        #expect(try run.at("invocations.0.executionSuccessful").bool("success"))
    }

    @Test(arguments: [false, true]) func hasARuleForEachKindAndHonoursStrict(isStrict: Bool) throws {
        let scene = try Samples.check(
            Samples.card(), widths: [400], audits: [Samples.audit(.warning, "Odd.")])
        let run = try run(Samples.report(scene, isStrict: isStrict))
        let rules = try run.list(at: "tool.driver.rules")
        #expect(
            try rules.map { try $0.text(at: "id") } == FindingKind.builtIn.map(\.rawValue) + ["house-rule"])
        #expect(try Set(rules.map { try $0.text(at: "shortDescription.text") }).count == rules.count)
        #expect(try run.text(at: "results.0.level") == (isStrict ? "error" : "warning"))
    }

    @Test(arguments: [
        ("./My App//a#1%é?.xib", "My%20App/a%231%25%C3%A9%3F.xib"), ("c:d.xib", "c%3Ad.xib"),
        ("/app/UI/../A.xib", "A.xib"), ("/apple/A.xib", "file:///apple/A.xib"), ("../B.xib", "file:///B.xib"),
    ])
    func locatesAFileByURI(path: String, uri: String) throws {
        let run = try run(Samples.report(Samples.check(Samples.card(file: path), widths: [300])))
        let artifact = try run.at("results.0.locations.0.physicalLocation.artifactLocation")
        #expect(try artifact.text(at: "uri") == uri)
        #expect((artifact["uriBaseId"] == nil) == uri.hasPrefix("file:"))
    }

    @Test func aFingerprintOutlivesLinesScreensAndCheckouts() throws {
        func fingerprint(_ scene: LayoutScene, width: Double, in folder: String) throws -> String {
            try run(Samples.report(Samples.check(scene, widths: [width])), in: folder)
                .text(at: "results.0.partialFingerprints.pantographFault/v1")
        }
        let first = try fingerprint(Samples.card(file: "/a/A.json"), width: 300, in: "/a")
        #expect(try fingerprint(Samples.card(file: "A.json", blankLines: 5), width: 350, in: "/b") == first)
        #expect(try fingerprint(Samples.card(file: "B.json"), width: 300, in: "/a") != first)
    }

    @Test func twoFaultsOnOneLineDifferUnderGitHubsKey() throws {
        let scene = try Samples.check(Samples.card(), widths: [300], audits: [Samples.audit(.error, "Odd.")])
        let hashes = try run(Samples.report(scene)).list(at: "results").map {
            try $0.text(at: "partialFingerprints.primaryLocationLineHash")
        }
        #expect(hashes.count == 2 && hashes[0] != hashes[1])
    }

    @Test func standardInputHasALocationToo() throws {
        let run = try run(Samples.report(Samples.check(Samples.card(file: "-"), widths: [300])))
        #expect(
            try run.text(at: "results.0.locations.0.physicalLocation.artifactLocation.uri")
                == "standard-input")
    }

    @Test func aLinkIsResolved() throws {
        let folder = try TemporaryFolder(["Real/A.json": Data()])
        try FileManager.default.createSymbolicLink(atPath: folder.path + "/Link", withDestinationPath: "Real")
        let run = try run(
            Samples.report(Samples.check(Samples.card(file: "Link/A.json"), widths: [300])), in: folder.path)
        #expect(
            try run.text(at: "results.0.locations.0.physicalLocation.artifactLocation.uri") == "Real/A.json")
    }

    @Test func anUnreadableFileIsANotification() throws {
        let errors = [LayoutError("No root.", file: "A B.xib", line: 3), LayoutError("Empty.", file: "-")]
        let invocation = try run(Samples.report(errors: errors)).at("invocations.0")
        #expect(try invocation.at("executionSuccessful").bool("success") == false)
        let notes = try invocation.list(at: "toolExecutionNotifications")
        #expect(try notes.map { try $0.text(at: "message.text") } == ["No root.", "Empty."])
        #expect(try notes[0].text(at: "locations.0.physicalLocation.artifactLocation.uri") == "A%20B.xib")
        #expect(try notes[1].list(at: "locations").isEmpty)
    }

    @Test(arguments: [
        ("a[0] \\ {1}\0\u{2028}\"", "a[0] \\ {{1}}\0\u{2028}\""), (#"[here](1) \"#, #"\[here\](1) \\"#),
    ])
    func usersTextIsNeitherPlaceholderNorLink(message: String, written: String) throws {
        let scene = try Samples.check(Samples.card(), widths: [400], audits: [Samples.audit(.error, message)])
        #expect(
            try run(Samples.report(scene)).text(at: "results.0.message.text")
                == "\(written) In 'Card' on 400x800.")
    }
}
