import LayoutModel

/// An input that does not follow the factor: a row whose constant differs from the zoomed design's.
package struct DriftCause: Sendable {
    /// What the input is. Views, stacks and constraints are indices in the scene.
    package enum Input: Sendable {
        case constant(constraint: Int)
        /// The layout margin that a constraint refers to.
        case margin(constraint: Int)
        /// The baseline of text that a constraint refers to.
        case baseline(constraint: Int)
        /// The measured size of text whose font did scale.
        case text(view: Int)
        case font(view: Int)
        case padding(view: Int)
        case intrinsicSize(view: Int)
        case frame(view: Int)
        case rootLength(view: Int)
        case stackContent(stack: Int)
        case stackSpacing(stack: Int)
        case stackMargins(stack: Int)
    }

    package let input: Input
    package let axis: LayoutAxis
    /// What the input is, and what it would be in the zoomed design, in points.
    package let value: Double
    package let expected: Double
    /// Where the constraint or the view was written.
    package let place: Place
    let row: Int

    /// The difference, in points.
    var size: Double { abs(value - expected) }

    /// Whether it comes from measuring text whose font did scale. No policy can remove that.
    var isText: Bool {
        switch input {
        case .baseline, .text, .stackContent: true
        default: false
        }
    }

    /// The scene's constraint that holds the input, if one does.
    package var constraint: Int? {
        switch input {
        case .constant(let index), .margin(let index), .baseline(let index): index
        default: nil
        }
    }

    /// Classifies a row, or returns `nil` if the difference only follows from other drift.
    init?(row: Int, actual: SolvedLayout, design: SolvedLayout) {
        let origin = actual.lowering.origins[row]
        (self.row, axis) = (row, origin.axis)
        value = actual.lowering.rows.constants[row]
        expected = actual.scene.factor * design.lowering.rows.constants[row]
        let isProportion = origin.kind == .stackDistribution && Self.differsInTerms(row, actual, design)
        guard abs(value - expected) > 1e-6 || isProportion, let input = Self.input(origin, actual, design)
        else {
            return nil
        }
        self.input = input
        place = actual.place(ofRow: row)
    }

    private static func input(_ origin: RowOrigin, _ actual: SolvedLayout, _ design: SolvedLayout) -> Input? {
        let (view, source) = (Int(origin.view), Int(origin.source))
        switch origin.kind {
        case .authored:
            if keepsConstant(source, actual, design) { return .constant(constraint: source) }
            let constraint = actual.scene.constraintRecords[source]
            let anchors = [constraint.first, constraint.second ?? constraint.first]
            if anchors.contains(where: { $0.guide == .margins }), !scalesMetrics(actual, design) {
                return .margin(constraint: source)
            }
            return anchors.contains(where: \.attribute.isBaseline) ? .baseline(constraint: source) : nil
        case .hugging, .resistance:
            guard actual.measuresText(view, along: origin.axis) else { return .intrinsicSize(view: view) }
            guard scalesFont(view, actual, design) else { return .font(view: view) }
            return scalesPadding(view, along: origin.axis, actual, design)
                ? .text(view: view) : .padding(view: view)
        case .stackAlignment, .stackDistribution, .stackEdge, .stackSpacing, .stackFit, .stackHiding:
            if scalesMetrics(actual, design) { return .stackContent(stack: source) }
            if origin.kind == .stackSpacing { return .stackSpacing(stack: source) }
            let usesMargins = actual.scene[details: source].stack.usesMargins
            return usesMargins ? .stackMargins(stack: source) : .stackContent(stack: source)
        case .autoresizing: return .frame(view: view)
        case .screen: return .rootLength(view: view)
        case .bookkeeping: return nil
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
        !follows(
            actual.scene.constraintRecords[index].constant, design.scene.constraintRecords[index].constant,
            actual)
    }

    private static func scalesFont(_ view: Int, _ actual: SolvedLayout, _ design: SolvedLayout) -> Bool {
        let sizes = [actual, design].map { $0.scene[details: view].text?.runs.first?.font.size ?? 0 }
        return follows(sizes[0], sizes[1], actual) || actual.scene[details: view].keepsTrueFont
            || actual.scene.records[view].flags.contains(.unscaled)
    }

    private static func scalesPadding(
        _ view: Int, along axis: LayoutAxis, _ actual: SolvedLayout, _ design: SolvedLayout
    )
        -> Bool
    {
        let paddings = [actual.lowering, design.lowering].map { lowering in
            lowering.textNumber(of: view).map { lowering.texts[$0].padding.sum(axis) } ?? 0
        }
        return follows(paddings[0], paddings[1], actual) || scalesMetrics(actual, design)
    }
}
