import LayoutModel
import LayoutVerification

extension RunReport {
    /// A suite for each scene, with a case for each screen, and a last suite for what could not be checked.
    package func junit() -> String {
        let layouts = scenes.flatMap(\.screens)
        let totals = Self.totals("pantograph", layouts.count, layouts.count(where: fails), errors.count)
        var lines = [
            #"<?xml version="1.0" encoding="UTF-8"?>"#,
            "<testsuites \(totals)>",
        ]
        for scene in scenes {
            // Names repeat within a storyboard, and ids do not.
            let name = "\(scene.file): \(scene.name) (\(scene.id))"
            let totals = Self.totals(name, scene.screens.count, scene.screens.count(where: fails), 0)
            lines.append(#"  <testsuite \#(totals) file="\#(scene.file.xmlEscaped)">"#)
            lines += scene.screens.map { testCase($0, suite: name) }
            lines.append("  </testsuite>")
        }
        if !errors.isEmpty {
            lines.append("  <testsuite \(Self.totals("Not checked", 0, 0, errors.count))>")
            lines += errors.map { error in
                """
                    <testcase classname="Not checked" name="\((error.file ?? "pantograph").xmlEscaped)">
                      <error type="unreadable" message="\(error.message.xmlEscaped)">\
                \(error.description.xmlEscaped)</error>
                    </testcase>
                """
            }
            lines.append("  </testsuite>")
        }
        return (lines + ["</testsuites>\n"]).joined(separator: "\n")
    }

    private static func totals(_ name: String, _ layouts: Int, _ failures: Int, _ errors: Int) -> String {
        let tests = layouts + errors
        return #"name="\#(name.xmlEscaped)" tests="\#(tests)" failures="\#(failures)" errors="\#(errors)""#
    }

    /// A case has one failure at most, since many readers show only the first.
    private func testCase(_ screen: ScreenResult, suite: String) -> String {
        func listing(_ findings: [Finding]) -> String {
            findings.map(\.description.xmlEscaped).joined(separator: "\n")
        }
        let time = screen.milliseconds.map { #" time="\#(($0 / 1000).text(decimals: 3))""# } ?? ""
        let opening =
            #"    <testcase classname="\#(suite.xmlEscaped)" name="\#(screen.device.id.xmlEscaped)"\#(time)"#
        guard !screen.findings.isEmpty else { return opening + "/>" }
        var lines = [opening + ">"]
        let (failing, others) = (screen.findings.filter(fails), screen.findings.filter { !fails($0) })
        if let first = failing.first {
            let message = first.message + (failing.count > 1 ? " (and \(failing.count - 1) more)" : "")
            lines.append(
                #"      <failure type="\#(first.kind.rawValue.xmlEscaped)" message="\#(message.xmlEscaped)">"#
                    + "\(listing(failing))</failure>")
        }
        if !others.isEmpty { lines.append("      <system-out>\(listing(others))</system-out>") }
        return (lines + ["    </testcase>"]).joined(separator: "\n")
    }
}
