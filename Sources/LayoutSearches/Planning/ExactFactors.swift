import LayoutChecks
import LayoutModel
import LinearConstraints
import ScalingFactors

/// Has GLPK choose the factors that end some conflicts exactly, which no grid of steps would meet.
///
/// A view 280 wide, pinned 20 from both edges, conflicts on every screen but one that is 320 wide. The amount of
/// a conflict is linear in the factors, so each gives a row: here `280 * sizes + 40 * horizontalGaps == width`.
/// GLPK meets those rows with the factors held near 1, sizes harder than gaps. On a wider screen they must grow.
struct ExactFactors {
    private let parts: [ScaleFactors.Part]
    /// The most that a part may grow. Wider gaps push a view aside, so past that the view grows too.
    private static let most = ScaleFactors(
        horizontalGaps: 1.5, verticalGaps: 1.5, sizes: 4.0 / 3, widths: 4.0 / 3)
    /// The change by which a slope is measured.
    private static let probe = 1.0 / 1024

    private let trials: [Trial]

    /// - Parameter length: The part that gives way beside the gaps.
    init(_ trials: [Trial], by length: ScaleFactors.Part) {
        (self.trials, parts) = (trials, [.horizontalGaps, .verticalGaps, length])
    }

    /// `nil` if there is no conflict, or no factors within the limits end them all.
    func factors() throws(LayoutError) -> ScaleFactors? {
        var system = LinearSystem()
        let variables = parts.map { system.addVariable($0.rawValue) }
        for (part, variable) in zip(parts, variables) {
            system.add(variable >= FactorSearch.least[part])
            system.add(variable <= Self.most[part])
            system.add((variable == 1).priority(part == parts.last ? .high : .low))
        }
        var found: ScaleFactors?
        // Ending one conflict can uncover another, and a floor can bend a row.
        for _ in 0..<4 {
            let rows = try rows(around: found ?? .unscaled, in: variables)
            guard !rows.isEmpty else { return found }
            for row in rows { system.add(row) }
            guard let solution = try? system.solve(), solution.conflicts.isEmpty else { return nil }
            var factors = ScaleFactors.unscaled
            for (part, variable) in zip(parts, variables) {
                factors[part] = (solution[variable] * 1e11).rounded() / 1e11
            }
            found = factors
        }
        return found
    }

    private func rows(around factors: ScaleFactors, in variables: [Variable]) throws(LayoutError)
        -> [LinearConstraint]
    {
        var rows: [LinearConstraint] = []
        for trial in trials {
            for conflict in try trial.outcome(of: factors).conflicts {
                var amount = LinearExpression(conflict.amount ?? 0)
                for (part, variable) in zip(parts, variables) {
                    var moved = factors
                    moved[part] -= Self.probe
                    let after = try trial.outcome(of: moved).conflicts.first {
                        $0.key == conflict.key
                    }
                    let slope = ((conflict.amount ?? 0) - (after?.amount ?? 0)) / Self.probe
                    if abs(slope) > 1e-6 { amount = amount + (variable - factors[part]) * slope }
                }
                rows.append(amount <= 0)
            }
        }
        return rows
    }
}
