import LayoutModel
import SimulatedUIKit
import Testing

/// The classes keep a hierarchy of their own, for their callbacks, so the graph must change as that does.
@MainActor @Suite struct GraphAgreementTests {
    /// Views 0 to 4 start as two branches, 0-1-2 and 0-3-4, with a constraint between each pair. Then one moves.
    @Test(arguments: 1..<5, [nil, 0, 1, 2, 3, 4]) func aMoveLeavesTheSameConstraints(moved: Int, target: Int?)
        throws
    {
        var graph = ViewGraph(name: "Pairs", baseline: .iPhone13, file: nil)
        let views = (0..<5).map { $0 == 0 ? UIView.canvas() : UIView() }
        for (index, view) in views.enumerated() {
            view.accessibilityIdentifier = "v\(index)"
            _ = graph.make(GraphView("v\(index)", ViewDescription()))
        }
        for (view, parent) in [(1, 0), (2, 1), (3, 0), (4, 3)] {
            views[parent].add(views[view])
            try graph.add(Int32(view), to: Int32(parent))
        }
        for one in 0..<5 {
            for other in 0..<one {
                views[one].topAnchor.constraint(equalTo: views[other].topAnchor).isActive = true
                let sides = [one, other].map { AnchorRecord(Int32($0), .top) }
                try graph.activate(graph.makeConstraint(ConstraintRecord(sides[0], .equal, sides[1])))
            }
        }
        if let target, views[target].isDescendant(of: views[moved]) {
            #expect(throws: LayoutError.self) { try graph.add(Int32(moved), to: Int32(target)) }
        } else if let target {
            views[target].addSubview(views[moved])
            try graph.add(Int32(moved), to: Int32(target))
        } else {
            views[moved].removeFromSuperview()
            graph.remove(Int32(moved))
        }
        for root in [0, moved] {
            let (live, plain) = (try views[root].layoutScene(), try graph.scene(from: Int32(root)))
            #expect(
                live.identifiers == plain.identifiers
                    && live.constraints.map(\.rule) == plain.constraints.map(\.rule))
            #expect(live.constraintRecords.map(\.owner) == plain.constraintRecords.map(\.owner))
        }
    }
}
