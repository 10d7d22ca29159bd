import LayoutChecks
import LayoutModel
import LayoutSearches

extension SweepReport {
    /// A line for each scene, those that fail first, with the assertions that hold. Then a line for each fault, and a summary.
    package func text(_ style: TerminalStyle) -> String {
        let ordered = scenes.filter(fails) + scenes.filter { !fails($0) }
        var text = ""
        for result in ordered {
            text +=
                "\(result.scene.name.quoted) in \((result.scene.file ?? "").oneLine()) "
                + style.paint(verdict(on: result), fails(result) ? .red : .green) + "\n"
                + proofs(of: result).map { "  \($0)\n" }.joined()
        }
        text += "\n"
        for result in ordered {
            for ranges in faults(of: result) {
                guard let worst = ranges.worst else { continue }
                let size =
                    worst.worstWidth.pointsText + (variesHeight ? " x \(worst.worstHeight.pointsText)" : "")
                text += style.line(
                    worst.finding, place: "in \(result.scene.name), figures at \(size) pt",
                    message: "\(phrase(ranges, in: result).withCapital): \(worst.finding.message)")
            }
        }
        return text + summary + ".\n"
    }

    var summary: String {
        func span(_ range: ClosedRange<Double>) -> String {
            "from \(range.lowerBound.pointsText) to \(range.upperBound.pointsText) pt"
        }
        let count = scenes.reduce(0) { $0 + faults(of: $1).count }
        return "\(count.counted("fault")) in \(scenes.count.counted("scene")), at widths \(span(widths))"
            + (variesHeight ? heights.map { " and heights \(span($0))" } ?? "" : "")
    }

    func verdict(on result: Scene) -> String {
        let holds = result.holds.map { phrase($0, of: result.grid.widths, step: result.grid.step, "width") }
            .listed(limit: 4)
        let verdict =
            !fails(result)
            ? "holds at every \(variesHeight ? "size" : "width")"
            : result.holds.isEmpty
                ? "fails at every width\(variesHeight ? ", at some height" : "")"
                : variesHeight ? "holds at every height only at widths \(holds)" : "holds only \(holds)"
        return verdict
            + (result.gap.map {
                " (tried up to \($0.text(decimals: 1)) pt apart, since its code reads the screen)"
            } ?? "")
    }

    /// A sentence for each assertion that fails nowhere.
    func proofs(of result: Scene) -> [String] {
        result.assertions.filter(result.holds).map {
            (result.isProved ? "Proved: " : "No failure found: ") + $0.rule.oneLine()
        }
    }

    /// The sizes of some ranges of one fault.
    func phrase(_ ranges: [FaultRange], in result: Scene) -> String {
        let grid = result.grid
        func sizes(_ widths: ClosedRange<Double>, _ heights: ClosedRange<Double>) -> String {
            let across = phrase(widths, of: grid.widths, step: grid.step, "width")
            guard variesHeight else { return across }
            let down = phrase(heights, of: grid.heights, step: grid.step, "height")
            let bounds = [(across, "widths"), (down, "heights")].filter { !$0.0.hasPrefix("at ") }
            return bounds.isEmpty
                ? "at every size" : bounds.map { "at \($1) \($0)" }.joined(separator: " and ")
        }
        guard ranges.count > 3 else {
            return ranges.map { sizes($0.from...$0.to, $0.heightFrom...$0.heightTo) }.joined(separator: "; ")
        }
        let (widths, heights) = (
            ranges.flatMap { [$0.from, $0.to] }.sorted(),
            ranges.flatMap { [$0.heightFrom, $0.heightTo] }.sorted()
        )
        let hull = sizes(widths[0]...widths[widths.count - 1], heights[0]...heights[heights.count - 1])
        return "at some sizes (\(ranges.count) ranges)" + (hull == "at every size" ? "" : ", all \(hull)")
    }

    private var variesHeight: Bool { heights.map { $0.lowerBound < $0.upperBound } == true }

    /// In a plane, one fault may take hundreds of ranges, which only the JSON and the page give one by one.
    private func faults(of result: Scene) -> [[FaultRange]] {
        variesHeight ? result.ranges.byFault : result.ranges.map { [$0] }
    }

    private func phrase(
        _ span: ClosedRange<Double>, of whole: ClosedRange<Double>, step: Double, _ noun: String
    ) -> String {
        switch (span.lowerBound - whole.lowerBound < step / 2, whole.upperBound - span.upperBound < step / 2)
        {
        case (true, true): "at every \(noun)"
        case (true, false): "below \((span.upperBound + step).pointsText) pt"
        case (false, true): "from \(span.lowerBound.pointsText) pt up"
        case (false, false): "from \(span.lowerBound.pointsText) to \(span.upperBound.pointsText) pt"
        }
    }
}
