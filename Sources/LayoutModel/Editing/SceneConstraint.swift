/// One of a scene's constraints, as `LayoutScene.constraints` lists it.
public struct SceneConstraint: Identifiable, Hashable, Sendable, CustomStringConvertible {
    /// What findings know it by: its name or its id in Interface Builder, or else its rule.
    public let id: String
    /// The constraint as a scene file spells it, such as `title.top == logo.bottom + 16 @750`.
    public let rule: String
    /// The view of its first anchor, then that of its second, if it has one.
    public let views: [ViewID]

    /// Its place in the scene that listed it.
    package let index: Int
    package let record: ConstraintRecord
    let place: Place

    /// The constant, in points.
    public var constant: Double { record.constant }
    /// What multiplies the second anchor.
    public var multiplier: Double { record.multiplier }
    /// How hard it pulls.
    public var priority: LayoutPriority { LayoutPriority(record.priority) }
    /// The file in which it was written, if known.
    public var file: String? { place.file }
    /// Its line in that file, if known.
    public var line: Int? { place.line }
    /// The rule.
    public var description: String { rule }

    /// Whether a screen's size classes install it.
    package func isInstalled(on device: Device) -> Bool { record.sizeClasses.contains(device.sizeClasses) }
}

extension LayoutScene {
    /// The scene's own constraints, in order. One whose constant varies by size class is listed once for each
    /// constant, under the same `id`. Stacks, content sizes and autoresizing masks add none.
    ///
    /// - Complexity: O(n) on each call.
    public var constraints: [SceneConstraint] { constraintRecords.indices.map(constraint(at:)) }

    /// Whether a view is set to be hidden, or `nil` for a view of another scene.
    public func isHidden(_ view: ViewID) -> Bool? {
        index(of: view).map { records[$0].flags.contains(.hidden) }
    }

    package func constraint(at index: Int) -> SceneConstraint {
        let record = constraintRecords[index]
        return SceneConstraint(
            id: constraintName(index), rule: rule(record),
            views: [record.first, record.second].compactMap { $0.map { id(at: Int($0.view)) } }, index: index,
            record: record, place: place(ofConstraint: index))
    }
}
