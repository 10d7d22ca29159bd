import LayoutModel

/// A view whose only horizontal rule is `right <= parent.right - 20` could be anywhere to the left. UIKit puts it
/// 20 points from the edge.
extension Lowering {
    /// Makes the slack of each such inequality a length, which the tie rule keeps as short as it can. The layout is
    /// as ambiguous as before.
    mutating func holdLoneInequalities(along axis: LayoutAxis, in sizeClasses: SizeClassSet) {
        for index in loneInequalities(along: axis, in: sizeClasses) {
            var constraint = scene.constraintRecords[Int(index)]
            adoptDirection(of: max(0, constraint.owner))
            let slack = addHelper(.length, of: constraint.first.view, named: "slack")
            addTerm(slack, constraint.relation == .lessThanOrEqual ? 1 : -1)
            (constraint.relation, constraint.priority) = (.equal, 1000)
            lower(constraint, RowOrigin(.bookkeeping, constraint.first.view, axis, source: index))
        }
    }

    /// The inequalities that are all that holds some group of views in place.
    private func loneInequalities(along axis: LayoutAxis, in sizeClasses: SizeClassSet) -> [Int32] {
        let constraints = scene.constraintRecords
        // Views that equalities tie together form a group. The root's is 0.
        var groups = DisjointSets(count: presence.count)
        for view in presence.indices.dropFirst()
        where isArranged(view) || (scene.records[view].details >= 0 && scene[details: view].placement != nil)
        {
            groups.join(Int32(view), ancestry.parents[view])
        }
        @inline(__always) func ends(_ link: Int32) -> (Int32, Int32) {
            let first = constraints[Int(link)].first.view
            return (first, constraints[Int(link)].second?.view ?? first)
        }
        var links: [Int32] = []
        for link in 0..<Int32(constraints.count) {
            let attribute = constraints[Int(link)].first.attribute
            guard attribute.axis == axis, !attribute.isLength,
                isInstalled(constraints[Int(link)], in: sizeClasses)
            else { continue }
            if case .equal = constraints[Int(link)].relation {
                groups.join(ends(link).0, ends(link).1)
            } else {
                links.append(link)
            }
        }
        var leaving: [Int32: Set<Int32>] = [:]
        for link in links {
            let (one, other) = (groups.leader(of: ends(link).0), groups.leader(of: ends(link).1))
            guard one != other else { continue }
            leaving[one, default: []].insert(link)
            leaving[other, default: []].insert(link)
        }
        // Once a group is held, the one that it hangs from may have a single inequality left.
        var (pending, lone) = (leaving.keys.sorted(), [Int32]())
        while let group = pending.popLast() {
            guard group != 0, leaving[group]?.count == 1, let link = leaving[group]?.first else { continue }
            lone.append(link)
            for end in [groups.leader(of: ends(link).0), groups.leader(of: ends(link).1)] {
                leaving[end]?.remove(link)
                pending.append(end)
            }
        }
        return lone.sorted()
    }
}
