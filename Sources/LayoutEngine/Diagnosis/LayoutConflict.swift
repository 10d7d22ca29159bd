import LayoutModel
import LinearConstraints

/// Required rules of a scene that cannot all hold, although they could without any one of them.
package struct LayoutConflict: Sendable {
    /// A rule that takes part. Views, stacks and constraints are indices in the scene.
    package enum Member: Hashable, Sendable {
        case constraint(Int)
        case rootLength(LayoutAxis)
        /// The view is placed by its frame and autoresizing mask.
        case frame(view: Int)
        case stackEdge(stack: Int)
        case stackSpacing(stack: Int, gap: Double)
        case stackDistribution(stack: Int)
        case stackAlignment(stack: Int)
        /// The view is hidden in a stack.
        case hiding(view: Int)
    }

    /// In the order in which they were activated, the broken one included.
    package let members: [Member]
    /// The lengths that take part by never being negative.
    package let neverNegative: [ViewAttribute]
    /// The views that the members tie, those of the broken one first.
    package let views: [Int]
    /// How far the members are from holding together, in points.
    package let amount: Double

    /// The scene's constraint that was broken, if it was one of those.
    package let brokenConstraint: Int?
    /// What the broken rule's constant would have to grow by, for it to hold in these frames.
    package let correction: Double
    /// The stack view whose own rule was broken, if any.
    package let brokenStack: Int?
    /// Where the broken constraint was written, or else its view.
    package let place: Place

    /// The scene's constraints among the members.
    package var constraints: [Int] {
        members.compactMap { if case .constraint(let index) = $0 { index } else { nil } }
    }
}

extension SolvedLayout {
    /// The conflicts that UIKit would log.
    package func conflicts() -> [LayoutConflict] {
        loggedConflicts.map { conflict in
            let rows = conflict.constraints.map { Int($0.index) }
            let broken = Int(conflict.broken.index)
            let origin = lowering.origins[broken]
            return LayoutConflict(
                members: rows.compactMap(member),
                neverNegative: conflict.nonNegative.compactMap(lowering.attribute),
                views: ([broken] + rows).filter { lowering.origins[$0].kind != .bookkeeping }.flatMap(items)
                    .uniqued(), amount: conflict.ownGap ?? conflict.shortfall,
                brokenConstraint: origin.kind == .authored ? Int(origin.source) : nil,
                correction: residual(of: broken), brokenStack: origin.kind.isStack ? Int(origin.source) : nil,
                place: place(ofRow: broken))
        }
    }

    /// For each view, whether it or a view around it, the root apart, is one that a broken constraint ties.
    /// Under `anyMember`, the conflict's other rules count too.
    package func viewsInConflict(anyMember: Bool = false) -> [Bool] {
        var marks = [Bool](repeating: false, count: frames.count)
        for conflict in loggedConflicts {
            for row in anyMember ? conflict.constraints : [conflict.broken]
            where row == conflict.broken || lowering.origins[Int(row.index)].kind == .authored {
                for view in items(of: Int(row.index)) where view > 0 { marks[view] = true }
            }
        }
        for view in marks.indices.dropFirst() where marks[Int(scene.records[view].parent)] {
            marks[view] = true
        }
        return marks
    }

    /// A frame that autoresizing alone takes below zero has only vanished, and UIKit logs nothing.
    private var loggedConflicts: [Conflict] {
        solution.conflicts.filter { conflict in
            conflict.constraints.lazy.map { lowering.origins[Int($0.index)].kind }.contains {
                $0 == .authored || $0.isStack
            }
        }
    }

    private func member(_ row: Int) -> LayoutConflict.Member? {
        let origin = lowering.origins[row]
        let source = Int(origin.source)
        return switch origin.kind {
        case .authored: .constraint(source)
        case .screen: .rootLength(origin.axis)
        case .autoresizing: .frame(view: Int(origin.view))
        case .stackEdge: .stackEdge(stack: source)
        case .stackSpacing: .stackSpacing(stack: source, gap: lowering.rows.constants[row])
        case .stackDistribution: .stackDistribution(stack: source)
        case .stackAlignment: .stackAlignment(stack: source)
        case .stackHiding: .hiding(view: Int(origin.view))
        case .hugging, .resistance, .stackFit, .bookkeeping: nil
        }
    }

    /// The views that a row ties: an authored one's items, or else the view that it is about.
    private func items(of row: Int) -> [Int] {
        let origin = lowering.origins[row]
        guard origin.kind == .authored else { return [Int(origin.view)] }
        let constraint = scene.constraintRecords[Int(origin.source)]
        return [Int(constraint.first.view)] + (constraint.second.map { [Int($0.view)] } ?? [])
    }
}
