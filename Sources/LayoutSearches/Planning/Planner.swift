import LayoutChecks
import LayoutModel
import LayoutScaling
import ScalingFactors

/// Plans one scene. Whatever proposes factors, the one checker accepts them.
package struct Planner: Sendable {
    let checker: SceneChecker
    /// The floors and exclusions, with no screens.
    let limits: ScalingPlan
    /// What the app's call does not get to.
    let reach: PlanReach

    package init(
        _ source: SceneSource, options: VerificationOptions, limits: ScalingPlan,
        reach: PlanReach = PlanReach()
    ) throws(LayoutError) {
        self.reach = reach
        checker = try SceneChecker(
            source, options: options, checks: Checks.faults.union(options.checksThatCanFail))
        let scene = checker.scene
        var own = limits
        own.unscaledViews = limits.unscaledViews.filter { scene.indexByIdentifier[$0] != nil }
        if !own.unscaledConstraints.isEmpty {
            own.unscaledConstraints.formIntersection(
                scene.constraintRecords.indices.map(scene.constraintName))
        }
        self.limits = own
    }

    package func plan(on devices: [Device]) throws(LayoutError) -> ScenePlan {
        try devices.requireScreens()
        let session = CheckSession(checker)
        var screens = try devices.map { device throws(LayoutError) in
            let environment = checker.environment(on: device)
            let findings = try session.check(
                in: environment, under: policy(.unscaled, on: device), for: checker.options.checksThatCanFail
            ).findings
            return ScenePlan.Screen(
                device: device, failures: checker.options.failures(among: findings))
        }
        let unscaled = screens
        func result(_ verdict: ScenePlan.Verdict, reason: String? = nil) -> ScenePlan {
            ScenePlan(
                scene: checker.scene, verdict: verdict, screens: verdict == .scaled ? screens : unscaled,
                reason: reason, limits: limits)
        }
        guard screens.contains(where: { !$0.failures.isEmpty }) else { return result(.fine) }
        guard !checker.scene.isLaunchScreen else {
            return result(
                .byHand, reason: "It is a launch screen, which iOS shows before any code can scale it.")
        }
        for twins in Self.groupsOfTwins(in: devices)
        where twins.contains(where: { !screens[$0].failures.isEmpty }) {
            let trials = try twins.map { index throws(LayoutError) in
                try Trial(self, on: devices[index], in: session)
            }
            guard let factors = try FactorSearch(trials).gentlest() else {
                let failed = twins.first { !screens[$0].failures.isEmpty } ?? twins[0]
                return result(.byHand, reason: reason(for: screens[failed], trials: trials))
            }
            for index in twins { screens[index].factors = factors }
        }
        return result(.scaled)
    }

    /// The policy that has these factors on a screen.
    func policy(_ factors: ScaleFactors, on device: Device, design: ScalingPlan.Design? = nil)
        -> ScalingPolicy
    {
        var plan = limits
        (plan.design, plan.screens) = (design, [ScalingPlan.Screen(device, factors: factors)])
        return .plan(plan, reaching: reach)
    }

    /// The plan with other factors on one of its screens, if the checker accepts those.
    func adopting(_ factors: ScaleFactors, onScreen index: Int, of plan: ScenePlan) throws(LayoutError)
        -> ScenePlan?
    {
        let trial = try Trial(self, on: plan.screens[index].device, in: CheckSession(checker))
        guard try trial.outcome(of: factors).isAccepted else { return nil }
        var plan = plan
        plan.screens[index].factors = factors
        return plan
    }

    /// The places of the screens that an app cannot tell apart, and so must share their factors. The smallest
    /// come first, since one that no factor cures ends the search.
    private static func groupsOfTwins(in devices: [Device]) -> [[Int]] {
        let windows = devices.map { ScalingPlan.Screen($0, factors: .unscaled) }
        return windows.uniqued().sorted { $0.width * $0.height < $1.width * $1.height }.map { window in
            windows.indices.filter { windows[$0] == window }
        }
    }

    private func reason(for screen: ScenePlan.Screen, trials: [Trial]) -> String {
        let outcomes = trials.flatMap(\.outcomes)
        let lasting = screen.failures.filter { failure in
            outcomes.allSatisfy { $0.remaining.contains { $0.key.isSameFault(as: failure.key) } }
        }
        let scene = checker.scene
        if !lasting.isEmpty {
            let canvas = scene.phoneBaseline == nil ? "" : " It was drawn on the \(scene.baseline.name)."
            return
                "No scaling within the limits cures \(lasting.map(\.kind.rawValue).uniqued().listed()) on the "
                + "\(screen.device.name).\(canvas)"
        }
        guard let harm = outcomes.first(where: \.remaining.isEmpty)?.harm else {
            return "No one scaling cures all that fails on the \(screen.device.name)."
        }
        return "Scaling that cures it on the \(screen.device.name) does other harm: \(harm)"
    }
}
