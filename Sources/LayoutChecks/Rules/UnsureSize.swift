import LayoutModel

/// Doubts an error that rests on a length which was assumed.
///
/// A view that code fills has its stored size, and a stack that fills proportionally may have had no lengths to go by. A
/// component that was left at the canvas's size need not be as low as a phone on its side.
enum UnsureSize: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) throws(LayoutError) {
        let (layout, scene) = (shown.layout, shown.layout.scene)
        guard scene.isOfApp else { return }
        let noted = Set(layout.notes.map { Int($0.view) })
        try shown.doubt(&facts) { fact in
            guard fact.kind.isAboutRoom, let axis = fact.axis else { return nil }
            if scene.isComponent, axis == .vertical, layout.device.isTurned, scene.presentation.height == nil
            {
                return .previewSize(axis)
            }
            let filled = fact.subjects.first { view in
                let record = scene.records[view]
                return record.flags.contains(.estimatedSize)
                    && [.view, .datePicker, .pageControl].contains(record.kind)
                    && abs(record.intrinsic[axis] - layout.exactFrames[view].size[axis]) < 0.01
            }
            let stack = fact.subjects.flatMap(shown.app.lineage).filter(noted.contains).first { view in
                let settings = scene[details: view].stack
                return (settings.distribution, settings.axis) == (.fillProportionally, axis)
            }
            return (filled ?? stack).map(Doubt.estimatedSize)
        }
    }
}
