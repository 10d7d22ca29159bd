import LayoutEngine
import LayoutModel

/// Drops a fault that more height would cure, where the app picks the root's height and the xib only previews one.
///
/// A header drawn 60 pt high may be given 90 for its German text. The trial adds twice the height that is lacking. A
/// table's cell and the screen's own regressions are not excused.
enum PreviewHeight: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) throws(LayoutError) {
        let scene = shown.screen.drawn.scene
        guard !shown.isDrawn, let height = scene.presentation.height, scene.isFromInterfaceBuilder,
            !scene.isTableCell,
            !scene.presentation.sizesItself,
            let lack = facts.filter({ $0.axis == .vertical }).compactMap(\.amount).max()
        else { return }
        var taller = shown.variation
        taller.changes.append(.height(height + 2 * lack))
        let trial = Survey(try shown.screen.solve(taller, in: shown.layout.environment))
        let lasting = FaultIndex(Regressions(allOf: trial).facts().map(\.key))
        facts.removeAll { $0.axis == .vertical && !lasting.contains($0.key) }
    }
}
