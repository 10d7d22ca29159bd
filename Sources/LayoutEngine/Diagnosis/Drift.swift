import LayoutModel
import LinearConstraints

/// A view that is further from the zoomed design than is allowed.
package struct DriftingView: Sendable {
    package let view: Int
    /// The largest difference in an edge, in points.
    package let distance: Double
    /// The inputs to blame, the unscaled ones first, and then the largest.
    package let causes: [DriftCause]
    /// Whether only the measuring of text is to blame.
    package let isText: Bool
}

/// How far a scaled layout is from the zoomed design, and which inputs are to blame.
///
/// Both lower to the same rows, so a row whose constant does not follow the factor is an unscaled input.
/// Views that moved and are tied by a tight row form a cluster; a cluster is reported where its causes act.
package struct Drift {
    private let actual: SolvedLayout
    private let design: SolvedLayout
    /// By `2 * view + axis`: the larger difference between matching edges, in the root's coordinates.
    private var distances: [Double]
    /// Sets of the same indices.
    private var clusters: DisjointSets

    /// The largest difference in any edge of a visible view.
    package private(set) var largest = 0.0

    package init(actual: SolvedLayout, design: SolvedLayout) {
        self.actual = actual
        self.design = design
        let (frames, designed) = (actual.framesInRoot(), design.framesInRoot())
        distances = [Double](repeating: 0, count: 2 * frames.count)
        clusters = DisjointSets(count: distances.count)
        for view in frames.indices {
            let expected = designed[view].scaled(by: actual.scene.factor)
            distances[2 * view] = frames[view].edgeDistance(to: expected, along: .horizontal)
            distances[2 * view + 1] = frames[view].edgeDistance(to: expected, along: .vertical)
            if actual.isVisible(ViewID(view)) { largest = max(largest, distance(of: view)) }
        }
    }

    package mutating func views(beyond tolerance: Double) -> [DriftingView] {
        let tolerance = tolerance + 1e-6
        guard largest > tolerance else { return [] }
        let causes = findCauses()
        var blamed: [Int: [DriftCause]] = [:]
        var causesByCluster: [Int32: [DriftCause]] = [:]
        // The clusters that are reported, and whether more than text was blamed for each.
        var explained: [Int32: Bool] = [:]
        for (node, cause) in causes {
            let cluster = clusters.leader(of: node)
            causesByCluster[cluster, default: []].append(cause)
            guard cause.size > tolerance, exceeds(node, tolerance) else { continue }
            blamed[node / 2, default: []].append(cause)
            explained[cluster] = explained[cluster] == true || !cause.isText
        }
        // Causes that are small alone add up. Blame the first view that they take past the tolerance.
        for node in distances.indices where exceeds(node, tolerance) {
            let cluster = clusters.leader(of: node)
            guard explained[cluster] != true else { continue }
            let all = causesByCluster[cluster] ?? []
            let unscaled = all.filter { !$0.isText }
            if explained[cluster] == nil {
                blamed[node / 2, default: []] += all
            } else if unscaled.reduce(0, { $0 + $1.size }) > tolerance {
                blamed[node / 2, default: []] += unscaled
            }
            explained[cluster] = true
        }
        let hasUnscaledInput = causes.contains { !$0.cause.isText } || causes.isEmpty
        return blamed.sorted { $0.key < $1.key }.map { view, causes in
            let ranked = causes.sorted {
                ($0.isText ? 1 : 0, -$0.size, $0.row) < ($1.isText ? 1 : 0, -$1.size, $1.row)
            }
            return DriftingView(
                view: view, distance: distance(of: view), causes: ranked,
                isText: ranked.first?.isText ?? !hasUnscaledInput)
        }
    }

    private func distance(of view: Int) -> Double { max(distances[2 * view], distances[2 * view + 1]) }

    private func exceeds(_ node: Int, _ tolerance: Double) -> Bool {
        distances[node] > tolerance && actual.isVisible(ViewID(node / 2))
    }

    /// Joins the clusters, and pairs each cause with the index of the view and axis that it moves most.
    private mutating func findCauses() -> [(node: Int, cause: DriftCause)] {
        let rows = actual.lowering.rows
        guard actual.lowering.origins == design.lowering.origins else { return [] }
        let parents = actual.lowering.ancestry.parents
        for node in distances.indices.dropFirst(2) { join(node, 2 * Int(parents[node / 2]) + node % 2) }
        var causes: [(node: Int, cause: DriftCause)] = []
        var moved: [Int] = []
        for row in rows.constants.indices where isTight(row, in: actual) || isTight(row, in: design) {
            moved.removeAll(keepingCapacity: true)
            for variable in rows.variables[Int(rows.starts[row])..<Int(rows.starts[row + 1])] {
                let index = node(of: Int(variable), axis: actual.lowering.origins[row].axis)
                if distances[index] > 1e-6 { moved.append(index) }
            }
            guard var most = moved.first else { continue }
            for node in moved.dropFirst() {
                join(node, most)
                if distances[node] > distances[most] + 1e-6 { most = node }
            }
            guard let cause = DriftCause(row: row, actual: actual, design: design) else { continue }
            causes.append((most, cause))
        }
        return causes
    }

    private func node(of variable: Int, axis: LayoutAxis) -> Int {
        if variable < 2 * distances.count { return 2 * (variable / 4) + variable % 2 }
        return 2 * actual.lowering.owner(of: variable).view + (axis == .horizontal ? 0 : 1)
    }

    /// Whether a row holds with nothing to spare, so that its constant decides something.
    private func isTight(_ row: Int, in layout: SolvedLayout) -> Bool { abs(layout.residual(of: row)) < 1e-6 }

    private mutating func join(_ first: Int, _ second: Int) {
        if distances[first] > 1e-6, distances[second] > 1e-6 { clusters.join(first, second) }
    }
}
