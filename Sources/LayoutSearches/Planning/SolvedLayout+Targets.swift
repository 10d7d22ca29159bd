import LayoutEngine
import LayoutModel
import ScalingFactors

extension SolvedLayout {
    /// The first control that has fallen under its floor, in words. A floor holds only a control's own size, and one
    /// may also be sized by its text or by its neighbours.
    ///
    /// - Parameters:
    ///   - others: Layouts with the same views. A control may be as small as it is in any of them.
    ///   - onlyIfEasyToHit: Whether to pass over a control that is under the floor in those already.
    func shrunkenTarget(
        from others: [SolvedLayout], under floors: ScalingFloors, onlyIfEasyToHit: Bool = false
    ) -> String? {
        let others = others.filter { $0.frames.count == frames.count }
        for view in frames.indices where scene.records[view].kind.isTappable && isVisible(ViewID(view)) {
            let least = LayoutAxis.allCases.map { axis in
                others.map { $0.exactFrames[view].size[axis] }.reduce(floors.tapTarget, min)
            }
            guard !onlyIfEasyToHit || least.allSatisfy({ $0 == floors.tapTarget }) else { continue }
            for (axis, least) in zip(LayoutAxis.allCases, least)
            where exactFrames[view].size[axis] < least - 0.01 {
                return
                    "the \(axis.lengthName) of \(scene.mention(view)) falls to \(exactFrames[view].size[axis].pointsText) pt, "
                    + "and a finger needs \(floors.tapTarget.pointsText)"
            }
        }
        return nil
    }
}
