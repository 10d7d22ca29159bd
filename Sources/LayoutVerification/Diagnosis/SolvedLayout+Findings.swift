import LayoutEngine
import LayoutModel
import LinearConstraints

extension SolvedLayout {
    /// What this layout shows without a baseline: conflicts, overridden content sizes, ambiguity, and notes
    /// on what was estimated.
    ///
    /// - Throws: A `LayoutError` if the solver fails or runs out of time while it probes for ambiguity.
    public func findings() throws(LayoutError) -> [Finding] {
        try conflictFindings() + overriddenFindings() + ambiguityFindings() + noteFindings()
    }

    func overriddenFindings() -> [Finding] {
        lowering.origins.indices.compactMap { row in
            let origin = lowering.origins[row]
            guard origin.kind == .hugging || origin.kind == .resistance else { return nil }
            let view = Int(origin.view)
            let priorities =
                origin.kind == .hugging ? scene.records[view].hugging : scene.records[view].resistance
            let error = solution.error(of: ConstraintID(index: Int32(row)))
            guard priorities[origin.axis] == 1000, lowering.presence[view] != .collapsed,
                error > (lowering.measuresText(view, along: origin.axis) ? 1 : 1e-3)
            else { return nil }
            let (what, way) =
                origin.kind == .hugging ? ("hugging", "more") : ("compression resistance", "less")
            var finding = Finding(
                .overridden, severity: .warning, views: [ViewID(view)], in: self, amount: error,
                message:
                    "The \(origin.axis.lengthName) of \(scene.mention(view)) is \(error.pointsText) pt \(way) "
                    + "than its content's \(lowering.rows.constants[row].pointsText), although its \(what) is "
                    + "required. Lower that priority, or loosen the constraints that size it.")
            finding.aspect = origin.axis.lengthName
            return finding
        }
    }

    private func noteFindings() -> [Finding] {
        notes.uniqued().filter { lowering.presence[Int($0.view)] != .uninstalled }.map {
            Finding(
                .estimated, severity: .note, views: [ViewID($0.view)], in: self,
                message: "\(scene.mention(Int($0.view))): \($0.message.oneLine()).")
        }
    }

    /// The left-hand side of a row, less its constant.
    func residual(of row: Int) -> Double {
        let rows = lowering.rows
        var sum = -rows.constants[row]
        for term in Int(rows.starts[row])..<Int(rows.starts[row + 1]) {
            sum += rows.coefficients[term] * solution.values[Int(rows.variables[term])]
        }
        return sum
    }

    /// The views that a row ties: an authored one's items, or else the view that it is about.
    func items(of row: Int) -> [Int] {
        let origin = lowering.origins[row]
        guard origin.kind == .authored else { return [Int(origin.view)] }
        let constraint = scene.constraints[Int(origin.source)]
        return [Int(constraint.first.view)] + (constraint.second.map { [Int($0.view)] } ?? [])
    }
}
