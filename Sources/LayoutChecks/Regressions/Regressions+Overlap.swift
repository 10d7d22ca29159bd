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
                        now.layout.measuresText(Int($0), along: hit.axis)
                    }
                    if (isText && hit.amount < 0.5) || !showsOrSharesTouches(pair) { continue }
                    overlapping.insert(pair)
                    guard !follows(pair, from: overlapping) else { continue }
                    // Frames that overlap in the design too may have been meant to.
                    let isNew =
                        isVariation
                        || index.regression(frames(of: pair.earlier), frames(of: pair.later)) != nil
                    findings.append(finding(for: pair, hit, severity: isNew ? .error : .warning))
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
        let parents = now.layout.ancestry.parents
        var sizes = [Int32](repeating: 1, count: parents.count)
        for view in parents.indices.dropFirst().reversed() { sizes[Int(parents[view])] += sizes[view] }
        var nextChild = [Int32](repeating: 1, count: parents.count)
        var items: [OverlapIndex.Item] = []
        for view in parents.indices.dropFirst() {
            let order = nextChild[Int(parents[view])]
            nextChild[Int(parents[view])] += sizes[view]
            nextChild[view] = order + 1
            // Plain views and images lie under others by design, so only a change tells that one should not.
            guard now.isSolid[view], baseline.isSolid[view],
                !isAbsolute || scene.records[view].kind.isForeground
            else { continue }
            // An empty field is still there to be tapped, so only longer text in it goes by its letters.
            let isInked = isVariation ? now.isText(view) : scene.records[view].kind == .label
            func extent(in survey: Survey) -> LayoutRect {
                isInked ? survey.visibleInk(of: view) : survey.unclipped[view]
            }
            let frame = extent(in: now)
            guard min(frame.width, frame.height) > Allowance.unseen else { continue }
            items.append(
                OverlapIndex.Item(
                    view: Int32(view), order: order, subtreeEnd: order + sizes[view], now: frame,
                    was: isAbsolute ? .zero : extent(in: baseline)))
        }
        return items.sorted { $0.order < $1.order }
    }

    private func frames(of view: Int32) -> OverlapIndex.Item {
        OverlapIndex.Item(
            view: view, order: 0, subtreeEnd: 0, now: now.unclipped[Int(view)],
            was: baseline.unclipped[Int(view)])
    }

    /// A clear button's frame matters beside another control. Beside anything else, only its title does.
    private func showsOrSharesTouches(_ pair: Pair) -> Bool {
        let views = [Int(pair.earlier), Int(pair.later)]
        let shared = now.visibleInk(of: views[0]).intersection(now.visibleInk(of: views[1]))
        return min(shared.width, shared.height) > Allowance.unseen
            || views.allSatisfy { scene.records[$0].kind.isTappable }
    }

    /// Whether the views around these two have been reported already.
    private func follows(_ pair: Pair, from overlapping: Set<Pair>) -> Bool {
        overlapping.contains(Pair(earlier: now.solidAncestors[Int(pair.earlier)], later: pair.later))
            || overlapping.contains(Pair(earlier: pair.earlier, later: now.solidAncestors[Int(pair.later)]))
    }

    private func finding(for pair: Pair, _ hit: OverlapIndex.Hit, severity: Severity) -> Finding {
        finding(
            .overlap, severity, [Int(pair.earlier), Int(pair.later)], amount: hit.amount, was: hit.was,
            along: hit.axis,
            "overlaps \(scene.mention(Int(pair.later))) by \(hit.amount.pointsText) pt \(hit.axis.rawValue)ly",
            remedy:
                "Add a minimum spacing between them, and lower one's compression resistance or the priority of "
                + "its \(hit.axis.lengthName).")
    }
}
