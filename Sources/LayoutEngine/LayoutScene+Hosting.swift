import LayoutModel

/// What a front end with live views needs: a root that it sizes itself, and sizes that are no frames.
extension LayoutScene {
    /// Lays the scene out with the root pulled towards `size`, whatever its presentation.
    package func solved(
        size: LayoutSize, priority: Double, safeArea: LayoutInsets, on device: Device, options: LayoutOptions
    ) throws(LayoutError) -> SolvedLayout {
        var root = RootGeometry(self, on: device)
        root.pull(towards: size, at: AxisPair(horizontal: priority, vertical: priority))
        root.safeArea = safeArea
        return try LayoutSession(self, options: options).solve(root, on: device)
    }

    /// The safe area that a screen and the scene's bars leave to the root.
    package func rootSafeArea(on device: Device) -> LayoutInsets { RootGeometry(self, on: device).safeArea }

}

extension ViewDescription {
    /// The intrinsic size of a view with these settings, and how far its frame lies outside that.
    ///
    /// - Parameter width: Where its text wraps, in place of its own preferred width. One that is not positive means nowhere.
    /// - Throws: A `LayoutError` if a setting is out of range.
    package func content(
        named name: String, wrappedTo width: Double? = nil, on device: Device, options: LayoutOptions
    )
        throws(LayoutError) -> (size: AxisPair<Double?>, alignmentInsets: LayoutInsets)
    {
        var (record, details) = (record, details)
        (record.parent, record.sizeClasses, record.location) = (-1, .all, .unknown)
        if let width { details.preferredWidth = width > 0 && width < Limits.length ? width : nil }
        let draft = SceneDraft(name: name, baseline: device, file: nil)
        draft.addView(name, record, details: details)
        let lowering = Lowering(
            try draft.finish(), on: device, metrics: StandardMetrics(on: device), options: options,
            designSizes: [])
        let size = AxisPair(
            horizontal: lowering.intrinsicLength(of: 0, along: .horizontal),
            vertical: lowering.intrinsicLength(of: 0, along: .vertical))
        return (size, lowering.alignmentInsets(of: 0))
    }
}
