import LayoutModel
import LinearConstraints

/// How UIKit settles ties and conflicts, as OpenUIKit measured it. `Docs/Evidence.md` has the score.
extension Lowering {
    mutating func setPrecedence(in sizeClasses: SizeClassSet) {
        rows.precedence.ties = tieOrder(in: sizeClasses)
        setBreakingOrder()
    }

    /// `shifts` has what was added to the constant of each of the scene's constraints, if anything.
    mutating func setBreakingOrder(shifts: [Double]? = nil) {
        rows.precedence.conflicts = { [scene, origins, children] in
            Self.breakingOrder(of: origins, in: scene, shifts: shifts, children: children)
        }
    }

    /// Spare room goes to the view that a constraint mentions first, but across, to the last multi-line label.
    /// The views of a stack keep their places.
    private func tieOrder(in sizeClasses: SizeClassSet) -> [Int32] {
        var mentions = firstMentions(in: sizeClasses)
        var ranks: [Int32] = []
        let hasStacks = scene.records.contains { if case .stack = $0.kind { true } else { false } }
        for axis in LayoutAxis.allCases {
            var views = exchange(&mentions[axis], with: [])
            if hasStacks { views.removeAll { isArranged(Int($0)) } }
            if axis == .horizontal, !texts.isEmpty {
                func wraps(_ view: Int32) -> Bool {
                    textNumber(of: Int(view)).map { texts[$0].kind == .label && texts[$0].wraps } == true
                }
                views = views.filter(wraps).reversed() + views.filter { !wraps($0) }
            }
            if views.indices.dropFirst().allSatisfy({ views[$0 - 1] < views[$0] }) { continue }
            if ranks.isEmpty { ranks = Array(0..<Int32(4 * presence.count)) }
            for (view, place) in zip(views, views.sorted()) {
                ranks[Int(Self.length(view, axis))] = Self.length(place, axis)
            }
        }
        return ranks
    }

    /// The views but the root, in the order in which the constraints along each axis first mention them.
    private func firstMentions(in sizeClasses: SizeClassSet) -> AxisPair<[Int32]> {
        let (constraints, count) = (scene.constraintRecords, presence.count)
        var isMentioned = [Bool](repeating: false, count: 2 * count)
        (isMentioned[0], isMentioned[count]) = (true, true)
        // Those across from the start, and those down from the middle.
        var views = [Int32](repeating: 0, count: 2 * count)
        var (across, down) = (0, count)
        for index in constraints.indices where constraints[index].applies(in: sizeClasses) {
            let first = constraints[index].first
            let (second, isAcross) = (constraints[index].second ?? first, first.attribute.axis == .horizontal)
            for side in 0..<2 {
                let view = side == 0 ? first.view : second.view
                let place = (isAcross ? 0 : count) + Int(view)
                if isMentioned[place] { continue }
                isMentioned[place] = true
                views[isAcross ? across : down] = view
                if isAcross { across += 1 } else { down += 1 }
            }
        }
        return AxisPair(horizontal: Array(views[..<across]), vertical: Array(views[count..<down]))
    }

    /// Ranks the scene's own constraints by their later view in breadth-first order, then by their other view, an
    /// inequality over an equality, the attribute's number and the constant. The other rows keep their places.
    private static func breakingOrder(
        of origins: [RowOrigin], in scene: LayoutScene, shifts: [Double]?, children: ChildLists
    )
        -> [Int32]
    {
        var (walk, steps) = ([Int32(0)], [Int](repeating: 0, count: scene.records.count))
        for step in steps.indices {
            steps[Int(walk[step])] = step
            walk += children[Int(walk[step])]
        }
        let authored = origins.indices.filter { origins[$0].kind == .authored }
        let keys = authored.map { row in
            let index = Int(origins[row].source)
            let constraint = scene.constraintRecords[index]
            let (one, other) = (
                steps[Int(constraint.first.view)], steps[Int((constraint.second ?? constraint.first).view)]
            )
            return (
                max(one, other), min(one, other), constraint.relation == .equal ? 0 : 1,
                number(of: constraint.first), constraint.constant + (shifts?[index] ?? 0), row
            )
        }
        var ranks = Array(0..<Int32(origins.count))
        for (key, place) in zip(keys.sorted { $0 < $1 }, authored) { ranks[key.5] = Int32(place) }
        return ranks
    }

    /// The raw value of an anchor's `NSLayoutConstraint.Attribute`.
    private static func number(of anchor: AnchorRecord) -> Int {
        let margins: [LayoutAttribute] = [
            .left, .right, .top, .bottom, .leading, .trailing, .centerX, .centerY,
        ]
        if anchor.guide == .margins, let place = margins.firstIndex(of: anchor.attribute) {
            return 13 + place
        }
        let plain: [LayoutAttribute] = [
            .left, .right, .top, .bottom, .leading, .trailing, .width, .height, .centerX, .centerY,
            .lastBaseline, .firstBaseline,
        ]
        return 1 + (plain.firstIndex(of: anchor.attribute) ?? 0)
    }
}
