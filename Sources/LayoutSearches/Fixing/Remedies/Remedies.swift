import LayoutChecks
import LayoutEngine
import LayoutModel

/// The edits that may answer an objection. They are only proposals: `Judge` decides.
struct Remedies {
    /// The scene before any edit.
    let scene: LayoutScene
    /// That scene on its baseline.
    let design: Survey
    /// The edits that led to the objection.
    let made: [SceneEdit]

    init(in scene: LayoutScene, design: Survey, after made: [SceneEdit]) {
        (self.scene, self.design, self.made) = (scene, design, made)
    }

    func answers(to objection: Objection) -> [Chain] {
        let chains =
            switch objection {
            case .finding(let finding, let layout): answers(to: finding, in: layout)
            case .harm(_, .gap(let constraint)?): floors(under: constraint)
            case .harm(_, .centre(let view)?): centring(view) + masks(around: view)
            case .harm(_, .inside(let view, let layout)?):
                edgeLimits(of: view, in: Int(scene.records[view].parent), beyond: layout)
                    + masks(around: view)
            case .harm(_, .shape(let view, let axis, let layout)?):
                releases(of: view, along: axis, in: layout) + aspectRatio(of: view, shortOn: axis)
            case .harm(_, .squeezed(let view, let axis, let layout)?):
                releases(of: view, along: axis, in: layout)
            case .harm(_, nil), .movesDesign: [Chain]()
            }
        return chains.filter { !$0.edits.contains(where: made.contains) }
    }

    private func answers(to finding: Finding, in layout: SolvedLayout) -> [Chain] {
        let views = finding.views(in: scene)
        guard let view = views.first else { return [] }
        switch finding.kind {
        case .conflict:
            let conflict = layout.conflicts().first {
                $0.constraints.map(layout.scene.constraintName) == finding.constraints
            }
            return conflict.map {
                $0.members.flatMap(yieldings) + sharings(among: $0.constraints)
                    + equalGaps(among: $0.constraints)
            } ?? []
        case .overlap:
            return (views.count == 2 ? spacings(between: view, and: views[1]) : []) + views.flatMap(masks)
        case .overridden: return contentPriorities(of: view)
        case .scrollsSideways: return fittings(of: view, in: layout)
        case .offscreen, .clipped, .unsafeArea:
            return (finding.kind == .unsafeArea ? safeAreaTies(of: view, in: layout) : [])
                + edgeLimits(of: view, in: views.dropFirst().first ?? 0, beyond: layout)
                + masks(around: view)
        case .truncated:
            return (finding.axis.map { room(forTextOf: view, along: $0, in: layout) } ?? [])
                + masks(around: view)
        case .vanished: return finding.axis.map { releases(of: view, along: $0, in: layout) } ?? []
        case .ambiguity:
            let axis: LayoutAxis =
                ["x", "width"].contains(finding.range?.attribute) ? .horizontal : .vertical
            // A limit that squeezes several views alike leaves open which gives. Best of all, none does.
            let squeezed =
                made.isEmpty ? [] : views.prefix(2).flatMap { releases(of: $0, along: axis, in: layout) }
            return squeezed + tieBreaks(among: views, along: axis)
        default: return []
        }
    }

    /// Ways to let one member of a conflict give.
    private func yieldings(of member: LayoutConflict.Member) -> [Chain] {
        switch member {
        case .constraint(let index): weakenings(of: index, to: [999, 749, 249])
        case .stackAlignment(let stack) where scene[details: stack].stack.alignment == .fill:
            [StackAlignment.center, .leading].map { Chain(.alignment(stack: stack, $0), cost: Cost.setting) }
        case .frame(let view): masks(around: view)
        case .stackSpacing(let stack, _): evenSpacing(of: stack)
        case .rootLength, .stackEdge, .stackDistribution, .stackAlignment, .hiding: []
        }
    }

    /// Views that were given one size give together: the first one's size is weakened, and the others are tied to it.
    private func sharings(among constraints: [Int]) -> [Chain] {
        let records = scene.constraintRecords
        let sizes = constraints.sorted().filter { index in
            index < records.count && records[index].second == nil && records[index].relation == .equal
                && records[index].sizeClasses == .all && !scene.hasOutlet(to: index)
                && !made.contains { $0.constraint == index }
        }
        return sizes.compactMap { first in
            let twins = sizes.filter {
                records[$0].constant == records[first].constant
                    && records[$0].first.attribute == records[first].first.attribute
                    && scene.records[Int(records[$0].first.view)].kind
                        == scene.records[Int(records[first].first.view)].kind
            }
            guard twins.count > 1, twins[0] == first else { return nil }
            let ties = twins.dropFirst().flatMap { twin -> [SceneEdit] in
                [
                    .remove(constraint: twin),
                    .add(ConstraintRecord(records[twin].first, .equal, records[first].first)),
                ]
            }
            return Chain(edits: [.priority(constraint: first, 999)] + ties, cost: Cost.priority)
        }
    }

    /// Ways to let one of the file's own constraints give. 749 and 249 lie just under a view's usual compression
    /// resistance and hugging.
    func weakenings(of index: Int, to priorities: [Double]) -> [Chain] {
        guard index < scene.constraintRecords.count else { return [] }
        let record = scene.constraintRecords[index]
        var current = record.priority
        for case .priority(index, let priority) in made { current = priority }
        // Two that give at one priority would leave open which gives first.
        var taken: Set<Double> = []
        for case .priority(let other, let priority) in made where other != index { taken.insert(priority) }
        let free = priorities.compactMap {
            stride(from: $0, through: 1, by: -1).first { !taken.contains($0) }
        }
        var chains = free.filter { $0 < current - 3 || current == 1000 }.enumerated().map { step, priority in
            Chain(.priority(constraint: index, priority), cost: Cost.priority + Double(step) * Cost.variant)
        }
        if record.relation == .equal, !scene.hasOutlet(to: index),
            !made.contains(where: { $0.constraint == index })
        {
            chains += [LayoutRelation.greaterThanOrEqual, .lessThanOrEqual].map {
                Chain(.relation(constraint: index, $0), cost: Cost.relation)
            }
        }
        return chains
    }

    /// Where two things give at one priority, one of them has to give first: to shrink, or to stretch.
    private func tieBreaks(among views: [Int], along axis: LayoutAxis) -> [Chain] {
        views.filter { design.layout.intrinsicLength(of: $0, along: axis) != nil }.prefix(3).flatMap { view in
            let (resistance, hugging) = (
                scene.records[view].resistance[axis], scene.records[view].hugging[axis]
            )
            let edits: [SceneEdit] = [
                .resistance(view: view, axis, resistance - 1), .hugging(view: view, axis, hugging - 1),
                .hugging(view: view, axis, hugging + 1), .resistance(view: view, axis, resistance + 1),
            ]
            return edits.enumerated().map { Chain($1, cost: Cost.priority + Double($0 / 2) * Cost.variant) }
        }
    }

    /// A required hugging or compression resistance that cannot hold.
    private func contentPriorities(of view: Int) -> [Chain] {
        let record = scene.records[view]
        return LayoutAxis.allCases.flatMap { axis in
            (record.hugging[axis] == 1000 ? [SceneEdit.hugging(view: view, axis, 999)] : [])
                + (record.resistance[axis] == 1000 ? [.resistance(view: view, axis, 999)] : [])
        }.map { Chain($0, cost: Cost.priority) }
    }
}

extension LayoutScene {
    /// Code may set the constant of such a constraint, or turn it on and off, so only its priority may change.
    func hasOutlet(to constraint: Int) -> Bool { outlets.contains(constraintName(constraint)) }

    func isPlacedByFrame(_ view: Int) -> Bool {
        self[details: view].placement != nil && !records[view].flags.contains(.systemPlaced)
    }
}
