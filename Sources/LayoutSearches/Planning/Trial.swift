import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling
import ScalingFactors

/// Tries factors on one scene and one screen, and judges each result against the unscaled layout.
final class Trial {
    /// What some factors lead to.
    struct Outcome {
        /// The failures of the unscaled layout that are still there.
        var remaining: [Finding] = []
        /// Every conflict, old or new.
        var conflicts: [Finding] = []
        /// The first thing that the factors made worse.
        var harm: String?
        /// Whether a fault only just passes: two edges touch that the design kept apart, or text is still cut
        /// more than in the design.
        var isCramped = false

        var isAccepted: Bool { remaining.isEmpty && harm == nil }
    }

    /// The gap that reads as one, in points.
    private static var clearance: Double { 4 }

    private let planner: Planner
    private let session: CheckSession
    private let environment: LayoutEnvironment
    private let unscaled: ScreenCheck
    /// What the quick checks find in the unscaled layout.
    private let quickFindings: [Finding]
    /// What must be cured.
    let failures: [Finding]
    private var tried: [ScaleFactors: Int] = [:]
    /// In the order tried.
    private(set) var outcomes: [Outcome] = []

    init(_ planner: Planner, on device: Device, in session: CheckSession) throws(LayoutError) {
        self.planner = planner
        self.session = session
        environment = planner.checker.environment(on: device)
        let policy = planner.policy(.unscaled, on: device)
        unscaled = try session.check(on: device, under: policy)
        failures = planner.checker.options.failures(among: unscaled.findings)
        quickFindings = try session.check(in: environment, under: policy, for: Self.quickChecks(of: planner))
            .findings
    }

    func outcome(of factors: ScaleFactors) throws(LayoutError) -> Outcome {
        if let index = tried[factors] { return outcomes[index] }
        let policy = planner.policy(factors, on: environment.device)
        // Most factors fail the quick checks, and never need the slow ones.
        var outcome = judge(
            try session.check(in: environment, under: policy, for: Self.quickChecks(of: planner)),
            against: quickFindings)
        if outcome.isAccepted {
            outcome = judge(
                try session.check(on: environment.device, under: policy), against: unscaled.findings)
        }
        tried[factors] = outcomes.count
        outcomes.append(outcome)
        return outcome
    }

    private static func quickChecks(of planner: Planner) -> Checks {
        planner.checker.options.checksThatCanFail.subtracting(.doubts)
    }

    /// `earlier` is what the same checks find without scaling.
    private func judge(_ check: ScreenCheck, against earlier: [Finding]) -> Outcome {
        var outcome = Outcome()
        let failed = Set(failures.flatMap(\.parts).map(\.key))
        for (finding, was, change) in Comparison(keepingTextsFrom: earlier, to: check.findings).findings
        where finding.severity != .note {
            if finding.kind == .conflict { outcome.conflicts.append(finding) }
            if let was, failed.contains(was.key) {
                outcome.remaining.append(finding)
            } else if change >= .worse {
                outcome.harm = outcome.harm ?? finding.message
            }
        }
        guard outcome.isAccepted, let baseline = planner.checker.baseline else { return outcome }
        outcome.remaining = textStillOutside(in: check.layout)
        outcome.harm =
            check.layout.shrunkenTarget(from: [unscaled.layout, baseline], under: planner.limits.floors).map {
                $0 + "."
            }
            ?? shrunkenImage(in: check.layout, baseline: baseline) ?? narrowedShape(in: check.layout)
        outcome.isCramped = isCramped(check.layout, baseline: baseline)
        return outcome
    }

    /// `check` excuses text past an edge if the design has nearly as much of it there, but that is no cure.
    private func textStillOutside(in layout: SolvedLayout) -> [Finding] {
        let crossings = failures.filter { $0.kind == .offscreen || $0.kind == .clipped }
        guard !crossings.isEmpty else { return [] }
        let survey = Survey(layout)
        return crossings.filter { failure in
            let views = failure.views(in: layout.scene)
            guard let view = views.first, let axis = failure.axis, layout.scene.records[view].kind == .label
            else { return false }
            return Overhang(
                survey.ink(of: view), beyond: survey.frames[views.dropFirst().first ?? 0], along: axis
            ).sticksOut
        }
    }

    /// A picture or a square, which code often rounds into a circle, must lose height with its width.
    private func narrowedShape(in layout: SolvedLayout) -> String? {
        guard layout.scene.factors.widths != 1 else { return nil }
        return layout.frames.indices.dropFirst().first { view in
            let (was, now) = (unscaled.layout.exactFrames[view], layout.exactFrames[view])
            return layout.isVisible(ViewID(view))
                && abs(now.width * was.height - was.width * now.height) > was.height
                && (layout.scene.records[view].kind == .image || abs(was.width - was.height) < 0.5)
        }.map { "\(layout.scene.mention($0)) loses its shape." }
    }

    /// On a screen as large as the design's, room is not what is lacking, and a small picture only looks wrong.
    private func shrunkenImage(in layout: SolvedLayout, baseline: SolvedLayout) -> String? {
        guard layout.scene.factors.sizes < 0.75,
            LayoutAxis.allCases.allSatisfy({ layout.device.size[$0] >= baseline.device.size[$0] })
        else { return nil }
        return layout.frames.indices.first { view in
            layout.scene.records[view].kind == .image && layout.isVisible(ViewID(view))
                && layout.exactFrames[view].width < 0.75 * baseline.exactFrames[view].width
        }.map {
            "\(layout.scene.mention($0)) loses over a quarter of its width, on a screen that is no smaller."
        }
    }

    private func isCramped(_ layout: SolvedLayout, baseline: SolvedLayout) -> Bool {
        let (now, designed) = (layout.framesInRoot(), baseline.framesInRoot())
        return failures.contains { failure in
            let views = failure.views(in: layout.scene)
            guard let view = views.first else { return false }
            if failure.kind == .truncated {
                let (lack, was) = (layout.text(of: view)?.fit.shortage, baseline.text(of: view)?.fit.shortage)
                return LayoutAxis.allCases.contains { lack?[$0] ?? 0 > (was?[$0] ?? 0) + 0.001 }
            }
            let other = views.dropFirst().first ?? 0
            func gaps(_ frames: [LayoutRect]) -> [Double] {
                let (inner, outer) = (frames[view], frames[other])
                let shared = inner.intersection(outer)
                return switch failure.kind {
                case .overlap: [-min(shared.width, shared.height)]
                case .offscreen, .clipped:
                    Side.allCases.map { -$0.reach(of: inner, beyond: outer) }
                default: []
                }
            }
            // A picture may run past an edge as it does in the design. Text and controls must come inside.
            let mayBleed = failure.kind == .overlap || !layout.scene.records[view].kind.isForeground
            return zip(gaps(now), gaps(designed)).contains { gap, designed in
                let wanted = designed >= -0.01 ? designed / 2 : mayBleed ? designed : Self.clearance
                return gap < min(Self.clearance, wanted) - 0.01
            }
        }
    }
}
