import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling
import ScalingFactors

/// Tries factors on one scene and the screens of one size, which share them. Each result is judged against the same screen unscaled.
final class ZoomTrial {
    /// What some factors lead to.
    struct Outcome {
        /// The first thing that they made worse.
        var harm: String?
        /// For each screen that has been looked at: how far it is from the zoomed design, and the errors that it has.
        var screens: [(deviation: Double, failures: [Finding])] = []

        var deviation: Double { screens.map(\.deviation).max() ?? .infinity }
        var failures: [Finding] { screens.flatMap(\.failures) }
    }

    let design: ScalingPlan.Design
    /// The one with the least room comes first, since it is the likeliest to refuse.
    let devices: [Device]
    private let planner: Planner
    private let session: CheckSession
    /// What each screen has unscaled. The last is the first screen's, as a glance sees it.
    private var unscaled: [ScreenCheck?]
    private var outcomes: [ScaleFactors: Outcome] = [:]
    /// Checks only what has gone wrong so far: those languages, and ambiguity if that was it.
    private var glancing: (session: CheckSession, languages: [String], checks: Checks)?
    private var suspects: [Finding] = []
    /// Where the zoomed design has each view on the first screen.
    private var goal: [LayoutRect]?

    init(_ planner: Planner, design: ScalingPlan.Design, on devices: [Device], in session: CheckSession) {
        (self.planner, self.design, self.session) = (planner, design, session)
        self.devices = devices.sorted { $0.safeArea.sum(.vertical) > $1.safeArea.sum(.vertical) }
        unscaled = Array(repeating: nil, count: devices.count + 1)
    }

    /// The factor that zooms the design to these screens.
    var ratio: Double { ScalingPlan(design: design).factors(on: devices[0]).sizes }

    /// That factor for everything but the fonts.
    func zoom(fonts: Double) -> ScaleFactors {
        ScaleFactors(horizontalGaps: ratio, verticalGaps: ratio, sizes: ratio, fonts: fonts)
    }

    /// Checks every screen, in every language, up to the first harm.
    func outcome(of factors: ScaleFactors) throws(LayoutError) -> Outcome {
        if let known = outcomes[factors] { return known }
        var outcome = Outcome()
        for (index, device) in devices.enumerated() where outcome.harm == nil {
            // Translations differ in width, so of the screens that differ only in their height's insets, one stands for all.
            let isTwin = devices[..<index].contains {
                ($0.scale, $0.safeArea.left, $0.system) == (device.scale, device.safeArea.left, device.system)
            }
            let checks = Checks.faults.subtracting(isTwin ? .variations : [])
            let check = try judge(
                factors, on: device, as: index, for: checks.union(.likeness), in: session, adding: &outcome)
            if index == 0, goal == nil { goal = check.likeness?.zoomedFrames }
        }
        outcomes[factors] = outcome
        return outcome
    }

    /// Checks the first screen for what has gone wrong so far. Most factors fail here, at a small part of the cost.
    func glance(at factors: ScaleFactors) throws(LayoutError) -> Outcome {
        if let known = outcomes[factors] { return known }
        let languages = Array(suspects.reversed().compactMap(\.languages.first).uniqued().prefix(2)).sorted()
        let checks = Checks.faults.subtracting(suspects.contains { $0.kind == .ambiguity } ? [] : .ambiguity)
        if glancing?.languages != languages || glancing?.checks != checks {
            var options = planner.checker.options
            options.languages = languages
            glancing = (
                CheckSession(try SceneChecker(planner.checker.source, options: options, checks: checks)),
                languages, checks
            )
            unscaled[devices.count] = nil
        }
        var outcome = Outcome()
        _ = try judge(
            factors, on: devices[0], as: devices.count, for: checks, in: glancing?.session ?? session,
            adding: &outcome)
        return outcome
    }

    /// Has the glances look for these too.
    func suspect(_ findings: some Sequence<Finding>) { suspects += findings }

    /// The layout on the first screen, with nothing checked.
    func layout(under policy: ScalingPolicy) throws(LayoutError) -> SolvedLayout {
        try session.check(in: planner.checker.environment(on: devices[0]), under: policy, for: []).layout
    }

    func policy(_ factors: ScaleFactors) -> ScalingPolicy {
        planner.policy(factors, on: devices[0], design: design)
    }

    /// How far each edge of each view is from the zoomed design's, four to a view. Those of a hidden view are 0.
    func offsets(in layout: SolvedLayout) -> [Double] {
        zip(layout.framesInRoot(), goal ?? []).enumerated().flatMap { view, frames in
            let (frame, zoomed) = frames
            return layout.isVisible(ViewID(view))
                ? [
                    frame.x - zoomed.x, frame.y - zoomed.y, frame.maxX - zoomed.maxX,
                    frame.maxY - zoomed.maxY,
                ]
                : [0, 0, 0, 0]
        }
    }

    /// - Parameter slot: Where its unscaled twin is kept, which is checked only once there is something to compare.
    private func judge(
        _ factors: ScaleFactors, on device: Device, as slot: Int, for checks: Checks,
        in session: CheckSession, adding outcome: inout Outcome
    ) throws(LayoutError) -> ScreenCheck {
        let environment = planner.checker.environment(on: device)
        func before() throws(LayoutError) -> ScreenCheck {
            if let known = unscaled[slot] { return known }
            let check = try session.check(in: environment, under: .none, for: checks.subtracting(.likeness))
            unscaled[slot] = check
            return check
        }
        let check = try session.check(in: environment, under: policy(factors), for: checks)
        let faults = check.findings.filter { $0.severity > .note && $0.kind != .deviation }
        outcome.screens.append((check.deviation, planner.checker.options.failures(among: faults)))
        if !faults.isEmpty,
            let worse = Comparison(keepingTextsFrom: try before().findings, to: faults).findings(from: .worse)
                .first
        {
            outcome.harm =
                worse.summary(in: check.layout.scene) + (worse.languages.first.map { " in \($0)" } ?? "")
            suspect([worse])
            return check
        }
        // The checks know nothing of a floor that the configuration has raised.
        let floors = planner.limits.floors
        if floors.tapTarget > ScalingFloors().tapTarget, let baseline = planner.checker.baseline {
            outcome.harm = check.layout.shrunkenTarget(
                from: [baseline, try before().layout], under: floors, onlyIfEasyToHit: true)
        }
        return check
    }
}
