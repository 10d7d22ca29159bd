import LayoutModel
import LayoutScaling
import LayoutSearches
import ScalingFactors
import TextFiles

/// One scene's plan as it is saved: all that the plan file and the app's Swift file say about it.
package struct PlanEntry: Sendable {
    package typealias Screen = (device: Device, factors: ScaleFactors)

    /// The way to the scene's file from the current folder, or `-`.
    package let file: String
    /// The root view's id.
    package let scene: String
    package let name: String
    package var verdict = ScenePlan.Verdict.fine
    package var reason: String?
    /// What the app calls the plan, as in `view.scale(plan: .signIn)`.
    package var member: String?
    /// What an app's plan may know it by.
    package var className: String?
    package var identifiers: [String] = []
    /// Whether an app can show it, so that its plan has to ship.
    package var ships = true
    /// The lengths that code sets after the call, on which the plan does not rely.
    package var setByCode: [String] = []
    /// If it keeps the design: the largest deviation on any screen, and its cause.
    package var deviation: Double?
    package var cause: String?
    /// The design, floors and exclusions. Its own screens do not count.
    package var limits = ScalingPlan(screens: [])
    /// Every screen that was checked, those that need nothing included.
    package var screens: [Screen] = []

    package init(file: String, scene: String, name: String) {
        (self.file, self.scene, self.name) = (file, scene, name)
    }

    package init(_ plan: ScenePlan) {
        self.init(file: plan.scene.file ?? "-", scene: plan.scene.id, name: plan.scene.name)
        (verdict, reason, limits) = (plan.verdict, plan.reason, plan.scalingPlan)
        screens = plan.screens.map { ($0.device.running(nil), $0.factors) }.uniqued(by: \.0)
        limits.screens = []
        (deviation, cause) = (
            plan.furthest?.deviation.map { ($0 * 100).rounded() / 100 }, plan.furthest?.cause
        )
    }

    package var keepsDesign: Bool { limits.design != nil }
    package var isScaled: Bool { keepsDesign || screens.contains { $0.factors != .unscaled } }

    package var plan: ScalingPlan {
        var plan = limits
        plan.list(screens)
        return plan
    }
}

extension [PlanEntry] {
    /// The plan file, with paths that start from `folder`.
    package func json(in folder: String, errors: [LayoutError] = []) -> String {
        let base = FilePath(folder)
        let shared = (first?.screens.map(\.device) ?? []).filter { device in
            allSatisfy { $0.screens.contains { $0.device == device } }
        }
        let scenes = map { $0.json(in: base, checkedOn: shared) }
        return JSONOutput.document(
            [("devices", .strings(shared.map(\.id))), ("scenes", .array(scenes))], errors: errors,
            inlineFrom: 4)
    }
}

extension PlanEntry {
    private var names: [(String, JSONOutput)] {
        let texts = [("member", keepsDesign ? nil : member), ("class", className)]
        let lists = [("identifiers", keepsDesign ? identifiers : []), ("setByCode", setByCode)]
        return texts.compactMap { key, text in text.map { (key, .string($0)) } }
            + lists.filter { !$1.isEmpty }.map { ($0, .strings($1)) }
            + (ships ? [] : [("ships", .bool(false))])
    }

    /// A screen that needs nothing but the design's rule is left out, if all scenes were checked on it.
    fileprivate func json(in base: FilePath, checkedOn shared: [Device]) -> JSONOutput {
        let path = FilePath(file)
        let isKept = file == "-" || (file.hasPrefix("/") && !base.holds(path))
        var members: [(String, JSONOutput)] = [
            ("file", .string(isKept ? file : path.relative(to: base))), ("scene", .string(scene)),
            ("name", .string(name)), ("verdict", .string(verdict.rawValue)),
        ]
        if let reason { members.append(("reason", .string(reason))) }
        if let deviation { members.append(("deviation", .number(deviation))) }
        if let cause { members.append(("cause", .string(cause))) }
        if isScaled { members += names }
        if let design = limits.design { members.append(("design", design.json)) }
        if isScaled, limits.floors != ScalingFloors() {
            let floors = [
                ("fontSize", limits.floors.fontSize), ("hairline", limits.floors.hairline),
                ("tapTarget", limits.floors.tapTarget),
            ]
            members.append(("floors", .object(floors.map { ($0, .number($1)) })))
        }
        let unscaled = [("views", limits.unscaledViews), ("constraints", limits.unscaledConstraints)]
        if isScaled, unscaled.contains(where: { !$1.isEmpty }) {
            members.append(("unscaled", .object(unscaled.map { ($0, .strings($1.sorted())) })))
        }
        let listed = screens.filter {
            $0.factors != limits.factors(on: $0.device) || !shared.contains($0.device)
        }
        return .object(members + [("screens", .object(listed.map { ($0.device.id, $0.factors.json) }))])
    }
}

extension ScaleFactors {
    var json: JSONOutput {
        .object(
            Part.allCases.filter { $0 != .widths || widths != 1 }.map { ($0.rawValue, .number(self[$0])) })
    }
}

extension ScalingPlan.Design {
    /// What is not the default, in the order of the initialiser's arguments.
    var arguments: [(String, JSONOutput)] {
        [("width", .number(width))]
            + [("turns", turns), ("guardsControls", guardsControls), ("shrinksText", shrinksText)].filter(\.1)
            .map { ($0, .bool($1)) }
            + (covers.isEmpty ? [] : [("covers", .strings(covers.sorted()))])
            + [("rootWidth", rootWidth), ("rootHeight", rootHeight)].compactMap { key, length in
                length.map { (key, .number($0)) }
            }
    }

    fileprivate var json: JSONOutput { .object(arguments) }
}
