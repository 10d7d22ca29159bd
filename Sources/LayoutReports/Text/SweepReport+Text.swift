import LayoutChecks
import LayoutModel
import LayoutSearches

extension SweepReport {
    /// A line for each scene, those that fail first. Then a line for each range of each fault, and a summary.
    package func text(_ style: TerminalStyle) -> String {
        let (failing, passing) = (scenes.filter(fails), scenes.filter { !fails($0) })
        var text = (failing + passing).map { verdict(on: $0, style) }.joined() + "\n"
        for result in failing + passing {
            for range in result.ranges {
                let place = "in \(result.scene.name), figures at \(range.worstWidth.pointsText) pt"
                let span = phrase(range.from...range.to, in: result)
                let message = "\(span.withCapital): \(range.finding.message)"
                text += style.line(range.finding, place: place, message: message)
            }
        }
        let count = scenes.reduce(0) { $0 + $1.ranges.count }
        return text + "\(count.counted("fault")) in \(scenes.count.counted("scene")), at widths from "
            + "\(widths.lowerBound.pointsText) to \(widths.upperBound.pointsText) pt.\n"
    }

    private func verdict(on result: Scene, _ style: TerminalStyle) -> String {
        let holds = result.holds.map { phrase($0, in: result) }.listed(limit: 4)
        let verdict =
            result.holds.isEmpty
            ? "fails at every width" : fails(result) ? "holds only \(holds)" : "holds \(holds)"
        return "\(result.scene.name.quoted) in \((result.scene.file ?? "").oneLine()) "
            + style.paint(verdict, fails(result) ? .red : .green) + "\n"
    }

    private func phrase(_ span: ClosedRange<Double>, in result: Scene) -> String {
        let step = 1 / result.scene.baseline.scale
        let isFromStart = span.lowerBound - widths.lowerBound < step - 1e-6
        let isToEnd = widths.upperBound - span.upperBound < step - 1e-6
        return switch (isFromStart, isToEnd) {
        case (true, true): "at every width"
        case (true, false): "below \((span.upperBound + step).pointsText) pt"
        case (false, true): "from \(span.lowerBound.pointsText) pt up"
        case (false, false): "from \(span.lowerBound.pointsText) to \(span.upperBound.pointsText) pt"
        }
    }
}
