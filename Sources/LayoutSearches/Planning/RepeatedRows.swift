import LayoutModel
import ScalingFactors

extension Planner {
    /// Gives the scaled cells of each table or collection the same factors, on every screen where all of them
    /// accept the least that any of them needs. A cell that needs nothing on a screen is left alone there.
    package static func matchingRows(_ planned: [(planner: Planner, plan: ScenePlan)]) -> [ScenePlan] {
        var plans = planned.map(\.plan)
        let cells = plans.indices.filter { plans[$0].verdict == .scaled && plans[$0].scene.listID != nil }
        for list in Dictionary(grouping: cells, by: { [plans[$0].scene.file, plans[$0].scene.listID] }).values
        {
            for screen in plans[list[0]].screens.indices {
                let rows = list.filter { plans[$0].screens[screen].factors != .unscaled }
                var shared = ScaleFactors.unscaled
                for part in ScaleFactors.Part.allCases {
                    shared[part] = rows.map { plans[$0].screens[screen].factors[part] }.min() ?? 1
                }
                // Looking alike is not worth smaller text or pictures.
                let isFree = rows.map { plans[$0].screens[screen].factors }.allSatisfy {
                    $0.widths == shared.widths && $0.sizes == shared.sizes && $0.fonts == shared.fonts
                }
                guard rows.count > 1, isFree else { continue }
                let matched = rows.compactMap {
                    try? planned[$0].planner.adopting(shared, onScreen: screen, of: plans[$0])
                }
                guard matched.count == rows.count else { continue }
                for (row, plan) in zip(rows, matched) { plans[row] = plan }
            }
        }
        return plans
    }
}
