import LayoutModel
import LayoutSearches
import ScalingFactors
import TextFiles

/// What one `plan` found.
public struct PlanReport: Sendable {
    /// The plan of each scene, in the order of the paths and then of its file.
    public let scenes: [ScenePlan]
    /// The files that could not be read, and the scenes that could not be solved.
    public package(set) var errors: [LayoutError]
    /// What else the user should know.
    public let notes: [RunNote]
    /// If pictures were asked for: the screens that fail unscaled, checked under the plan.
    package var page: RunReport?

    package init(scenes: [ScenePlan], errors: [LayoutError], notes: [RunNote]) {
        (self.scenes, self.errors, self.notes) = (scenes, errors, notes)
    }

    /// Whether everything could be read, and no scene needs work by hand.
    public var passed: Bool { errors.isEmpty && !scenes.contains { $0.verdict == .byHand } }

    /// The plan for the app: a static member of `ScalingPlan` for each scene that is scaled.
    public func swiftSource() -> String { SwiftPlans(scenes).source }

    /// The plan file. Its paths start from `folder`, which should be the one that it is saved in.
    public func json(in folder: String = ".") -> String {
        let base = FilePath(folder)
        let entries = zip(scenes, SwiftPlans(scenes).names).map { plan, name in
            let (given, limits) = (plan.scene.file ?? "-", plan.scalingPlan)
            let path = FilePath(given)
            let isKept = given == "-" || (given.hasPrefix("/") && !base.holds(path))
            var members: [(String, JSONOutput)] = [
                ("file", .string(isKept ? given : path.relative(to: base))),
                ("scene", .string(plan.scene.id)),
                ("name", .string(plan.scene.name)), ("verdict", .string(plan.verdict.rawValue)),
            ]
            if let reason = plan.reason { members.append(("reason", .string(reason))) }
            if plan.verdict == .scaled { members += [("member", .string(name))] + limits.members }
            let screens = plan.screens.filter { $0.factors != .unscaled }.map {
                ($0.device.id, $0.factors.json)
            }
            return JSONOutput.object(members + [("screens", .object(screens))])
        }
        let devices = JSONOutput.strings(scenes.first?.screens.map(\.device.id) ?? [])
        return JSONOutput.document(
            [("devices", devices), ("scenes", .array(entries))], errors: errors, inlineFrom: 4)
    }
}

extension ScaleFactors {
    var json: JSONOutput { .object(Part.allCases.map { ($0.rawValue, .number(self[$0])) }) }
}

extension ScalingPlan {
    /// The floors and exclusions, where they are not the defaults.
    fileprivate var members: [(String, JSONOutput)] {
        var members: [(String, JSONOutput)] = []
        if floors != ScalingFloors() {
            members.append(
                (
                    "floors",
                    .object([("fontSize", .number(floors.fontSize)), ("hairline", .number(floors.hairline))])
                ))
        }
        if !unscaledViews.isEmpty || !unscaledConstraints.isEmpty {
            let lists = [("views", unscaledViews), ("constraints", unscaledConstraints)]
            members.append(("unscaled", .object(lists.map { ($0, .strings($1.sorted())) })))
        }
        return members
    }
}
