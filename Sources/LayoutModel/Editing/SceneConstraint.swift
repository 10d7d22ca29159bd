/// One of a scene's constraints, as `LayoutScene.constraints` lists it.
public struct SceneConstraint: Identifiable, Hashable, Sendable, CustomStringConvertible {
    /// One side of a constraint, such as `root.safeArea.top`.
    public struct Anchor: Hashable, Sendable {
        /// The view, or a layout guide of its own.
        public let view: ViewID
        /// Which of the view's rectangles is meant.
        public let guide: LayoutGuide
        /// The edge, centre line or length of that rectangle.
        public let attribute: LayoutAttribute
    }

    /// What findings know it by: its name or its id in Interface Builder, or else its rule.
    public let id: String
    /// The constraint as a scene file spells it, such as `title.top == logo.bottom + 16 @750`.
    public let rule: String
    /// The left side of `first relation second * multiplier + constant`.
    public let first: Anchor
    /// The anchor on the right side, or `nil` if only a constant is there.
    public let second: Anchor?

    /// Its place in the scene that listed it.
    package let index: Int
    package let record: ConstraintRecord
    let place: Place

    /// The view of its first anchor, then that of its second, if it has one.
    public var views: [ViewID] { [first.view, second?.view].compactMap { $0 } }
    /// How the two sides compare.
    public var relation: LayoutRelation { record.relation }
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
        func anchor(_ side: AnchorRecord) -> SceneConstraint.Anchor {
            SceneConstraint.Anchor(view: id(at: Int(side.view)), guide: side.guide, attribute: side.attribute)
        }
        return SceneConstraint(
            id: constraintName(index), rule: rule(record),
            first: anchor(record.first), second: record.second.map(anchor), index: index,
            record: record, place: place(ofConstraint: index))
    }
}
