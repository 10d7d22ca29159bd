import LayoutEngine
import LayoutModel
import LinearConstraints

/// How far a scaled layout is from the zoomed design, and which inputs are to blame.
///
/// Both lower to the same rows, so a row whose constant does not follow the factor is an unscaled input.
/// Views that moved and are tied by a tight row form a cluster; a cluster is reported where its causes act.
struct Drift {
    private let actual: SolvedLayout
    private let design: SolvedLayout
    /// By `2 * view + axis`: the larger difference between matching edges, in the root's coordinates.
    private var distances: [Double]
    /// A union-find over the same indices.
    private var clusters: [Int32]

    /// The largest difference in any edge of a visible view.
    private(set) var largest = 0.0

    init(actual: SolvedLayout, design: SolvedLayout) {
        self.actual = actual
        self.design = design
        let (frames, designed) = (actual.framesInRoot(), design.framesInRoot())
        distances = [Double](repeating: 0, count: 2 * frames.count)
        clusters = Array(0..<Int32(distances.count))
        for view in frames.indices {
            let expected = designed[view].scaled(by: actual.scene.factor)
            distances[2 * view] = frames[view].edgeDistance(to: expected, along: .horizontal)
            distances[2 * view + 1] = frames[view].edgeDistance(to: expected, along: .vertical)
            if actual.isVisible(ViewID(view)) { largest = max(largest, distance(of: view)) }
        }
    }

    mutating func findings(tolerance: Double) -> [Finding] {
        let tolerance = tolerance + 1e-6
        guard largest > tolerance else { return [] }
        let causes = findCauses()
        var blamed: [Int: [DriftCause]] = [:]
        var causesByCluster: [Int32: [DriftCause]] = [:]
        var explained: [Int32: Severity] = [:]
        for (node, cause) in causes {
            let cluster = find(node)
            causesByCluster[cluster, default: []].append(cause)
            guard cause.size > tolerance, exceeds(node, tolerance) else { continue }
            blamed[node / 2, default: []].append(cause)
            explained[cluster] = max(explained[cluster] ?? .warning, cause.isText ? .warning : .error)
        }
        // Causes that are small alone add up. Blame the first view that they take past the tolerance.
        for node in distances.indices where exceeds(node, tolerance) {
            let cluster = find(node)
            guard explained[cluster] != .error else { continue }
            let all = causesByCluster[cluster] ?? []
            let unscaled = all.filter { !$0.isText }
            if explained[cluster] == nil {
                blamed[node / 2, default: []] += all
            } else if unscaled.reduce(0, { $0 + $1.size }) > tolerance {
                blamed[node / 2, default: []] += unscaled
            }
            explained[cluster] = .error
        }
        let hasUnscaledInput = causes.contains { !$0.cause.isText } || causes.isEmpty
        return blamed.sorted { $0.key < $1.key }.map {
            finding(for: $0.key, causes: $0.value, hasUnscaledInput)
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

    private mutating func find(_ node: Int) -> Int32 {
        var node = node
        while clusters[node] != node {
            clusters[node] = clusters[Int(clusters[node])]
            node = Int(clusters[node])
        }
        return Int32(node)
    }

    private mutating func join(_ first: Int, _ second: Int) {
        guard distances[first] > 1e-6, distances[second] > 1e-6 else { return }
        let (a, b) = (find(first), find(second))
        clusters[Int(max(a, b))] = min(a, b)
    }

    private func finding(for view: Int, causes: [DriftCause], _ hasUnscaledInput: Bool) -> Finding {
        let ranked = causes.sorted {
            ($0.isText ? 1 : 0, -$0.size, $0.row) < ($1.isText ? 1 : 0, -$1.size, $1.row)
        }
        let isText = ranked.first?.isText ?? !hasUnscaledInput
        let phrases = ranked.prefix(8).map { $0.describe(actual: actual, design: design) }.uniqued()
        let amount = distance(of: view)
        var message = "\(actual.scene.mention(view)) is \(amount.pointsText) pt off the zoomed design"
        if !phrases.isEmpty { message += ", because of \(phrases.listed(limit: 3, separator: "; "))" }
        message +=
            isText
            ? ". Text does not scale in exact proportion." : ". Scale that too, or mark it as unscaled."
        var finding = Finding(
            .drift, severity: isText ? .warning : .error, views: [ViewID(view)], in: actual, amount: amount,
            message: message)
        finding.constraints = ranked.compactMap { actual.source(of: $0.row).constraint }
        if let first = ranked.first, let line = actual.source(of: first.row).line { finding.line = line }
        return finding
    }
}
