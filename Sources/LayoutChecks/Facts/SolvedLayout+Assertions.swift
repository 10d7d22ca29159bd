import LayoutEngine
import LayoutModel

/// One of the user's assertions, measured in one layout.
package struct AssertionReading: Sendable {
    /// Less than this is the solver's rounding.
    private static var tolerance: Double { 1e-5 }

    let assertion: LayoutAssertion
    let rule: ConstraintRecord
    let left: Double
    let right: Double

    /// By how much it fails, in points: above 0 if its left side is too large, below if too small, and 0 if it holds.
    package var excess: Double {
        let gap = left - right
        let holds = rule.relation == (gap > 0 ? .greaterThanOrEqual : .lessThanOrEqual)
        return holds || abs(gap) <= Self.tolerance ? 0 : gap
    }
}

extension LayoutScene {
    /// The scene with the views that an assertion names, if a stack has hidden any. Those have no frame until they show.
    package func revealing(viewsOf assertion: LayoutAssertion) -> LayoutScene? {
        let hidden = assertion.views(in: self).flatMap(viewsUpward).uniqued().filter { view in
            view > 0 && records[view].flags.contains(.hidden)
                && records[Int(records[view].parent)].kind == .stack
        }
        return hidden.isEmpty ? nil : Variation(.screen, hidden.map { .show(view: $0) }).applied(to: self)
    }
}

extension SolvedLayout {
    /// Each of some bound assertions whose views are installed. One about a view that a stack hides is measured with that shown.
    package func readings(of assertions: [LayoutAssertion]) throws(LayoutError) -> [AssertionReading] {
        guard !assertions.isEmpty else { return [] }
        let own = Ruler(self)
        var readings: [AssertionReading] = []
        for assertion in assertions {
            guard let rule = assertion.record(in: scene),
                !assertion.views(in: scene).contains(where: { presence(of: $0) == .uninstalled })
            else { continue }
            let revealed = try scene.revealing(viewsOf: assertion)?.solved(on: device, options: options)
            let (left, right) = (revealed.map(Ruler.init) ?? own).sides(of: rule)
            readings.append(AssertionReading(assertion: assertion, rule: rule, left: left, right: right))
        }
        return readings
    }

    func facts(against assertions: [LayoutAssertion]) throws(LayoutError) -> [Fact] {
        try readings(of: assertions).filter { $0.excess != 0 }.map { reading in
            let views = [reading.rule.first, reading.rule.second].compactMap { $0.map { Int($0.view) } }
                .uniqued()
            return Fact(
                .assertion(reading), views.filter { $0 != 0 || views.count == 1 }, in: scene,
                amount: abs(reading.excess),
                along: reading.rule.first.attribute.axis)
        }
    }

    /// The errors of some bound assertions, and nothing else.
    package func findings(against assertions: [LayoutAssertion]) throws(LayoutError) -> [Finding] {
        unreviewed(try facts(against: assertions)).map { finding in
            environment.language.map(finding.inLanguage) ?? finding
        }
    }
}
