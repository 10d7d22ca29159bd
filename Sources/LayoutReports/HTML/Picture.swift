import LayoutEngine
import LayoutModel
import LayoutVerification
import LinearConstraints

/// What the page shows of one layout. Its size is bounded, so that the layout itself can be freed.
package struct Picture: Sendable {
    /// The most views drawn.
    static var viewLimit: Int { 1500 }
    /// The most constraints kept for inspection.
    static var constraintLimit: Int { 6000 }
    /// The most findings listed, of the faults and again of the notes.
    static var findingLimit: Int { 100 }

    struct View: Sendable {
        let index: Int
        /// In its parent.
        let frame: LayoutRect
        /// In the root.
        let origin: (x: Double, y: Double)
        let fontSize: Double?
    }

    struct Constraint: Sendable {
        enum State: Int { case holds, yields, broken }

        let index: Int
        /// After scaling.
        let constant: Double
        let state: State
    }

    /// The scene as designed, whose storage all its pictures share.
    let design: LayoutScene
    let device: Device
    let drawing: Drawing
    let findings: [Finding]
    /// The views drawn, from back to front, and then those that only a finding names.
    let views: [View]
    private(set) var constraints: [Constraint] = []
    private(set) var omittedConstraintCount = 0

    /// Draws a layout, and keeps the frames of the views that some findings name even if they do not show.
    package init(_ layout: SolvedLayout, findings: [Finding] = []) {
        design = layout.scene.unscaled
        device = layout.device
        drawing = Drawing(layout, viewLimit: Self.viewLimit)
        self.findings = findings
        let named = Self.faults(among: findings).flatMap { $0.views.prefix(Self.markLimit) }
            .compactMap { layout.scene.indexByIdentifier[$0] }.map { Int($0) }
        let inRoot = layout.roundedFramesInRoot()
        views = (drawing.views + named).uniqued().map {
            View(
                index: $0, frame: layout.frames[$0], origin: (inRoot[$0].x, inRoot[$0].y),
                fontSize: layout.text(of: $0)?.fit.fontSize)
        }
        listConstraints(of: layout)
    }

    /// The most views marked for one finding.
    static var markLimit: Int { 8 }

    /// The findings that are listed and marked: errors, and then warnings.
    static func faults(among findings: [Finding]) -> [Finding] {
        Array(
            [Severity.error, .warning].flatMap { level in findings.filter { $0.severity == level } }.prefix(
                findingLimit))
    }

    /// Keeps the installed constraints of the views kept. The root's count only if their other view is kept.
    private mutating func listConstraints(of layout: SolvedLayout) {
        let kept = Set(views.map { Int32($0.index) }).subtracting([0])
        let broken = Set(layout.solution.conflicts.map(\.broken))
        for (row, origin) in layout.lowering.origins.enumerated() where origin.kind == .authored {
            let record = layout.scene.constraints[Int(origin.source)]
            let (first, second) = (record.first.view, (record.second ?? record.first).view)
            guard kept.contains(first) || kept.contains(second) || (first == 0 && second == 0) else {
                continue
            }
            guard constraints.count < Self.constraintLimit else {
                omittedConstraintCount += 1
                continue
            }
            let id = ConstraintID(index: Int32(row))
            let state: Constraint.State =
                broken.contains(id) ? .broken : layout.solution.error(of: id) > 0.005 ? .yields : .holds
            constraints.append(Constraint(index: Int(origin.source), constant: record.constant, state: state))
        }
    }
}
