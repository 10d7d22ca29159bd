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
        /// What the app's text would have harmed, if the scene does not take it.
        var objection: String?
    }

    private let planner: Planner
    private var design: ScalingPlan.Design
    private let devices: [Device]
    /// The smallest comes first.
    private var sizes: [Size]
    /// The line of code that gives the root its height, which is then not the plan's to scale.
    private let heightPlace: Place?

    /// - Parameter classes: Those of the views inside that would otherwise follow a plan of their own.
    package init(_ planner: Planner, on devices: [Device], covering classes: Set<String> = [])
        throws(LayoutError)
    {
        try devices.requireScreens()
        let scene = planner.checker.scene
        (self.planner, self.devices) = (planner, devices)
        heightPlace = planner.checker.app.code([.setsRowHeight], on: 0)?.place
        design = ScalingPlan.Design(
            width: scene.scalingBaseline(for: .iPhone13).shortSide,
            turns: devices.contains { !$0.isPad && $0.isTurned },
            covers: classes, rootWidth: scene.presentation.width)
        let phones = devices.filter { $0.isPhone && !$0.isPad && !scene.isLaunchScreen }
        sizes = phones.map(\.size).uniqued().sorted { $0.width * $0.height < $1.width * $1.height }.map {
            size in
            Size(devices: phones.filter { $0.size == size })
        }
        if heightPlace == nil, try needsHeight() { design.rootHeight = scene.presentation.height }
    }

    /// Whether the root has the height that it is given, and not one from its constraints.
    private func needsHeight() throws(LayoutError) -> Bool {
        var scene = planner.checker.scene
        guard let height = scene.presentation.height, scene.presentation.sizesItself else { return true }
        scene.presentation.height = height + 8
        return try scene.solved(options: planner.checker.options.layout).frames[0].height
            != planner.checker.baseline?.frames[0].height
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

    /// The draft with every size of screen planned for this text.
    package func planned(with text: AppText) throws(LayoutError) -> DesignDraft {
        var draft = self
        let search = SizeSearch(planner, heightPlace: heightPlace)
        while let index = draft.sizes.firstIndex(where: { $0.offered != draft.fonts(on: $0, with: text) }) {
            try draft.plan(sizeAt: index, with: text, by: search)
        }
        return draft
    }

    private mutating func plan(sizeAt index: Int, with text: AppText, by search: SizeSearch)
        throws(LayoutError)
    {
        let (size, fonts) = (sizes[index], fonts(on: sizes[index], with: text))
        let hint = sizes[..<index].last { $0.devices[0].shortSide == size.devices[0].shortSide }?.screens
            .first?.factors
        let found = try search.run(
            for: design, on: size.devices, fonts: fonts, hint: hint,
            mayGuard: sizes.allSatisfy { $0.offered == nil })
        if found.design.shrinksText != design.shrinksText {
            // The other screens that enlarge text were checked without that.
            for other in sizes.indices where sizes[other].offered ?? 0 > 1 { sizes[other].offered = nil }
        }
        design = found.design
        sizes[index] = Size(
            devices: size.devices, offered: fonts, screens: found.screens, objection: found.objection)
    }

    /// The plan as it stands, given the app's text in the end.
    package func result(with text: AppText) -> ScenePlan {
        let planned = sizes.flatMap(\.screens)
        var limits = planner.limits
        limits.design = sizes.isEmpty ? nil : design
        let beyond = planned.first { $0.deviation ?? 0 > planner.checker.options.maxDeviation ?? .infinity }
            .map {
                "On the \($0.device.name) it stays \(($0.deviation ?? 0).pointsText) pt from the zoomed design, which is more than --max-deviation allows."
            }
        let reason =
            beyond
            ?? sizes.first { $0.screens[0].factors.fonts != fonts(on: $0, with: text) }.map {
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
