import LayoutModel
import LayoutVerification

extension Tuning {
    /// Each screen's factor, what stops it from being larger, and the lines to paste.
    package func text(policy: String, _ style: TerminalStyle) -> String {
        var table = TextTable(leftColumns: [0, 3])
        table.add(["screen", policy, "largest", ""].map { TextTable.Cell($0, .faint) })
        for screen in screens {
            let own = TextTable.Cell(screen.ownFactor.text(decimals: 3))
            let found = TextTable.Cell(
                screen.factor?.text(decimals: 3) ?? "none", screen.factor == nil ? .red : nil)
            let kinds = screen.obstacles.map(\.kind.rawValue).uniqued().listed()
            let verdict = screen.failedFactor.map { "at \($0.text(decimals: 3)): \(kinds)" }
            table.add([
                TextTable.Cell(screen.device.id), own, found, TextTable.Cell(verdict ?? "passes as it is"),
            ])
        }
        return [table.text(style), reasons(style), advice(policy: policy)].filter { !$0.isEmpty }.joined(
            separator: "\n")
    }

    /// Each fault that stands in the way, once.
    private func reasons(_ style: TerminalStyle) -> String {
        let obstacles = screens.flatMap(\.obstacles)
        let byFile = Dictionary(grouping: obstacles, by: \.file)
        let faults = obstacles.map(\.file).uniqued().flatMap { Fault.folding(byFile[$0] ?? []) }
        let shown = faults.prefix(20)
        return shown.map { style.line($0.worst, place: $0.place(among: screens.count)) }.joined()
            + (shown.count < faults.count
                ? "… and \(faults.count - shown.count) more; --format json lists them.\n" : "")
    }

    private func advice(policy: String) -> String {
        var text = ""
        let given = [("5", kFor5), ("8", kFor8)].compactMap { name, value in
            value.map { (name, $0.exactText) }
        }
        if !given.isEmpty {
            let arguments = given.map { "kFor\($0): \($1)" }.joined(separator: ", ")
            text += "In the app:   view.scale\(policy == "classic" ? "" : "Uniformly")(\(arguments))\n"
            text +=
                "To check it:  --scale \(policy) \(given.map { "--k-for-\($0) \($1)" }.joined(separator: " "))\n"
        }
        let hopeless = screens.filter { $0.factor == nil }.map(\.device.id)
        if !hopeless.isEmpty {
            text += "No factor down to \(Tuner.lowest.exactText) passes on \(hopeless.listed()). "
            text += "Scaling cannot fix the errors above: change the constraints, or ignore or accept them.\n"
        }
        let uncovered = screens.filter { $0.factor != nil && $0.failedFactor != nil && !$0.takesMultiplier }
        if !uncovered.isEmpty {
            text += "Neither kFor5 nor kFor8 applies to \(uncovered.map(\.device.id).listed()); "
            text += "use the factors above there.\n"
        }
        if text.isEmpty, screens.allSatisfy({ $0.failedFactor == nil }) {
            return
                "Every screen passes at the policy's own factor: --scale \(policy) needs no kFor5 or kFor8.\n"
        }
        return text.isEmpty
            ? "No one kFor5 or kFor8 suits all of its screens; use the factors above.\n" : text
    }
}

extension SweepResult {
    /// A line for each range of each fault, then a summary.
    package static func text(_ results: [SweepResult], widths: ClosedRange<Double>, _ style: TerminalStyle)
        -> String
    {
        var text = ""
        for result in results {
            let step = 1 / result.scene.baseline.scale
            for range in result.ranges {
                let isFromStart = range.from - widths.lowerBound < step - 1e-6
                let isToEnd = widths.upperBound - range.to < step - 1e-6
                let span =
                    switch (isFromStart, isToEnd) {
                    case (true, true): "At every width"
                    case (true, false): "Below \((range.to + step).pointsText) pt"
                    case (false, true): "From \(range.from.pointsText) pt up"
                    case (false, false): "From \(range.from.pointsText) to \(range.to.pointsText) pt"
                    }
                let place = "in \(result.scene.name), figures at \(range.worstWidth.pointsText) pt"
                text += style.line(range.finding, place: place, message: "\(span): \(range.finding.message)")
            }
        }
        let count = results.reduce(0) { $0 + $1.ranges.count }
        return text + "\(count.counted("fault")) in \(results.count.counted("scene")), at widths from "
            + "\(widths.lowerBound.pointsText) to \(widths.upperBound.pointsText) pt.\n"
    }
}
