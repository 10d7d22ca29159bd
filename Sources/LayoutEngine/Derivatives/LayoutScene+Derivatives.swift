import LayoutModel

extension LayoutScene {
    /// What each number of each frame grows by for a point more of a constraint's constant, by `ViewID.index`.
    ///
    /// Frames are piecewise linear in a constant. At a breakpoint these are the slopes of the piece to the right, and
    /// where frames jump, as when text wraps anew, they leave out the jump. The frames are unrounded, and in their
    /// parents unless `inRoot`.
    ///
    /// - Complexity: About two layouts.
    /// - Throws: A `LayoutError` for a constraint of another scene, or as ``solved(on:options:)`` does.
    public func derivatives(
        by constraint: SceneConstraint, inRoot: Bool = false, on device: Device? = nil,
        options: LayoutOptions = LayoutOptions()
    ) throws(LayoutError) -> [LayoutRect] {
        guard constraintRecords.indices.contains(constraint.index),
            constraintRecords[constraint.index] == constraint.record
        else {
            throw LayoutError(
                "The scene \(name.quoted) has no constraint \(constraint.rule.quoted). Use one of its own `constraints`.",
                file: file)
        }
        return try ConstantProbe(self, on: device ?? baseline, inRoot: inRoot, options: options)
            .slopes(by: constraint.index)
    }

    /// What one view's frame grows by for a point more of each constant, in the order of `constraints`.
    ///
    /// Each element is what ``derivatives(by:inRoot:on:options:)`` gives for that view.
    ///
    /// - Complexity: A few layouts. A constant at a breakpoint adds a few solves of the part that it moves.
    /// - Throws: A `LayoutError` for a view of another scene, or as ``solved(on:options:)`` does.
    public func gradient(
        of view: ViewID, inRoot: Bool = false, on device: Device? = nil,
        options: LayoutOptions = LayoutOptions()
    ) throws(LayoutError) -> [LayoutRect] {
        let index = try requireIndex(of: view)
        return try ConstantProbe(self, on: device ?? baseline, inRoot: inRoot, options: options).gradient(
            of: index)
    }
}
