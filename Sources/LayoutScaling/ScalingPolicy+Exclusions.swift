import LayoutModel
import TextMetrics

extension ScalingPolicy {
    /// A copy of the design to scale, in which the views that this policy excludes are marked.
    func markingExclusions(in design: LayoutScene) -> LayoutScene {
        var scene = design
        scene.origin = [design]
        guard !unscaledViews.isEmpty else { return scene }
        let excluded = Set(unscaledViews.compactMap { design.indexByIdentifier[$0] })
        scene.changeRecords { view, record, _ in
            if excluded.contains(Int32(view)) { record.flags.insert(.unscaled) }
        }
        return scene
    }

    /// Whether a constant may change, in a scene whose exclusions are marked.
    func scales(constraint index: Int, of scene: LayoutScene) -> Bool {
        let constraint = scene.constraintRecords[index]
        guard constraint.isScaled, constraint.constant != 0 else { return false }
        if constraint.second == nil, scene.records[Int(constraint.first.view)].flags.contains(.unscaled) {
            return false
        }
        return unscaledConstraints.isEmpty || !unscaledConstraints.contains(scene.constraintName(index))
    }
}

extension StyledText {
    var smallestFontSize: Double { runs.map(\.font.size).min() ?? 1 }
}
