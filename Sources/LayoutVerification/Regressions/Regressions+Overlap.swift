import LayoutEngine
import LayoutModel

/// Views that have come to overlap. Only views that scroll together are compared.
extension Regressions {
    private struct Pair: Hashable {
        let earlier: Int32
        let later: Int32
    }

    func overlapFindings() -> [Finding] {
        var findings: [Finding] = []
        var overlapping = Set<Pair>()
        var isComplete = true
        let items = overlapItems()
        for (_, group) in Dictionary(grouping: items, by: { now.scrollers[Int($0.view)] }).sorted(by: {
            $0.key < $1.key
        }) where group.count > 1 {
            let index = OverlapIndex(group, allowance: allowance)
            var budget = 1_000_000 + 300 * group.count
            for item in group {
                guard budget > 0 else {
                    isComplete = false
                    break
                }
                for hit in index.regressions(with: item, budget: &budget) {
                    let pair = Pair(earlier: hit.other, later: item.view)
                    // Text is measured to about a point, and its box is larger than its ink.
                    let isText = [pair.earlier, pair.later].contains {
                        now.layout.lowering.measuresText(Int($0), along: hit.axis)
                    }
                    if isText, hit.amount < 0.5 { continue }
                    overlapping.insert(pair)
                    if !follows(pair, from: overlapping) { findings.append(finding(for: pair, hit)) }
                }
            }
        }
        if !isComplete {
            let message = "So many views lie on one another that only some pairs were compared for overlap."
            findings.append(Finding(.estimated, severity: .note, views: [], in: now.layout, message: message))
        }
        return findings
    }

    /// The views that draw on both screens, numbered so that each subtree is one run.
    private func overlapItems() -> [OverlapIndex.Item] {
        let parents = now.layout.lowering.ancestry.parents
        var sizes = [Int32](repeating: 1, count: parents.count)
        for view in parents.indices.dropFirst().reversed() { sizes[Int(parents[view])] += sizes[view] }
        var nextChild = [Int32](repeating: 1, count: parents.count)
        var items: [OverlapIndex.Item] = []
        for view in parents.indices.dropFirst() {
            let order = nextChild[Int(parents[view])]
            nextChild[Int(parents[view])] += sizes[view]
            nextChild[view] = order + 1
            let frame = now.unclipped[view]
            guard now.isSolid[view], baseline.isSolid[view], min(frame.width, frame.height) > Allowance.unseen
            else { continue }
            items.append(
                OverlapIndex.Item(
                    view: Int32(view), order: order, subtreeEnd: order + sizes[view], now: frame,
                    was: baseline.unclipped[view]))
        }
        return items.sorted { $0.order < $1.order }
    }

    /// Whether the views around these two have been reported already.
    private func follows(_ pair: Pair, from overlapping: Set<Pair>) -> Bool {
        overlapping.contains(Pair(earlier: now.solidAncestors[Int(pair.earlier)], later: pair.later))
            || overlapping.contains(Pair(earlier: pair.earlier, later: now.solidAncestors[Int(pair.later)]))
    }

    private func finding(for pair: Pair, _ hit: OverlapIndex.Hit) -> Finding {
        finding(
            .overlap, .error, [Int(pair.earlier), Int(pair.later)], amount: hit.amount, was: hit.was,
            "overlaps \(scene.mention(Int(pair.later))) by \(hit.amount.pointsText) pt \(hit.axis.rawValue)ly",
            remedy: "Add a least gap between them, and let one of them give.")
    }
}
