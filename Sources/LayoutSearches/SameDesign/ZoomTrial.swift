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
    }

    private struct Question: Hashable {
        let screen: Int
        let isQuick: Bool
    }

    let design: ScalingPlan.Design
    /// The one with the least room comes first, since it is the likeliest to refuse.
    let devices: [Device]
    private let planner: Planner
    private let session: CheckSession
    private var unscaled: [Question: ScreenCheck] = [:]
    private var outcomes: [ScaleFactors: Outcome] = [:]
    /// Where the zoomed design has each view on the first screen.
    private var goal: [LayoutRect]?

    init(_ planner: Planner, design: ScalingPlan.Design, on devices: [Device], in session: CheckSession) {
        (self.planner, self.design, self.session) = (planner, design, session)
        self.devices = devices.sorted { $0.safeArea.sum(.vertical) > $1.safeArea.sum(.vertical) }
    }

    /// The factor that zooms the design to these screens.
    var ratio: Double { ScalingPlan(design: design).factors(on: devices[0]).sizes }

    /// - Parameter isLikely: Whether they will probably pass, so that the quick checks would save nothing.
    func outcome(of factors: ScaleFactors, isLikely: Bool = false) throws(LayoutError) -> Outcome {
        if let known = outcomes[factors] { return known }
        var outcome = Outcome()
        let questions =
            (isLikely ? [] : [Question(screen: 0, isQuick: true)])
            + devices.indices.map { Question(screen: $0, isQuick: false) }
        for question in questions where outcome.harm == nil {
            let check = try answer(question, under: planner.policy(factors, on: devices[0], design: design))
            outcome.harm = try harm(in: check, question)
            guard !question.isQuick else { continue }
            outcome.screens.append((check.deviation, planner.checker.options.failures(among: check.findings)))
            if question.screen == 0, goal == nil { goal = check.likeness?.zoomedFrames }
        }
        outcomes[factors] = outcome
        return outcome
    }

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

    private func answer(_ question: Question, under policy: ScalingPolicy, isMeasured: Bool = true)
        throws(LayoutError) -> ScreenCheck
    {
        let checks: Checks =
            question.isQuick
            ? [.constraints, .regressions, .design] : Checks.faults.union(isMeasured ? .likeness : [])
        return try session.check(
            in: planner.checker.environment(on: devices[question.screen]), under: policy, for: checks)
    }

    private func harm(in check: ScreenCheck, _ question: Question) throws(LayoutError) -> String? {
        func before() throws(LayoutError) -> ScreenCheck {
            if let known = unscaled[question] { return known }
            let check = try answer(question, under: .none, isMeasured: false)
            unscaled[question] = check
            return check
        }
        let faults = check.findings.filter { $0.severity > .note && $0.kind != .deviation }
        if !faults.isEmpty,
            let worse = Comparison(from: try before().findings, to: faults).findings(from: .worse).first
        {
            return worse.summary(in: check.layout.scene) + (worse.languages.first.map { " in \($0)" } ?? "")
        }
        // The checks know nothing of a floor that the configuration has raised, and look only at a control's shorter side.
        var floors = planner.limits.floors
        floors.targets = .largeControls
        guard let baseline = planner.checker.baseline,
            check.layout.shrunkenTarget(from: [baseline], under: floors) != nil
        else { return nil }
        return check.layout.shrunkenTarget(from: [baseline, try before().layout], under: floors)
    }
}
