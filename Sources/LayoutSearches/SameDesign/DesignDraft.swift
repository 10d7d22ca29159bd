import LayoutChecks
import LayoutEngine
import LayoutModel
import LayoutScaling
import ScalingFactors

/// One scene's plan for keeping its design, while the app's text is still being settled.
package struct DesignDraft: Sendable {
    /// What was found for the screens of one size.
    private struct Size {
        let devices: [Device]
        /// The factor that the app's text had. Nil until it has been planned.
        var offered: Double?
        var screens: [ScenePlan.Screen] = []
        /// What the app's text would have harmed.
        var objection: String?
        /// What is harmed all the same, by the plan of a scene inside it.
        var harm: String?
    }

    private var planner: Planner
    private var design: ScalingPlan.Design
    private let devices: [Device]
    /// The smallest comes first.
    private var sizes: [Size]
    /// The line of code that gives the root its height, which is then not the plan's to scale.
    private let heightPlace: Place?

    package init(_ planner: Planner, on devices: [Device]) throws(LayoutError) {
        try devices.requireScreens()
        let scene = planner.checker.scene
        (self.planner, self.devices) = (planner, devices)
        heightPlace = planner.checker.app.code([.setsRowHeight], on: 0)?.place
        design = ScalingPlan.Design(
            width: scene.scalingBaseline(for: .iPhone13).shortSide,
            turns: devices.contains { !$0.isPad && $0.isTurned },
            rootWidth: scene.presentation.width,
            rootHeight: heightPlace == nil ? scene.presentation.height : nil)
        let phones = devices.filter { $0.isPhone && !$0.isPad && !scene.isLaunchScreen }
        sizes = phones.map(\.size).uniqued().sorted { $0.width * $0.height < $1.width * $1.height }.map {
            size in
            Size(devices: phones.filter { $0.size == size })
        }
    }

    /// For each size of screen: the factor that its text was offered, and the one that it took.
    var textNeeds: [(key: AppText.Key, offered: Double, taken: Double)] {
        sizes.compactMap { size in size.offered.map { (key(of: size), $0, size.screens[0].factors.fonts) } }
    }

    private func key(of size: Size) -> AppText.Key {
        AppText.Key(designWidth: design.width, screen: size.devices[0].size)
    }

    private func fonts(on size: Size, with text: AppText) -> Double {
        text.factor(for: key(of: size), zoom: ScalingPlan(design: design).factors(on: size.devices[0]).fonts)
    }

    /// Plans each size of screen that has not been planned with this text, or with these plans of the scenes inside it.
    package mutating func plan(with text: AppText, inner: [String: ScalingPlan] = [:]) throws(LayoutError) {
        let earlier = planner.reach.inner
        planner.reach.inner = inner
        let session = CheckSession(planner.checker)
        var designFaults: FaultIndex?
        for index in sizes.indices {
            let (size, fonts) = (sizes[index], fonts(on: sizes[index], with: text))
            let isSameInside = inner.allSatisfy {
                earlier[$0]?.factors(on: size.devices[0]) == $1.factors(on: size.devices[0])
            }
            guard size.offered != fonts || !isSameInside else { continue }
            var trial = ZoomTrial(planner, design: design, on: size.devices, in: session)
            let hint = sizes[..<index].last { $0.devices[0].shortSide == size.devices[0].shortSide }?.screens[
                0
            ].factors
            var found = try ZoomSearch(trial, fonts: fonts).nearest(hint: hint)
            if index == 0, size.offered == nil,
                let guarded = try guarding(trial, fonts: fonts, found: found, in: session)
            {
                (trial, found, design) = (guarded.trial, guarded.factors, guarded.trial.design)
            }
            if let plain = found,
                try trial.outcome(of: plain).screens.contains(where: { !$0.failures.isEmpty })
            {
                designFaults = if let designFaults { designFaults } else { try faultsOnBaseline(in: session) }
                let cure = ZoomSearch(trial, fonts: fonts, curingAllBut: designFaults)
                found = try cure.nearest(hint: hint) ?? plain
            }
            let objection = try found == nil ? trial.outcome(of: zoom(trial, fonts: fonts)).harm : nil
            for other in [(trial.ratio + 1) / 2, 1] where found == nil && abs(other - 1) < abs(fonts - 1) {
                found = try ZoomSearch(trial, fonts: other).nearest(hint: hint)
            }
            (sizes[index].offered, sizes[index].objection) = (fonts, objection)
            sizes[index].screens = try screens(of: trial, under: found ?? .unscaled)
            sizes[index].harm = try trial.outcome(of: found ?? .unscaled).harm
        }
    }

    private func zoom(_ trial: ZoomTrial, fonts: Double) -> ScaleFactors {
        ScaleFactors(horizontalGaps: trial.ratio, verticalGaps: trial.ratio, sizes: trial.ratio, fonts: fonts)
    }

    /// The smallest screen tells whether floors for the views around controls come nearer than other factors do.
    private func guarding(_ trial: ZoomTrial, fonts: Double, found: ScaleFactors?, in session: CheckSession)
        throws(LayoutError) -> (trial: ZoomTrial, factors: ScaleFactors)?
    {
        guard trial.ratio < 1, try trial.outcome(of: zoom(trial, fonts: fonts)).harm != nil,
            planner.checker.scene.records.contains(where: \.kind.isTappable)
        else { return nil }
        var guarded = design
        guarded.guardsControls = true
        let other = ZoomTrial(planner, design: guarded, on: trial.devices, in: session)
        guard let factors = try ZoomSearch(other, fonts: fonts).nearest() else { return nil }
        guard let found else { return (other, factors) }
        return try other.outcome(of: factors).deviation < trial.outcome(of: found).deviation
            ? (other, factors) : nil
    }

    /// What fails where the design was drawn is the design's, and scaling is not asked to cure it.
    private func faultsOnBaseline(in session: CheckSession) throws(LayoutError) -> FaultIndex {
        let baseline = planner.checker.scene.scalingBaseline(for: .iPhone13)
        return FaultIndex(try session.check(on: baseline, under: .none).findings.flatMap(\.parts).map(\.key))
    }

    private func screens(of trial: ZoomTrial, under factors: ScaleFactors) throws(LayoutError) -> [ScenePlan
        .Screen]
    {
        let outcome = try trial.outcome(of: factors, isLikely: true)
        let cause =
            outcome.deviation > ZoomSearch.unseen
            ? try DeviationCause(of: factors, in: trial, heightPlace: heightPlace).words() : nil
        return trial.devices.indices.map { index in
            let result = outcome.screens.dropFirst(index).first ?? outcome.screens.last
            return ScenePlan.Screen(
                device: trial.devices[index], factors: factors, failures: result?.failures ?? [],
                deviation: result?.deviation, cause: cause)
        }
    }

    /// The plan as it stands, given the app's text in the end.
    package func result(with text: AppText) -> ScenePlan {
        let planned = sizes.flatMap(\.screens)
        var limits = planner.limits
        limits.design = sizes.isEmpty ? nil : design
        let odd = sizes.first {
            $0.offered != nil && $0.screens[0].factors.fonts != fonts(on: $0, with: text)
        }
        let harmed = sizes.first { $0.harm != nil }.map {
            "On the \($0.devices[0].name), the plan of a scene inside it does harm: \($0.harm ?? "")."
        }
        let reason =
            harmed
            ?? odd.map {
                "On the \($0.devices[0].name) it keeps a size of text of its own, since the app's does harm: \($0.objection ?? "")."
            }
        return ScenePlan(
            scene: planner.checker.scene, verdict: sizes.isEmpty ? .fine : reason == nil ? .scaled : .byHand,
            screens: devices.map { device in
                planned.first { $0.device == device } ?? ScenePlan.Screen(device: device)
            },
            reason: reason, limits: limits)
    }
}
