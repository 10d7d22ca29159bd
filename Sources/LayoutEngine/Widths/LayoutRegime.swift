import LayoutModel

/// How every decision went on the way from a screen's size to its frames.
///
/// If the four corners of a rectangle of sizes have one regime, so has every size inside, and there each frame is linear in
/// the width and the height together.
package struct LayoutRegime: Hashable, Sendable {
    let sides: [Int8]
    let outcomes: [Double]
}

extension LayoutScene {
    /// The layout on a screen, and how it came about.
    package func solvedWithRegime(on device: Device, options: LayoutOptions) throws(LayoutError) -> (
        layout: SolvedLayout, regime: LayoutRegime
    ) {
        let (session, decisions) = (LayoutSession(self, options: options), Decisions())
        session.decisions = decisions
        let layout = try session.solve(on: device)
        RootGeometry.note(decisions, for: self, on: device)
        // The solver looks only at the insets that some constraint uses.
        _ = layout.insets(noting: decisions)
        return (layout, decisions.regime)
    }
}
