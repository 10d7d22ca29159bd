import LayoutModel
import LayoutSearches

/// What one `plan` found.
public struct PlanReport: Sendable {
    /// The plan of each scene, in the order of the paths and then of its file.
    public let scenes: [ScenePlan]
    /// The files that could not be read, and the scenes that could not be solved.
    public package(set) var errors: [LayoutError]
    /// What else the user should know.
    public let notes: [RunNote]
    /// What the run saw of the app.
    public package(set) var coverage: Coverage = Coverage()
    /// If pictures were asked for: the screens worth a look, checked under the plan.
    package var page: RunReport?
    /// One for each of `scenes`.
    package var entries: [PlanEntry]
    /// For each of `scenes`: where the app has to call its plan, and the edits that would cure it with no scaling.
    package let sites: [PlanSite]
    package var edits: [[String]]
    /// For each of `scenes`: what the plan of the whole app calls it, among all the scenes that are saved.
    package var appNames: [String?]
    /// How many other scaled scenes the saved files still have.
    package var keptCount = 0

    /// - Parameter setByCode: For each scene, the lengths that code sets after the call.
    package init(
        scenes: [ScenePlan], sites: [PlanSite], setByCode: [[String]], errors: [LayoutError], notes: [RunNote]
    ) {
        (self.scenes, self.sites, self.errors, self.notes) = (scenes, sites, errors, notes)
        entries = scenes.indices.map { index in
            var entry = PlanEntry(scenes[index])
            (entry.className, entry.identifiers) = (sites[index].className, sites[index].identifiers)
            (entry.ships, entry.setByCode) = (!sites[index].isPreview, setByCode[index])
            return entry
        }.named()
        (edits, appNames) = (scenes.map { _ in [] }, entries.appNames)
    }

    /// Whether everything could be read, and no scene needs work by hand.
    public var passed: Bool { errors.isEmpty && !scenes.contains { $0.verdict == .byHand } }

    /// The plan for the app: as static members of `ScalingPlan`.
    public func swiftSource() -> String { SwiftPlans.source(entries) }

    /// The plan file. Its paths start from `folder`, which should be the one that it is saved in.
    public func json(in folder: String = ".") -> String { entries.json(in: folder, errors: errors) }
}
