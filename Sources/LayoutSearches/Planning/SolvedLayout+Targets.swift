import LayoutEngine
import LayoutModel
import ScalingFactors

extension SolvedLayout {
    /// The first control that has fallen under its floor, in words. A floor holds only a control's own size, and one
    /// may also be sized by its text or by its neighbours.
    ///
    /// - Parameter others: Layouts with the same views. A control may be as small as it is in any of them.
    func shrunkenTarget(from others: [SolvedLayout], under floors: ScalingFloors) -> String? {
        for view in frames.indices where scene.records[view].kind.isTappable && isVisible(ViewID(view)) {
            for axis in LayoutAxis.allCases {
                let before = others.filter { $0.frames.count == frames.count }.map {
                    $0.exactFrames[view].size[axis]
                }
                let (length, least) = (
                    exactFrames[view].size[axis], floors.length(before.min() ?? 0, times: 0, isTappable: true)
                )
                guard length < least - 0.01 else { continue }
                return "the \(axis.lengthName) of \(scene.mention(view)) falls to \(length.pointsText) pt, "
                    + "and a finger needs \(floors.tapTarget.pointsText)"
            }
        }
        return nil
    }
}
