import LayoutChecks
import LayoutEngine
import LayoutModel

/// Gaps that give together, so that a row stays even.
extension Remedies {
    /// The least that a stack's gaps shrink to, in points.
    private static var leastSpacing: Double { 8 }

    /// Lets a stack spread its views over its designed length, which may give.
    func evenSpacing(of stack: Int) -> [Chain] {
        let settings = scene[details: stack].stack
        guard [.fill, .equalSpacing].contains(settings.distribution), settings.spacing > Self.leastSpacing
        else { return [] }
        let length = ConstraintRecord(
            AnchorRecord(Int32(stack), .length(settings.axis)),
            constant: design.frames[stack].size[settings.axis].rounded(),
            priority: 749)
        let spacing = SceneEdit.evenSpacing(stack: stack, Self.leastSpacing)
        return [
            Chain(spacing, cost: Cost.setting),
            Chain(edits: [spacing, .add(length)], cost: Cost.setting + Cost.variant),
        ]
    }

    /// Lets the gaps of a conflict that have one size all give at one priority.
    func equalGaps(among constraints: [Int]) -> [Chain] {
        let gaps = constraints.filter { index in
            index < scene.constraintRecords.count && !scene.constraintRecords[index].first.attribute.isLength
                && scene.constraintRecords[index].constant != 0 && !made.contains { $0.constraint == index }
        }
        let groups = Dictionary(grouping: gaps.sorted()) { abs(scene.constraintRecords[$0].constant) }
        return groups.sorted { $0.key > $1.key }.map(\.value).filter { $0.count > 1 }.map { group in
            Chain(edits: group.map { .priority(constraint: $0, 999) }, cost: Cost.priority + Cost.variant)
        }
    }
}
