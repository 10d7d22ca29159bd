import LayoutEngine
import LayoutModel

/// How nearly a layout is "the same UI": the design, zoomed by the ratio of the screens' short sides.
package struct Likeness: Sendable {
    /// The largest distance from a visible edge to the same edge of the zoomed design, in points.
    package private(set) var deviation = 0.0
    /// The views whose text takes another number of lines than on the baseline.
    package internal(set) var rewrapped: [Int] = []
    /// Each view's frame in the zoomed design, in the root's coordinates. Empty if the layout is that design.
    package private(set) var zoomedFrames: [LayoutRect] = []
    /// The view with the furthest edge.
    private var furthest = 0

    /// `zoomed` is the design solved at its own size, or `nil` where the layout is the design itself.
    init(of layout: SolvedLayout, zoomed: SolvedLayout?, baseline: SolvedLayout) {
        rewrapped = layout.frames.indices.filter { view in
            guard layout.wrapsText(view), layout.isVisible(ViewID(view)),
                let twin = baseline.scene.counterpart(of: view), baseline.isVisible(ViewID(twin))
            else { return false }
            return layout.text(of: view)?.fit.lineCount != baseline.text(of: twin)?.fit.lineCount
        }
        guard let zoomed else { return }
        zoomedFrames = zoomed.framesInRoot().map { $0.scaled(by: zoomed.scene.factor) }
        for (view, frame) in layout.framesInRoot().enumerated() where layout.isVisible(ViewID(view)) {
            guard let twin = baseline.scene.counterpart(of: view) else { continue }
            let distance = frame.edgeDistance(to: zoomedFrames[twin])
            if distance > deviation + 1e-9 { (deviation, furthest) = (distance, view) }
        }
    }

    func findings(in layout: SolvedLayout, beyond limit: Double?) -> [Finding] {
        guard let limit, deviation > limit + 1e-6 else { return [] }
        let message =
            "An edge of \(layout.scene.mention(furthest)) is \(deviation.pointsText) pt from where the design, zoomed "
            + "to this screen, has it; \(limit.pointsText) pt are allowed. Constrain it in proportion to its "
            + "superview, or scale the scene."
        return [
            Finding(
                .deviation, severity: .error, views: [ViewID(furthest)], in: layout, amount: deviation,
                message: message)
        ]
    }
}
