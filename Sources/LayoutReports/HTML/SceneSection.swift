import LayoutChecks
import LayoutModel
import TextFiles

/// One scene's part of the page: a heading that folds, its faults in words, and the data of its pictures.
struct SceneSection: Sendable {
    /// Where on the page a scene goes.
    enum Group: CaseIterable { case failing, changed, warned, passing }

    let group: Group
    let markup: String

    init(_ scene: SceneResult, number: Int, in report: RunReport) {
        let faults = SceneFaults(scene, in: report)
        let failing = scene.screens.count(where: report.fails)
        group =
            failing > 0
            ? .failing
            : scene.change != nil || faults.entries.contains { $0.isCured || $0.isWorsened }
                ? .changed : faults.entries.isEmpty ? .passing : .warned
        let warnings = faults.entries.count { !$0.isCured }
        let (tone, status) =
            failing > 0
            ? (
                "error",
                scene.map != nil ? "fails" : "fails on \(failing) of \(scene.screenCount.counted("screen"))"
            )
            : warnings > 0 ? ("warning", "passes, with \(warnings.counted("warning"))") : ("pass", "passes")
        let words = scene.change.map { $0.kind.rawValue + (failing > 0 ? ", \(status)" : "") } ?? status
        let items = faults.entries.enumerated().map {
            Self.item(
                $1, number: $0 + 1, file: scene.file, screens: scene.screenCount, cause: report.captions.cause
            )
        }
        let omission =
            faults.omittedCount > 0
            ? "<li class=\"omission\">Left out: \(faults.omittedCount.counted("more fault")).</li>\n" : ""
        let account = scene.change.map { report.account(of: scene, $0).withCapital } ?? ""
        let remarks = (scene.remarks + (account.isEmpty ? [] : [account + "."])).map {
            "<li class=\"remark\">\($0.xmlEscaped)</li>\n"
        }.joined()
        let isOpen =
            group == .failing || !remarks.isEmpty && scene.map == nil || report.scenes.count == 1
            || scene.change != nil
        markup = """
            <details class="scene\(report.showsRows ? " row" : "")" id="scene\(number)"\(isOpen ? " open" : "")>
            <summary><b>\(scene.name.xmlEscaped)</b> <span class="\(tone)">\(words)</span> \
            <small>\(scene.file.xmlEscaped)</small></summary>
            <div class="sides"><ol class="faults">
            \(remarks)\(items.joined())\(omission)</ol><div class="screens">\(scene.map.map { "<div class=\"map\">\($0)</div>" } ?? "")</div></div>
            <script type="application/json">\(SceneData(scene, faults: faults, in: report).text)</script>
            </details>

            """
    }

    /// The filters and the summary read `data-fault`.
    private static func item(
        _ entry: SceneFaults.Entry, number: Int, file: String, screens: Int, cause: String
    ) -> String {
        let (fault, worst) = (entry.fault, entry.fault.worst)
        let facts = JSONOutput.object([
            ("number", .number(Double(number))), ("kind", .string(worst.kind.rawValue)),
            ("worst", .string(worst.device)), ("screens", .strings(fault.devices)),
            ("languages", .strings(fault.languages)), ("fails", .bool(entry.fails)),
            ("warns", .bool(!entry.fails && !entry.isCured)), ("cured", .bool(entry.isCured)),
            ("worsened", .bool(entry.isWorsened)),
        ])
        let place = [
            entry.isCured ? "cured by \(cause)" : worst.severity.rawValue,
            entry.isWorsened ? "made worse by \(cause)" : nil, fault.place(among: screens),
            worst.when == .language ? "in \(fault.languages.listed())" : nil,
            worst.line.map { worst.file == file ? "line \($0)" : "\(worst.file ?? ""):\($0)" },
        ]
        return """
            <li class="\(entry.isCured ? "pass" : worst.severity.rawValue)" tabindex="0" \
            data-fault="\(facts.text(inlineFrom: 0).xmlEscaped)"><i>\(number)</i>\
            <b>\(worst.kind.rawValue.xmlEscaped)</b> \
            <small>\(place.compactMap { $0 }.joined(separator: " · ").xmlEscaped)</small>\
            <p>\(worst.message.xmlEscaped)</p></li>

            """
    }
}
