import LayoutChecks
import LayoutModel
import LayoutScaling
import ScalingFactors

/// Plans one scene's design on the screens of one size. It gives up as little as it must, in this order: other gaps and
/// sizes, floors around controls, Autoshrink for enlarged text, and last the app's size of text.
final class SizeSearch {
    struct Result {
        /// The design, with whatever it has come to need.
        let design: ScalingPlan.Design
        let screens: [ScenePlan.Screen]
        /// What the app's text would have harmed, if the scene does not take it.
        let objection: String?
    }

    private typealias Found = (trial: ZoomTrial, factors: ScaleFactors)

    private let planner: Planner
    private let heightPlace: Place?
    private let session: CheckSession
    /// What fails where the design was drawn is the design's, and scaling is not asked to cure it.
    private var designFaults: FaultIndex?

    init(_ planner: Planner, heightPlace: Place?) {
        (self.planner, self.heightPlace, session) = (planner, heightPlace, CheckSession(planner.checker))
    }

    /// - Parameter mayGuard: Whether this is the smallest screen, which tells for all whether controls need guarding.
    func run(
        for design: ScalingPlan.Design, on devices: [Device], fonts: Double, hint: ScaleFactors?,
        mayGuard: Bool
    )
        throws(LayoutError) -> Result
    {
        func search(_ trial: ZoomTrial, fonts: Double) throws(LayoutError) -> Found? {
            try ZoomSearch(trial, fonts: fonts).nearest(hint: hint).map { (trial, $0) }
        }
        func trial(setting flag: WritableKeyPath<ScalingPlan.Design, Bool>) -> ZoomTrial {
            var other = design
            other[keyPath: flag] = true
            return ZoomTrial(planner, design: other, on: devices, in: session)
        }
        let plain = ZoomTrial(planner, design: design, on: devices, in: session)
        let harm = try plain.outcome(of: plain.zoom(fonts: fonts)).harm
        var found = try search(plain, fonts: fonts)
        if harm != nil, mayGuard, plain.ratio < 1,
            planner.checker.scene.records.contains(where: \.kind.isTappable),
            let guarded = try search(trial(setting: \.guardsControls), fonts: fonts),
            try deviation(of: guarded) < deviation(of: found)
        {
            found = guarded
        }
        if harm != nil, fonts > 1, !design.shrinksText, try deviation(of: found) > 2 * ZoomSearch.unseen,
            let shrinking = try search(trial(setting: \.shrinksText), fonts: fonts),
            try deviation(of: shrinking) < deviation(of: found)
        {
            found = shrinking
        }
        let objection = found == nil ? harm : nil
        for other in [(plain.ratio + 1) / 2, 1] where found == nil && abs(other - 1) < abs(fonts - 1) {
            found = try search(plain, fonts: other)
        }
        let chosen = try curing(found ?? (plain, .unscaled), hint: hint)
        return Result(design: chosen.trial.design, screens: try screens(under: chosen), objection: objection)
    }

    private func deviation(of found: Found?) throws(LayoutError) -> Double {
        guard let found else { return .infinity }
        return try found.trial.outcome(of: found.factors).deviation
    }

    /// A short phone may lack room for the zoomed design itself. Factors that cure that too are worth their deviation.
    private func curing(_ found: Found, hint: ScaleFactors?) throws(LayoutError) -> Found {
        let failures = try found.trial.outcome(of: found.factors).failures
        guard !failures.isEmpty else { return found }
        if designFaults == nil {
            let check = try session.check(
                on: planner.checker.scene.scalingBaseline(for: .iPhone13), under: .none)
            designFaults = FaultIndex(check.findings.flatMap(\.parts).map(\.key))
        }
        guard failures.contains(where: { designFaults?.contains($0.key) == false }) else { return found }
        let search = ZoomSearch(found.trial, fonts: found.factors.fonts, curingAllBut: designFaults)
        return (found.trial, try search.nearest(hint: hint) ?? found.factors)
    }

    private func screens(under found: Found) throws(LayoutError) -> [ScenePlan.Screen] {
        let outcome = try found.trial.outcome(of: found.factors)
        let cause =
            outcome.deviation > ZoomSearch.unseen
            ? try DeviationCause(of: found.factors, in: found.trial, heightPlace: heightPlace).words() : nil
        return zip(found.trial.devices, outcome.screens).map {
            ScenePlan.Screen(
                device: $0, factors: found.factors, failures: $1.failures, deviation: $1.deviation,
                cause: cause)
        }
    }
}
