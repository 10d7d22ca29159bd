import LayoutChecks
import LayoutModel
import LayoutScaling
import LayoutSearches

extension TuneReport {
    /// Each screen's factor, what stops it from being larger, and the lines to paste.
    package func text(_ style: TerminalStyle) -> String {
        guard !tuning.screens.isEmpty else { return "" }
        var table = TextTable(leftColumns: [0, 3])
        table.add(["screen", policy, "largest", ""].map { TextTable.Cell($0, .faint) })
        for screen in tuning.screens {
            let own = TextTable.Cell(screen.ownFactor.text(decimals: 3))
            let found = TextTable.Cell(
                screen.factor?.text(decimals: 3) ?? "none", screen.factor == nil ? .red : nil)
            let kinds = screen.obstacles.map(\.kind.rawValue).uniqued().listed()
            let verdict =
                screen.failedFactor.map { "at \($0.text(decimals: 3)): \(kinds)" }
                ?? (tuning.designFaults.isEmpty ? "passes as it is" : "no fault but the baseline's")
            table.add([TextTable.Cell(screen.device.id), own, found, TextTable.Cell(verdict)])
        }
        let apart = list([tuning.designFaults], style)
        let parts = [
            table.text(style), list(tuning.screens.map(\.obstacles), style),
            apart.isEmpty
                ? "" : "These fail on the baseline itself, so no factor is chosen to cure them:\n" + apart,
            linesToPaste + caveats,
        ]
        return parts.filter { !$0.isEmpty }.joined(separator: "\n")
    }

    /// Each fault once.
    private func list(_ screens: [[Finding]], _ style: TerminalStyle) -> String {
        let faults = screens.joined().map(\.file).uniqued().flatMap { file in
            Folding(screens.map { $0.filter { $0.file == file } }).faults
        }
        let shown = faults.prefix(20)
        return shown.map { style.line($0.worst, place: $0.place(among: tuning.screens.count)) }.joined()
            + (shown.count < faults.count
                ? "… and \(faults.count - shown.count) more; --format json lists them.\n" : "")
    }

    private var linesToPaste: String {
        let multipliers = [("5", tuning.kFor5), ("8", tuning.kFor8)].compactMap { name, value in
            value.map { (name: name, value: $0.exactText) }
        }
        guard let call, !multipliers.isEmpty || passed else { return "" }
        let isClassic = policy == "classic"
        var text = ""
        for baseline in call.baselines {
            var arguments = isClassic ? [] : ["maxFactor: \(call.maxFactor.exactText)"]
            arguments +=
                multipliers.map { "kFor\($0.name): \($0.value)" } + ["baseline: \(Self.source(of: baseline))"]
            if call.floors != ScalingPolicy.none.floors {
                arguments.append("floors: \(call.floors.swiftSource)")
            }
            text +=
                "In the app:   view.scale\(isClassic ? "" : "Uniformly")(\(arguments.joined(separator: ", ")))"
            text += call.baselines.count > 1 ? "  // scenes drawn for \(baseline.id.oneLine())\n" : "\n"
        }
        var flags = ["--scale \(policy)"] + multipliers.map { "--k-for-\($0.name) \($0.value)" }
        if call.maxFactor != 1 { flags.append("--max-factor \(call.maxFactor.exactText)") }
        if call.isBaselineGiven { flags += call.baselines.map { "--baseline \($0.id)" } }
        if let tolerance = tuning.tolerance { flags.append("--tolerance \(tolerance.exactText)") }
        return text + "To check it:  \(flags.joined(separator: " "))\n"
    }

    /// What the lines to paste do not cure.
    private var caveats: String {
        let failing = tuning.screens.filter { tuning.uncovered.contains($0.device) }
        func ids(_ test: (Tuning.Screen) -> Bool) -> String { failing.filter(test).map(\.device.id).listed() }
        let sentences = [
            (
                ids { $0.passesUnscaled },
                "passes unscaled, so scaling causes what fails there. Leave it unscaled."
            ),
            (
                ids { !$0.passesUnscaled && $0.factor == nil },
                "has no factor down to \(Tuner.lowest.exactText) that passes. Change the constraints, or ignore or accept the errors."
            ),
            (
                ids { !$0.passesUnscaled && $0.factor != nil },
                "still fails with that: no kFor5 or kFor8 gives it the factor above."
            ),
        ].filter { !$0.0.isEmpty }.map { "On \($0.0): the layout \($0.1)\n" }
        return sentences.joined()
            + (sentences.isEmpty ? "" : "'pantograph plan' scales each scene and screen on its own.\n")
    }

    /// The baseline as `UIKitScaling` spells it.
    private static func source(of baseline: Device) -> String {
        let named: [(String, Device)] = [
            ("iPhoneSE1", .iPhoneSE1), ("iPhone8", .iPhone8), ("iPhoneX", .iPhoneX), ("iPhone11", .iPhone11),
            ("iPhone13", .iPhone13), ("iPhone15", .iPhone15), ("iPhone16Pro", .iPhone16Pro),
        ]
        return named.first { $0.1.size == baseline.size }.map { "." + $0.0 }
            ?? "ScalingBaseline(width: \(baseline.size.width.exactText), height: \(baseline.size.height.exactText))"
    }
}
