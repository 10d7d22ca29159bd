import LayoutModel
import LinearConstraints

/// Every decision on the way from a screen to its frames.
///
/// Between two widths at which all of them go the same way, each step is linear, and so the frames are too. A
/// comparison is kept as its *lead*, the difference of its two sides: a row's slack, say, or the room left on a line
/// of text. How fast a lead shrinks tells at what width it will go the other way.
final class Decisions {
    /// A lead smaller than this is a draw, such as a row that is tight.
    private static var draw: Double { 1e-7 }

    private var leads: [Double] = []
    /// Outcomes that have no sides, such as where a line breaks and which constraint breaks.
    private var outcomes: [Double] = []

    func compared(_ left: Double, with right: Double = 0) { leads.append(left - right) }

    func chose(_ outcome: Double) { outcomes.append(outcome) }

    /// A solution stays optimal as long as the same rows are tight, and no other row or variable changes sides.
    func solved(_ lowering: Lowering, as solution: Solution) {
        leads += solution.values
        for row in lowering.origins.indices { leads.append(lowering.residual(of: row, at: solution.values)) }
        outcomes += solution.conflicts.map { Double($0.broken.index) }
    }

    var regime: LayoutRegime {
        LayoutRegime(sides: leads.map { abs($0) < Self.draw ? 0 : $0 > 0 ? 1 : -1 }, outcomes: outcomes)
    }

    /// Whether these went as the others did. A draw here agrees with either side, since it ends a stretch.
    func agree(with inner: Decisions) -> Bool {
        outcomes == inner.outcomes && leads.count == inner.leads.count
            && zip(leads, inner.leads).allSatisfy { lead, other in
                abs(lead) < Self.draw || (abs(other) >= Self.draw && (lead > 0) == (other > 0))
            }
    }

    /// How many more times the step from `earlier` to these can be taken before a lead runs out.
    func stepsLeft(after earlier: Decisions) -> Double {
        zip(earlier.leads, leads).reduce(.infinity) { least, pair in
            let steps = pair.1 / (pair.0 - pair.1)
            return abs(pair.1) >= Self.draw && steps > 0 ? min(least, steps) : least
        }
    }
}

extension Decisions? {
    /// The larger of two numbers, as a decision.
    func larger(_ one: Double, _ other: Double) -> Double {
        self?.compared(one, with: other)
        return Swift.max(one, other)
    }
}
