import LayoutChecks
import LayoutEngine
import LayoutModel

/// New constraints. Each holds in the design already, so that adding it moves nothing there.
extension Remedies {
    /// The gaps to keep, in points, the roomiest first. None is wider than the design's own.
    private static var gaps: [Double] { [8, 4] }
    /// Up to this, the design's own gap to a side is taken for a margin, and is tried first.
    private static var widestMargin: Double { 32 }

    /// A minimum spacing between two views, or between the siblings that hold them.
    func spacings(between first: Int, and second: Int) -> [Chain] {
        let common = Int(design.layout.ancestry.commonAncestor(Int32(first), Int32(second)))
        let pairs = [[first, second].map { branch(of: $0, under: common) }, [first, second]].uniqued()
        var chains: [Chain] = []
        for (rank, pair) in pairs.enumerated() where pair.allSatisfy(takesConstraints) {
            for axis in LayoutAxis.allCases {
                let ordered = pair.sorted { design.frames[$0].start(axis) < design.frames[$1].start(axis) }
                chains += limits(
                    from: AnchorRecord(Int32(ordered[0]), .end(axis)),
                    to: AnchorRecord(Int32(ordered[1]), .start(axis)),
                    designed: design.frames[ordered[1]].start(axis) - design.frames[ordered[0]].end(axis),
                    rank: rank)
            }
        }
        return chains
    }

    /// A minimum spacing to each edge of `holder` that a view has passed. The root's safe area comes before its edge.
    func edgeLimits(of view: Int, in holder: Int, beyond layout: SolvedLayout) -> [Chain] {
        let frames = layout.framesInRoot()
        // A cell's constraints go to its content view.
        let outermost = branch(of: view, under: holder)
        let holder =
            scene.records[outermost].flags.contains(.systemPlaced) && outermost != view ? outermost : holder
        var chains: [Chain] = []
        for guide in holder == 0 && scene.presentation.height == nil
            ? [LayoutGuide.safeArea, .bounds] : [.bounds]
        {
            let now = frames[holder].inset(by: guide == .safeArea ? layout.root.safeArea : .zero)
            let designed = design.frames[holder].inset(
                by: guide == .safeArea ? design.layout.root.safeArea : .zero)
            for (depth, subject) in [branch(of: view, under: holder), view].uniqued().filter(takesConstraints)
                .enumerated()
            {
                let (frame, drawn) = (frames[subject], design.frames[subject])
                let rank = depth + (guide == .bounds ? 1 : 0)
                for axis in LayoutAxis.allCases {
                    func edges(_ edge: LayoutAttribute) -> (inner: AnchorRecord, outer: AnchorRecord) {
                        (AnchorRecord(Int32(subject), edge), AnchorRecord(Int32(holder), edge, guide: guide))
                    }
                    // Right to left, the leading edge is the right one.
                    var passed = [
                        frame.start(axis) < now.start(axis) - 0.1, frame.end(axis) > now.end(axis) + 0.1,
                    ]
                    if axis == .horizontal, layout.options.isRightToLeft { passed.reverse() }
                    let (start, end) = (edges(.start(axis)), edges(.end(axis)))
                    if passed[0] {
                        chains += limits(
                            from: start.outer, to: start.inner,
                            designed: drawn.start(axis) - designed.start(axis), rank: rank)
                    }
                    if passed[1] {
                        chains += limits(
                            from: end.inner, to: end.outer, designed: designed.end(axis) - drawn.end(axis),
                            rank: rank)
                    }
                }
            }
        }
        return chains
    }

    /// Moves a constraint from the root's edge to its safe area, for a view or one around it. The design stays where it is.
    func safeAreaTies(of view: Int, in layout: SolvedLayout) -> [Chain] {
        let holders = Set(scene.viewsUpward(from: view).filter { $0 > 0 }.map { Int32($0) })
        let (designed, now) = (design.layout.root.safeArea, layout.root.safeArea)
        return scene.constraintRecords.enumerated().compactMap { index, record in
            guard let second = record.second, record.multiplier == 1, !scene.hasOutlet(to: index) else {
                return nil
            }
            let (edge, other) = record.first.view == 0 ? (record.first, second) : (second, record.first)
            guard edge.view == 0, edge.guide == .bounds, holders.contains(other.view),
                let inward = edge.attribute.inset(of: designed), edge.attribute.inset(of: now) != inward
            else { return nil }
            let constant = record.constant + (record.first.view == 0 ? inward : -inward)
            return Chain(.safeArea(constraint: index, constant), cost: Cost.wrap)
        }
    }

    /// Keeps each view in a scroll view as narrow as that.
    func fittings(of scroll: Int, in layout: SolvedLayout) -> [Chain] {
        let wide = scene.records.indices.filter {
            scene.records[$0].parent == scroll && takesConstraints($0)
                && layout.exactFrames[$0].width > layout.exactFrames[scroll].width
        }
        return wide.map {
            let (inner, outer) = (AnchorRecord(Int32($0), .width), AnchorRecord(Int32(scroll), .width))
            return Chain(.add(ConstraintRecord(inner, .lessThanOrEqual, outer)), cost: Cost.limit)
        }
    }

    /// A required minimum for a gap that was allowed to give.
    func floors(under index: Int) -> [Chain] {
        let record = scene.constraintRecords[index]
        guard let second = record.second, record.sizeClasses == .all, record.multiplier == 1,
            !scene.hasOutlet(to: index)
        else { return [] }
        let (low, high) = record.constant > 0 ? (second, record.first) : (record.first, second)
        return limits(from: low, to: high, designed: abs(record.constant), rank: 0, isFloor: true)
    }

    /// Centres a view whose one side was allowed to give, and lets the other side give too.
    func centring(_ view: Int) -> [Chain] {
        let sides = scene.constraintRecords.indices.filter { index in
            let record = scene.constraintRecords[index]
            return record.first.attribute.axis == .horizontal && record.first.attribute != .centerX
                && record.first.attribute == record.second?.attribute && !record.first.attribute.isLength
                && Set([record.first.view, record.second?.view]) == [Int32(view), scene.records[view].parent]
        }
        guard sides.count == 2, takesConstraints(view) else { return [] }
        for case .priority(let index, let priority) in made where sides.contains(index) {
            let centre = ConstraintRecord(
                AnchorRecord(Int32(view), .centerX), .equal,
                AnchorRecord(scene.records[view].parent, .centerX))
            let other = sides[0] == index ? sides[1] : sides[0]
            return [
                Chain(edits: [.priority(constraint: other, priority), .add(centre)], cost: Cost.priority + 1)
            ]
        }
        return []
    }

    /// Puts the aspect ratio of a view's design in place of its other fixed length, so that both give together.
    func aspectRatio(of view: Int, shortOn axis: LayoutAxis) -> [Chain] {
        let size = design.frames[view].size
        let other = scene.constraintRecords.firstIndex {
            $0.first == AnchorRecord(Int32(view), .length(axis.crossing)) && $0.second == nil
                && $0.relation == .equal
        }
        guard let other, !scene.hasOutlet(to: other), takesConstraints(view),
            min(size.width, size.height) >= 1
        else { return [] }
        let ratio = ConstraintRecord(
            AnchorRecord(Int32(view), .width), .equal, AnchorRecord(Int32(view), .height),
            multiplier: (size.width / size.height * 1e4).rounded() / 1e4)
        return [Chain(edits: [.remove(constraint: other), .add(ratio)], cost: Cost.setting)]
    }

    private func limits(
        from low: AnchorRecord, to high: AnchorRecord, designed gap: Double, rank: Int, isFloor: Bool = false
    )
        -> [Chain]
    {
        guard gap > -0.01 else { return [] }
        let isMargin =
            low.attribute == high.attribute && low.attribute.axis == .horizontal && gap <= Self.widestMargin
        return ((isMargin && !isFloor ? [gap] : []) + Self.gaps).map { min($0, (gap + 0.01).rounded(.down)) }
            .uniqued().enumerated().map {
                step, constant in
                Chain(
                    .add(ConstraintRecord(high, .greaterThanOrEqual, low, constant: constant)),
                    cost: Cost.limit + Double(rank + step) * Cost.variant)
            }
    }

    /// The child of `ancestor` that holds a view.
    private func branch(of view: Int, under ancestor: Int) -> Int {
        var view = view
        while view > 0, scene.records[view].parent != ancestor { view = Int(scene.records[view].parent) }
        return view
    }

    /// Whether a constraint that is installed everywhere may name a view.
    private func takesConstraints(_ view: Int) -> Bool {
        view > 0 && scene[details: view].placement == nil
            && scene.viewsUpward(from: view).allSatisfy { scene.records[$0].sizeClasses == .all }
    }
}

extension LayoutAttribute {
    /// How far some insets move this edge, in the direction in which its values grow. Nil if it is no edge.
    fileprivate func inset(of insets: LayoutInsets) -> Double? {
        switch self {
        case .top: insets.top
        case .bottom: -insets.bottom
        case .left, .leading: insets.left
        case .right, .trailing: -insets.right
        default: nil
        }
    }
}
