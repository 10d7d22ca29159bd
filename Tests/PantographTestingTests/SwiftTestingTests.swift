import PantographTesting
import SimulatedUIKit
import TestSupport
import Testing
import UIKitScaling

@MainActor @Suite struct SwiftTestingTests {
    /// Passes only if `check`, written on the same line, records an issue there that has every phrase.
    private func expectFailure(_ phrases: String..., line: Int = #line, _ check: () -> Void) {
        withKnownIssue {
            check()
        } matching: { issue in
            let text = issue.comments.map(\.rawValue).joined()
            return issue.sourceLocation?.line == line && issue.sourceLocation?.fileID == #fileID
                && phrases.allSatisfy(text.contains)
        }
    }

    @Test func aSceneFailsUntilItIsScaled() throws {
        let scene = try LayoutScene.banner()
        expectFailure("'Banner' fails on 1 of", "50 pt", "iphone-se-1") { expectLayout(scene) }
        expectLayout(scene, scaledBy: .uniform())
    }

    @Test func anAssertionIsHeldInEachForm() throws {
        let (scene, rule) = (try LayoutScene.banner(), "root.width >= 400" as LayoutAssertion)
        expectFailure("fails by 10 pt") { expectLayout(scene, on: [.iPhone13], asserting: [rule]) }
        let path = "Fixtures/Banner.storyboard"
        expectFailure("fails by 10 pt") { expectLayout(file: path, on: [.iPhone13], asserting: [rule]) }
        expectFailure("no view") { expectLayout(file: path, asserting: ["gone.width >= 1"]) }
        expectFailure("fails by 80 pt") { expectLayout(project: path, asserting: [rule]) }
        expectFailure("fails by 80 pt") { expectLayout(asserting: [rule]) { UIViewController() } }
        expectLayout(asserting: ["root.width >= 320"]) { UIViewController() }
    }

    @Test func aFileIsFoundBesideTheTest() {
        let path = "Fixtures/Banner.storyboard"
        expectFailure("Banner.storyboard:", "offscreen") { expectLayout(file: path) }
        expectLayout(file: path, scaledBy: .uniform())
    }

    @Test func aProjectFollowsItsConfiguration() throws {
        let storyboard =
            URL(fileURLWithPath: #filePath).deletingLastPathComponent().path + "/Fixtures/Banner.storyboard"
        let folder = try TemporaryFolder([
            "Banner.storyboard": Data(contentsOf: URL(fileURLWithPath: storyboard))
        ])
        expectFailure("Banner.storyboard:", "offscreen") { expectLayout(project: folder.path) }
        try folder.write(#"{"options": {"scale": "uniform"}}"#, to: ".pantograph.json")
        expectLayout(project: folder.path + "/Banner.storyboard")
        try folder.write("<", to: "Cut.xib")
        expectFailure("Cut.xib") { expectLayout(project: folder.path) }
    }

    @Test func whatCannotBeCheckedFails() throws {
        let scene = try LayoutScene.banner()
        expectFailure("Missing.xib") { expectLayout(file: "Missing.xib") }
        expectFailure("no screen") { expectLayout(scene, on: []) }
        let broken = { Banner { $0.bar.topAnchor.constraint(equalTo: UIView().topAnchor).isActive = true } }
        expectFailure("cannot be activated") { expectLayout(of: broken) }
    }

    @Test func aFactoryRunsOnceOnEachScreen() {
        var seen: [Device] = []
        expectLayout {
            seen.append(UIScreen.main.device)
            return Banner { $0.view.scaleUniformly() }
        }
        #expect(seen.count == Device.phones.count && Set(seen) == Set(Device.phones))
        expectFailure("'bar'", "offscreen", "Banner.swift:") { expectLayout { Banner() } }
    }

    @Test func driftFailsOnlyWhereAPolicyIsNamed() {
        let classic = { Banner { $0.view.scale() } }
        expectLayout(of: classic)
        expectFailure("drift", "the root owns") { expectLayout(matching: .classic(), of: classic) }
        expectLayout(matching: .uniform()) { Banner { $0.view.scaleUniformly() } }
    }

    @Test func warningsFailOnRequest() {
        let loose = { Banner { $0.view.constraints[0].isActive = false } }
        expectLayout(on: [.iPhone13], of: loose)
        expectFailure("ambiguity") { expectLayout(on: [.iPhone13], failingOn: .warning, of: loose) }
    }

    @Test func runsMayHaveDifferentViews() {
        let varied = {
            Banner { banner in
                let isSmall = UIScreen.main.bounds.width < 375
                let extra = UIView(frame: CGRect(x: isSmall ? 310 : 0, y: 300, width: 40, height: 40))
                (extra.accessibilityIdentifier, extra.backgroundColor) = (isSmall ? "small" : "large", .red)
                banner.view.insertSubview(extra, at: isSmall ? 1 : 0)
            }
        }
        expectFailure("'small'", "30 pt", "'bar'", "50 pt") { expectLayout(of: varied) }
    }
}
