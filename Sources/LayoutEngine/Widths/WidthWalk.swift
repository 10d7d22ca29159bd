import LayoutModel

/// Finds how far a scene's frames stay linear in the screen's width.
package struct WidthWalk {
    /// Widths over which every frame is linear, with a layout near each end.
    package struct Stretch {
        package let first: SolvedLayout
        package let last: SolvedLayout
        /// The width at which the next stretch begins.
        package let end: Double
    }

    /// Far enough from a breakpoint to be on one side of it, even of one that a line of text puts there.
    package static var nudge: Double { 2e-6 }

    private let session: LayoutSession
    private let height: Double
    /// The widths at which the screen itself changes, in order.
    private let cuts: [Double]

    package init(_ scene: LayoutScene, height: Double, options: LayoutOptions) {
        session = LayoutSession(scene, options: options)
        self.height = height
        cuts = (Device.breakpoints(atHeight: height) + RootGeometry.breakpoints(of: scene)).sorted()
    }

    /// The stretch that begins at a width, which ends at `limit` if not before.
    package func stretch(from start: Double, upTo limit: Double) throws(LayoutError) -> Stretch {
        let cut = cuts.first { $0 > start } ?? .infinity
        let first = try sample(at: start)
        var step = min(0.01, (cut - start) / 2)
        var inner = try sample(at: start + step)
        while !first.decisions.agree(with: inner.decisions) {
            guard step > Self.nudge else {
                return Stretch(first: first.layout, last: first.layout, end: start + step)
            }
            step /= 8
            inner = try sample(at: start + step)
        }
        var end = min(cut, limit, start + step * (1 + inner.decisions.stepsLeft(after: first.decisions)))
        // The far end proves the prediction, and gives the slopes their precision.
        while end - start > 2 * step {
            let last = try sample(at: end - Self.nudge)
            if last.decisions.agree(with: inner.decisions) {
                return Stretch(first: first.layout, last: last.layout, end: end)
            }
            end = (start + end) / 2
        }
        return Stretch(first: first.layout, last: inner.layout, end: end)
    }

    private func sample(at width: Double) throws(LayoutError) -> (layout: SolvedLayout, decisions: Decisions)
    {
        let decisions = Decisions()
        session.decisions = decisions
        return (
            try session.solve(on: session.scene.baseline.resized(width: width, height: height)), decisions
        )
    }
}
