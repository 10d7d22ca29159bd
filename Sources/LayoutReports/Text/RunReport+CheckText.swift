import LayoutChecks
import LayoutModel

extension RunReport {
    /// For `check`: what fails, worst first; each fault once; one line for all that passed; the verdict; and the coverage.
    ///
    /// - Parameter listsNotes: Whether to list what was estimated and what was not checked, and not only count it.
    package func checkText(_ style: TerminalStyle, listsNotes: Bool) -> String {
        let gaps = listsNotes ? coverage.entries.compactMap(\.note).map { "\($0)\n" }.joined() : ""
        guard !scenes.isEmpty || isOfChange else { return gaps + "\(verdict).\n\(coverage.summary)\n" }
        let ranked = worstFirst.map { scenes[$0] }
        let faults = ranked.flatMap { scene in
            scene.faults.worstFirst().map { (fault: $0, screens: scene.screens.count) }
        }
        var parts = [
            isOfChange
                ? changeTable(style)
                : scenes.count == 1 ? failingScreens(of: scenes[0], style) : failingScenes(ranked, style)
        ]
        var counts: [String] = []
        for severity in [Severity.error, .warning, .note] {
            let all = faults.filter { $0.fault.worst.severity == severity }
            let isListed = severity != .note || listsNotes || all.isEmpty
            if isOfChange, severity == .note, all.isEmpty { continue }
            counts.append(
                all.count.counted((isOfChange ? "new " : "") + severity.rawValue)
                    + (isListed ? "" : " (see --notes)"))
            guard isListed else { continue }
            parts.append(
                all.map { style.line($0.fault.worst, place: $0.fault.place(among: $0.screens)) }.joined())
        }
        counts += suppressedPhrase
        if !errors.isEmpty { counts.append("\(errors.count.counted("problem")) with the files") }
        let outcome = style.paint(verdict, hasFailures ? .red : errors.isEmpty ? .green : .yellow)
        parts += [
            curedLines(style), gaps, timings(style),
            "\(passingLine)\(outcome): \(counts.joined(separator: ", ")).\n\(coverage.summary)\n",
        ]
        return parts.filter { !$0.isEmpty }.joined(separator: "\n")
    }

    /// A row for each failing scene.
    private func failingScenes(_ ranked: [SceneResult], _ style: TerminalStyle) -> String {
        let failing = ranked.filter(fails)
        guard !failing.isEmpty else { return "" }
        var table = TextTable(leftColumns: [0, 1, 2, 3])
        table.add(
            heading: "\(failing.count) of \(scenes.count) scenes \(failing.count == 1 ? "fails" : "fail"), "
                + "scale \(policy):")
        for scene in failing {
            let devices = scene.screens.filter(fails).map { $0.environment.label.oneLine() }
            let all = scene.screens.count
            let place =
                devices.count <= 2
                ? devices.listed()
                : devices.count == all ? "every screen" : "\(devices.count) of \(all) screens"
            table.add([
                TextTable.Cell("  " + scene.name.oneLine(limit: 40), .bold), tally(scene.faults.map(\.worst)),
                TextTable.Cell("on " + place), TextTable.Cell(scene.file.oneLine(), .faint),
            ])
        }
        return table.text(style)
    }

    /// One scene, with a row for each failing screen.
    private func failingScreens(of scene: SceneResult, _ style: TerminalStyle) -> String {
        var table = TextTable(leftColumns: [0, 2, 3])
        table.add(
            heading:
                "\(title(of: scene, style)), designed for \(scene.baseline.id.oneLine()), scale \(policy)")
        for screen in scene.screens where fails(screen) {
            let size = "\(screen.device.size.width.pointsText)x\(screen.device.size.height.pointsText)"
            table.add([
                TextTable.Cell("  " + screen.environment.label.oneLine()), TextTable.Cell(size),
                tally(screen.findings),
                TextTable.Cell(measures(of: [screen]).joined(separator: ", "), .faint),
            ])
        }
        return table.text(style)
    }

    private func tally(_ findings: [Finding]) -> TextTable.Cell {
        let counts = [Severity.error, .warning].map { level in
            (level, findings.count { $0.severity == level })
        }
        .filter { $1 > 0 }
        return TextTable.Cell(
            counts.map { $1.counted($0.rawValue) }.joined(separator: ", "),
            counts.first.map { TerminalStyle.Ink($0.0) })
    }

    /// The scenes that pass everywhere, or the screens on which a single scene passes.
    private var passingLine: String {
        let passing = scenes.filter { !fails($0) }
        let screens = scenes.count == 1 ? scenes[0].screens.filter { !fails($0) } : passing.flatMap(\.screens)
        guard !screens.isEmpty, !isOfChange else { return "" }
        let (count, noun) = scenes.count == 1 ? (screens.count, "screen") : (passing.count, "scene")
        let subject = count.counted(hasFailures ? "other \(noun)" : noun) + (count == 1 ? " passes" : " pass")
        let figures = measures(of: screens)
        return subject + (scenes.count == 1 ? "" : " on every screen")
            + (figures.isEmpty ? "" : ", with \(figures.listed())") + ".\n"
    }

    /// How some layouts were scaled, and how far the furthest is from the zoomed design.
    private func measures(of screens: [ScreenResult]) -> [String] {
        func largest(_ name: String, _ values: [Double]) -> [String] {
            values.max().map { ["\(name) \(screens.count > 1 ? "up to " : "")\($0.text(decimals: 1)) pt"] }
                ?? []
        }
        var figures: [String] = []
        if policy != "none", policy != "plan" {
            let factors = screens.map(\.factor).sorted()
            let ends = [factors.first, factors.last].compactMap { $0?.text(decimals: 3) }.uniqued()
            figures +=
                ["factor " + ends.joined(separator: " to ")] + largest("drift", screens.compactMap(\.drift))
        }
        let planned = screens.filter { $0.factors != .unscaled }
        if let first = planned.first {
            figures.append(
                planned.count == 1
                    ? "\(first.factors) on \(first.device.id.oneLine())"
                    : "\(planned.count) layouts scaled by the plan")
        }
        return figures
            + (scenes.count == 1 && showsDeviation
                ? largest("deviation", screens.compactMap(\.deviation)) : [])
    }

    /// Under `--timings`: a row for each layout.
    private func timings(_ style: TerminalStyle) -> String {
        var table = TextTable(leftColumns: [0, 1])
        for scene in scenes {
            for screen in scene.screens {
                guard let time = screen.milliseconds else { continue }
                table.add(
                    [
                        scene.name.oneLine(limit: 40), screen.device.id.oneLine(),
                        "\(time.text(decimals: 3)) ms",
                    ].map {
                        TextTable.Cell($0)
                    })
            }
        }
        return table.text(style)
    }
}
