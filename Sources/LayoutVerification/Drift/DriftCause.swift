import LayoutEngine
import LayoutModel

/// An input that does not follow the factor: a row whose constant differs from the zoomed design's.
struct DriftCause {
    let row: Int
    /// The difference, in points.
    let size: Double
    /// Whether it comes from measuring text whose font did scale. No policy can remove that.
    let isText: Bool

    /// Classifies a row, or returns `nil` if the difference only follows from other drift.
    init?(row: Int, actual: SolvedLayout, design: SolvedLayout) {
        let factor = actual.scene.factor
        let size = abs(actual.lowering.rows.constants[row] - factor * design.lowering.rows.constants[row])
        let origin = actual.lowering.origins[row]
        let isProportion = origin.kind == .stackDistribution && Self.differsInTerms(row, actual, design)
        guard size > 1e-6 || isProportion else { return nil }
        self.row = row
        self.size = size
        let view = Int(origin.view)
        switch origin.kind {
        case .authored:
            let constraint = actual.scene.constraints[Int(origin.source)]
            let anchors = [constraint.first, constraint.second ?? constraint.first]
            let keepsMargins =
                anchors.contains { $0.guide == .margins } && !Self.scalesMetrics(actual, design)
            isText = !Self.keepsConstant(Int(origin.source), actual, design) && !keepsMargins
            if isText, !anchors.contains(where: \.attribute.isBaseline) { return nil }
        case .hugging, .resistance:
            isText =
                actual.lowering.measuresText(view, along: origin.axis)
                && Self.scalesText(view, along: origin.axis, actual, design)
        case .stackAlignment, .stackDistribution, .stackEdge, .stackSpacing, .stackFit, .stackHiding:
            let settings = actual.scene[details: Int(origin.source)].stack
            let usesLengths = origin.kind == .stackSpacing || settings.usesMargins
            isText = Self.scalesMetrics(actual, design) || !usesLengths
        case .screen, .autoresizing, .bookkeeping:
            isText = false
        }
    }

    private static func differsInTerms(_ row: Int, _ actual: SolvedLayout, _ design: SolvedLayout) -> Bool {
        let (ours, theirs) = (actual.lowering.rows, design.lowering.rows)
        return !ours.coefficients[Int(ours.starts[row])..<Int(ours.starts[row + 1])].elementsEqual(
            theirs.coefficients[Int(theirs.starts[row])..<Int(theirs.starts[row + 1])]
        ) { abs($0 - $1) < 1e-9 }
    }

    private static func follows(_ actual: Double, _ designed: Double, _ layout: SolvedLayout) -> Bool {
        abs(actual - layout.scene.factor * designed) <= 1e-9 * max(1, abs(actual))
    }

    private static func scalesMetrics(_ actual: SolvedLayout, _ design: SolvedLayout) -> Bool {
        follows(actual.scene.metricScale, design.scene.metricScale, actual)
    }

    private static func keepsConstant(_ index: Int, _ actual: SolvedLayout, _ design: SolvedLayout) -> Bool {
        !follows(actual.scene.constraints[index].constant, design.scene.constraints[index].constant, actual)
    }

    private static func scalesFont(_ view: Int, _ actual: SolvedLayout, _ design: SolvedLayout) -> Bool {
        let sizes = [actual, design].map { $0.scene[details: view].text?.runs.first?.font.size ?? 0 }
        return follows(sizes[0], sizes[1], actual) || actual.scene[details: view].keepsTrueFont
            || actual.scene.records[view].flags.contains(.unscaled)
    }

    /// Whether both the font and the padding around the text follow the factor.
    private static func scalesText(
        _ view: Int, along axis: LayoutAxis, _ actual: SolvedLayout, _ design: SolvedLayout
    )
        -> Bool
    {
        let paddings = [actual.lowering, design.lowering].map { lowering in
            lowering.textNumber(of: view).map { lowering.texts[$0].padding.sum(axis) } ?? 0
        }
        let scalesPadding = follows(paddings[0], paddings[1], actual) || scalesMetrics(actual, design)
        return scalesFont(view, actual, design) && scalesPadding
    }

    /// The input, as a phrase.
    func describe(actual: SolvedLayout, design: SolvedLayout) -> String {
        let scene = actual.scene
        let origin = actual.lowering.origins[row]
        let view = scene.mention(Int(origin.view))
        let length = origin.axis.lengthName
        let values =
            "\(actual.lowering.rows.constants[row].pointsText) pt and not "
            + (scene.factor * design.lowering.rows.constants[row]).pointsText
        switch origin.kind {
        case .authored:
            let constraint = scene.constraints[Int(origin.source)]
            let equation = scene.equation(constraint)
            if isText { return "the baseline in \(equation)" }
            guard Self.keepsConstant(Int(origin.source), actual, design) else {
                return "the unscaled layout margin in \(equation)"
            }
            return "the unscaled constant of \(equation)"
                + (constraint.owner == 0 ? " (the root owns it)" : "")
        case .hugging, .resistance:
            if isText { return "the \(length) of the text of \(view), which is \(values)" }
            let kind = scene.records[Int(origin.view)].kind
            var input = kind == .image ? "image" : "intrinsic \(length)"
            if actual.lowering.measuresText(Int(origin.view), along: origin.axis) {
                input = Self.scalesFont(Int(origin.view), actual, design) ? "padding" : "font"
            }
            return "the unscaled \(input) of \(view)"
        case .autoresizing: return "the unscaled frame of \(view)"
        case .screen, .bookkeeping: return "the unscaled \(length) of \(view), which is \(values)"
        default:
            let input =
                isText
                ? "content in" : origin.kind == .stackSpacing ? "unscaled spacing of" : "unscaled margins of"
            return "the \(input) the stack \(scene.mention(Int(origin.source)))"
        }
    }
}
