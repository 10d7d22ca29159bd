import LayoutChecks
import LayoutModel
import LayoutReports
import LayoutScaling
import LayoutSearches

extension LayoutScene {
    /// Finds, for each error, the smallest edit that removes it on every screen and adds no finding, as the command
    /// `fix` does. It writes nothing, and so may also propose an edit that the scene's file could not say.
    ///
    /// - Throws: A `LayoutError` if the scene is scaled, or for what makes `verify(_:on:options:)` throw.
    public func fix(
        _ policy: ScalingPolicy = .none, on devices: [Device] = Device.phones,
        options: VerificationOptions = VerificationOptions()
    ) throws(LayoutError) -> SceneFix {
        guard !isScaled else {
            throw LayoutError(
                .usage, "\(name.quoted) is scaled. Fix the design, and give its policy.", file: file)
        }
        try devices.requireScreens()
        let source = try source(for: options)
        let edited = EditedScene(source)
        let goal = FixGoal(on: devices, under: policy, options: options, facts: source.facts)
        let outcomes = try SceneFixer(for: goal).fix(source, in: edited)
        func entries(fixed: Bool) -> [FixReport.Entry] {
            outcomes.filter { $0.isFixed == fixed }.map {
                FixReport.Entry($0, in: self, screenCount: devices.count)
            }
        }
        return SceneFix(
            scene: edited.scene, edits: edited.edits, fixes: entries(fixed: true),
            unfixed: entries(fixed: false))
    }
}

/// What `LayoutScene.fix(_:on:options:)` found.
public struct SceneFix: Sendable {
    /// One change to the scene.
    public struct Edit: Sendable, CustomStringConvertible {
        /// The change as an order, such as "set Lines to 0 on 'title'".
        public let description: String
        /// The constraint that it changes or removes, as that was before.
        public let constraint: SceneConstraint?
        /// The view that it changes, or those of the constraint that it changes, removes or adds.
        public let views: [ViewID]

        init(_ edit: SceneEdit, to scene: LayoutScene) {
            (description, constraint) = (scene.describe(edit), edit.constraint.map(scene.constraint(at:)))
            views = constraint?.views ?? edit.views.map(scene.id(at:))
        }
    }

    /// The scene with the edits. Its views are the same, so a `ViewID` serves in both.
    public let scene: LayoutScene
    /// The edits, in the order in which they were made.
    public let edits: [Edit]
    /// The errors that they remove.
    public let fixes: [FixReport.Entry]
    /// The errors that stay.
    public let unfixed: [FixReport.Entry]
}
