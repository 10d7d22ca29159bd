import LayoutEngine
import LayoutModel

/// Views that have come to overlap. Only views that scroll together are compared, and a view inside one that is
/// reported for an overlap is not reported for it again. Text must overlap by half a point.
extension Regressions {
    private struct Pair: Hashable {
        let earlier: Int32
        let later: Int32
    }

    func overlapFacts() -> [Fact] {
        var facts: [Fact] = []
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
                    if (isText && hit.amount < 0.5) || !showsOrSharesTouches(pair) || isAddedLayer(pair)
                        || now.blendsIn(Int(pair.earlier))
                    {
                        continue
                    }
                    overlapping.insert(pair)
                    guard isExhaustive || !follows(pair, from: overlapping) else { continue }
                    let isOnlyInk =
                        !isVariation && isText
                        && index.regression(frames(of: pair.earlier), frames(of: pair.later)) == nil
                    facts.append(
                        Fact(
                            .overlap(isOnlyInk: isOnlyInk), [Int(pair.earlier), Int(pair.later)], in: scene,
                            amount: hit.amount, was: hit.was, along: hit.axis))
                }
            }
        }
        return isComplete ? facts : facts + [Fact(.uncomparedViews, [], in: scene)]
    }

    /// Whether the baseline's scene does not have a view at all, since an edit or the code added it.
    private func isAdded(_ view: Int) -> Bool { baseline.scene.records[twin(view)].sizeClasses.isEmpty }

    /// An added view has no baseline to show what is meant. One that lies nine tenths on a plain view or an image, or
    /// is such a backdrop itself, is taken for a layer.
    private func isAddedLayer(_ pair: Pair) -> Bool {
        let (below, above) = (Int(pair.earlier), Int(pair.later))
        guard isAdded(below) || isAdded(above), !scene.records[below].kind.isForeground else { return false }
        let (top, shared) = (now.frames[above], now.frames[above].intersection(now.frames[below]))
        return shared.width * shared.height >= 0.9 * top.width * top.height
    }

    /// The views that draw on both screens or were added, numbered so that each subtree is one run.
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
            guard now.isSolid[view], baseline.isSolid[twin(view)] || isAdded(view),
                !isAbsolute || isExhaustive || scene.records[view].kind.isForeground
            else { continue }
            // An empty field is still there to be tapped, so only longer text in it goes by its letters.
            let kind = scene.records[view].kind
            let isInked = kind == .label || kind == .image || (isVariation && now.isText(view))
            func extent(of view: Int, in survey: Survey) -> LayoutRect {
                isInked ? survey.visibleInk(of: view) : survey.unclipped[view]
            }
            let frame = extent(of: view, in: now)
            guard min(frame.width, frame.height) > Allowance.unseen else { continue }
            items.append(
                OverlapIndex.Item(
                    view: Int32(view), order: order, subtreeEnd: order + sizes[view], now: frame,
                    was: isAbsolute || isAdded(view) ? .zero : extent(of: twin(view), in: baseline)))
        }
        return items.sorted { $0.order < $1.order }
    }

    private func frames(of view: Int32) -> OverlapIndex.Item {
        OverlapIndex.Item(
            view: view, order: 0, subtreeEnd: 0, now: now.unclipped[Int(view)],
            was: isAdded(Int(view)) ? .zero : baseline.unclipped[twin(Int(view))])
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
}
