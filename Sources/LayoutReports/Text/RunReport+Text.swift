import LayoutModel
import LayoutVerification

extension RunReport {
    /// The notes shown unless all are asked for.
    private static var noteLimit: Int { 10 }

    /// For `solve`: each layout's frames as a tree, then its findings.
    package func framesText(_ style: TerminalStyle) -> String {
        var parts: [String] = []
        for scene in scenes {
            for screen in scene.screens {
                var table = TextTable()
                let time = screen.milliseconds.map { ", \($0.text(decimals: 3)) ms" } ?? ""
                table.add(
                    heading: "\(title(of: scene, style)) on \(screen.device.id.oneLine()), factor "
                        + screen.factor.text(decimals: 4) + time)
                table.add(["view", "x", "y", "width", "height", "font"].map { TextTable.Cell($0, .faint) })
                for view in screen.views ?? [] {
                    let name = view.title.map { "\($0.oneLine(limit: 32)) (\(view.id))" } ?? view.id
                    let numbers = [
                        view.frame.x, view.frame.y, view.frame.width, view.frame.height, view.fontSize,
                    ]
                    let indent = String(repeating: "  ", count: min(16, Int(view.depth)))
                    table.add(
                        [TextTable.Cell(indent + name.oneLine(limit: 80))]
                            + numbers.map { TextTable.Cell($0?.pointsText ?? "") })
                }
                parts.append(
                    table.text(style)
                        + screen.findings.map { style.line($0, place: "on \($0.device)") }.joined())
            }
        }
        return parts.joined(separator: "\n")
    }

    /// For `check`: a grid of scenes by screens, each fault once, and a summary.
    package func checkText(_ style: TerminalStyle, listsAllNotes: Bool) -> String {
        guard !scenes.isEmpty else { return "" }
        let faults = scenes.flatMap { scene in scene.faults.map { (fault: $0, screens: scene.screens.count) }
        }
        var parts = [scenes.count == 1 ? list(of: scenes[0], style) : grid(style)]
        var counts: [String] = []
        for severity in [Severity.error, .warning, .note] {
            let all = faults.filter { $0.fault.worst.severity == severity }
            counts.append(all.count.counted(severity.rawValue))
            let shown = all.prefix(severity == .note && !listsAllNotes ? Self.noteLimit : all.count)
            var lines = shown.map { style.line($0.fault.worst, place: $0.fault.place(among: $0.screens)) }
                .joined()
            if shown.count < all.count {
                lines += "… and \((all.count - shown.count).counted("more note")); --notes lists them.\n"
            }
            if !all.isEmpty { parts.append(lines) }
        }
        if suppressedCount > 0 { counts.append("\(suppressedCount.counted("finding")) ignored or accepted") }
        if !errors.isEmpty { counts.append("\(errors.count.counted("input")) not checked") }
        let layouts = scenes.flatMap(\.screens)
        let failing = layouts.count(where: fails)
        let verdict =
            failing > 0
            ? style.paint("Failed on \(failing) of \(layouts.count.counted("layout"))", .red)
            : style.paint("Passed on \(layouts.count.counted("layout"))", errors.isEmpty ? .green : .yellow)
        return (parts + ["\(verdict): \(counts.joined(separator: ", ")).\n"]).joined(separator: "\n")
    }

    private var isScaled: Bool { policy != "none" }

    private func title(of scene: SceneResult, _ style: TerminalStyle) -> String {
        "\(style.paint(scene.name.oneLine(limit: 60), .bold)) (\(scene.file.oneLine()))"
    }

    /// The figures shown for each layout.
    private var measures: [(name: String, cell: (ScreenResult) -> TextTable.Cell)] {
        var measures: [(String, (ScreenResult) -> TextTable.Cell)] = []
        if isScaled {
            measures.append(("factor", { TextTable.Cell($0.factor.text(decimals: 3)) }))
            measures.append(("drift, pt", { TextTable.Cell($0.drift?.text(decimals: 1) ?? "") }))
        }
        if scenes.first?.screens.first?.milliseconds != nil {
            measures.append(("ms", { TextTable.Cell($0.milliseconds?.pointsText ?? "") }))
        }
        return measures
    }

    private func result(_ screen: ScreenResult, brief: Bool) -> TextTable.Cell {
        let counts = [Severity.error, .warning].map { ($0, screen.count(of: $0)) }.filter { $1 > 0 }
        guard let (worst, count) = counts.first else { return TextTable.Cell("ok", .green) }
        let long = counts.map { $1.counted($0.rawValue) }.joined(separator: ", ")
        return TextTable.Cell(
            brief ? "\(count)\(worst == .error ? "E" : "W")" : long, TerminalStyle.Ink(worst))
    }

    /// One scene, with a row for each screen.
    private func list(of scene: SceneResult, _ style: TerminalStyle) -> String {
        var table = TextTable(leftColumns: [0, measures.count + 2])
        table.add(
            heading:
                "\(title(of: scene, style)), designed for \(scene.baseline.id.oneLine()), scale \(policy)")
        table.add(
            (["screen", "size"] + measures.map(\.name) + ["result"]).map { TextTable.Cell($0, .faint) })
        for screen in scene.screens {
            let size = "\(screen.device.size.width.pointsText)x\(screen.device.size.height.pointsText)"
            table.add(
                [TextTable.Cell(screen.device.id.oneLine()), TextTable.Cell(size)]
                    + measures.map { $0.cell(screen) }
                    + [result(screen, brief: false)])
        }
        return table.text(style)
    }

    /// Several scenes, with a column for each screen. An id is stacked in its column, a word to a line.
    private func grid(_ style: TerminalStyle) -> String {
        let ids = scenes.flatMap { $0.screens.map(\.device.id) }.uniqued()
        let words = ids.map { $0.oneLine().split { $0 == "-" || $0 == ":" }.map(String.init) }
        var table = TextTable()
        table.add(
            heading:
                "Scale \(policy), on \(ids.joined(separator: ", ").oneLine()). E counts errors, W warnings.\n"
        )
        for line in 0..<(words.map(\.count).max() ?? 0) {
            table.add([""] + words.map { TextTable.Cell(line < $0.count ? $0[line] : "", .faint) })
        }
        var file: String?
        for scene in scenes {
            if scene.file != file { table.add(heading: style.paint(scene.file.oneLine(), .bold)) }
            file = scene.file
            let screens = ids.map { id in scene.screens.first { $0.device.id == id } }
            let name = TextTable.Cell("  " + scene.name.oneLine(limit: 28))
            table.add([name] + screens.map { $0.map { result($0, brief: true) } ?? "-" })
            for measure in measures {
                table.add(
                    [TextTable.Cell("    " + measure.name, .faint)]
                        + screens.map { $0.map(measure.cell) ?? "" })
            }
        }
        return table.text(style)
    }
}
