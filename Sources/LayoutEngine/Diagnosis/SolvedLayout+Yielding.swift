import LayoutModel
import LinearConstraints

/// A required hugging or compression resistance that gave way to required constraints.
package struct OverriddenContent: Sendable {
    package let view: Int
    package let axis: LayoutAxis
    /// Whether the view is larger than its content, and not smaller.
    package let isStretched: Bool
    package let contentLength: Double
    /// By how much, in points.
    package let amount: Double
}

/// What became of one of a scene's constraints.
package enum ConstraintState: Int, Sendable {
    case holds
    /// It is optional, and a higher priority won.
    case yields
    /// It is required, and a conflict broke it.
    case broken
}

extension SolvedLayout {
    package func overriddenContent() -> [OverriddenContent] {
        lowering.origins.indices.compactMap { row in
            let origin = lowering.origins[row]
            guard origin.kind == .hugging || origin.kind == .resistance else { return nil }
            let view = Int(origin.view)
            let priorities =
                origin.kind == .hugging ? scene.records[view].hugging : scene.records[view].resistance
            let error = solution.error(of: ConstraintID(index: Int32(row)))
            guard priorities[origin.axis] == 1000, presence(of: view) != .collapsed,
                error > (measuresText(view, along: origin.axis) ? 1 : 1e-3)
            else { return nil }
            return OverriddenContent(
                view: view, axis: origin.axis, isStretched: origin.kind == .hugging,
                contentLength: lowering.rows.constants[row], amount: error)
        }
    }

    /// Each installed constraint, by its index in the scene.
    package func constraintStates() -> [(index: Int, state: ConstraintState)] {
        let broken = Set(solution.conflicts.map(\.broken))
        return lowering.origins.enumerated().compactMap { row, origin in
            guard origin.kind == .authored else { return nil }
            let id = ConstraintID(index: Int32(row))
            return (
                Int(origin.source),
                broken.contains(id) ? .broken : solution.error(of: id) > 0.005 ? .yields : .holds
            )
        }
    }
}
