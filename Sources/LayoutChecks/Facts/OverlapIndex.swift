import LayoutModel

/// Finds the pairs of views whose overlap is a regression, without listing those that overlap by design.
///
/// It is a tree of bounding boxes. Each box also bounds where its views were on the baseline and how far
/// their edges moved, so a thousand views that lie on one another on both screens are passed over at once.
struct OverlapIndex {
    struct Item {
        let view: Int32
        /// Its place in a depth-first walk, and the place just past its last descendant.
        let order: Int32
        let subtreeEnd: Int32
        let now: LayoutRect
        let was: LayoutRect
    }

    struct Hit {
        let other: Int32
        let axis: LayoutAxis
        let amount: Double
        let was: Double
    }

    /// Bounds on some views' edges: left, top, and the negated right and bottom, so that one minimum serves.
    private struct Box {
        typealias Edges = SIMD4<Double>

        /// The hull on this screen.
        var hull: Edges
        /// The area that all of them covered on the baseline, negated.
        var core: Edges
        /// The furthest that any edge moved outwards, from the baseline as it is and as it is when zoomed.
        var growth: Edges
        var zoomedGrowth: Edges
        var subtreeEnd: Int32

        init(_ item: Item, factor: Double) {
            func edges(_ rect: LayoutRect) -> Edges { Edges(rect.x, rect.y, -rect.maxX, -rect.maxY) }
            hull = edges(item.now)
            core = -edges(item.was)
            growth = hull + core
            zoomedGrowth = hull + core * factor
            subtreeEnd = item.subtreeEnd
        }

        mutating func include(_ other: Box) {
            hull = pointwiseMin(hull, other.hull)
            core = pointwiseMin(core, other.core)
            growth = pointwiseMin(growth, other.growth)
            zoomedGrowth = pointwiseMin(zoomedGrowth, other.zoomedGrowth)
            subtreeEnd = min(subtreeEnd, other.subtreeEnd)
        }
    }

    private static var leafSize: Int { 4 }
    /// A view that newly covers more than this many others has been reported enough.
    private static var mostHits: Int { 8 }

    private let items: [Item]
    private let allowance: Allowance
    /// The leaves' boxes, then each level above them.
    private var levels: [[Box]] = []

    init(_ unsorted: [Item], allowance: Allowance) {
        let items = Self.sortedByPlace(unsorted)
        self.items = items
        self.allowance = allowance
        levels = [Self.gather(items.count, by: Self.leafSize) { Box(items[$0], factor: allowance.factor) }]
        while let below = levels.last, below.count > 1 {
            levels.append(Self.gather(below.count, by: 2) { below[$0] })
        }
    }

    /// The regressions between a view and those that come before it, its ancestors apart, in the views' order.
    func regressions(with item: Item, budget: inout Int) -> [Hit] {
        let own = Box(item, factor: allowance.factor)
        var hits: [Hit] = []
        var (level, index) = (levels.count - 1, 0)
        while level < levels.count, hits.count < Self.mostHits {
            budget -= 1
            if index < levels[level].count, levels[level][index].subtreeEnd <= item.order,
                mayRegress(levels[level][index], own)
            {
                if level > 0 {
                    (level, index) = (level - 1, 2 * index)
                    continue
                }
                for other in items[(index * Self.leafSize)...].prefix(Self.leafSize) {
                    if other.subtreeEnd <= item.order, let hit = regression(other, item) { hits.append(hit) }
                }
            }
            while index % 2 == 1 { (level, index) = (level + 1, index / 2) }
            if level == levels.count - 1 { break }
            index += 1
        }
        return hits.sorted { $0.other < $1.other }
    }

    func regression(_ other: Item, _ item: Item) -> Hit? {
        let now = other.now.intersection(item.now).size
        guard min(now.width, now.height) > Allowance.unseen else { return nil }
        let was = other.was.intersection(item.was).size
        let wasApart = max(was.width, was.height) <= Allowance.unseen
        let deciding = wasApart ? now : was
        let axis: LayoutAxis = deciding.width <= deciding.height ? .horizontal : .vertical
        guard now[axis] > allowance.limit(baseline: was[axis]) else { return nil }
        // A view that lay almost wholly on the other is a layer, whatever its size becomes.
        let smaller = min(other.was.width * other.was.height, item.was.width * item.was.height)
        if was[axis] > Allowance.unseen, was.width * was.height >= 0.9 * smaller { return nil }
        return Hit(other: other.view, axis: axis, amount: now[axis], was: max(0, was[axis]))
    }

    private func mayRegress(_ box: Box, _ own: Box) -> Bool {
        func lengths(_ edges: Box.Edges) -> SIMD2<Double> { -(edges.lowHalf + edges.highHalf) }
        let most = lengths(pointwiseMax(box.hull, own.hull))
        guard most.min() > Allowance.unseen else { return false }
        let least = -lengths(pointwiseMin(box.core, own.core))
        let growth = lengths(pointwiseMin(box.growth, own.growth))
        let zoomedGrowth = lengths(pointwiseMin(box.zoomedGrowth, own.zoomedGrowth))
        for axis in 0..<2 {
            // The allowance outgrows the overlap, so the least overlap on the baseline is the worst case.
            let was = least[axis] > Allowance.unseen ? least[axis] : 0
            let reach = min(most[axis], was + growth[axis], allowance.factor * was + zoomedGrowth[axis])
            if reach > allowance.limit(baseline: was) { return true }
        }
        return false
    }

    private static func gather(_ count: Int, by size: Int, box: (Int) -> Box) -> [Box] {
        stride(from: 0, to: count, by: size).map { start in
            var gathered = box(start)
            for index in start + 1..<max(start + 1, min(count, start + size)) { gathered.include(box(index)) }
            return gathered
        }
    }

    /// Orders the items along a Z curve through their centres, which keeps neighbours together.
    private static func sortedByPlace(_ items: [Item]) -> [Item] {
        let centers = items.map { SIMD2($0.now.x + $0.now.width / 2, $0.now.y + $0.now.height / 2) }
        let low = centers.reduce(SIMD2(repeating: .infinity), pointwiseMin)
        let span = max(1e-9, (centers.reduce(low, pointwiseMax) - low).max())
        func spread(_ value: Double) -> UInt64 {
            var bits = value >= 0 ? UInt64(min(value / span, 1) * Double(UInt32.max)) : 0
            bits = (bits | bits << 16) & 0x0000_FFFF_0000_FFFF
            bits = (bits | bits << 8) & 0x00FF_00FF_00FF_00FF
            bits = (bits | bits << 4) & 0x0F0F_0F0F_0F0F_0F0F
            bits = (bits | bits << 2) & 0x3333_3333_3333_3333
            return (bits | bits << 1) & 0x5555_5555_5555_5555
        }
        let keys = centers.map { spread($0.x - low.x) | spread($0.y - low.y) << 1 }
        return items.indices.sorted { (keys[$0], $0) < (keys[$1], $1) }.map { items[$0] }
    }
}
