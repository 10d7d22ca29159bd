import LayoutModel

/// A fault in one environment, as far as a comparison looks at it: a finding, or a record of an earlier one.
package protocol Sighting {
    var key: FaultKey { get }
    /// The `key` of its environment.
    var environmentKey: String { get }
    var severity: Severity { get }
    var amount: Double? { get }
}

extension Finding: Sighting {
    package var environmentKey: String { environment.key }
}

/// What a change did to a scene's faults, on every screen, in every language and in every stress case.
///
/// `--since`, `plan`, `fix`, `tune`, the page and accepted findings all ask "is it worse?" here.
package struct Comparison<Earlier: Sighting> {
    /// How a finding stands to the same fault before, from the mildest.
    package enum Change: Comparable, Sendable {
        case noWorse
        /// It is larger by over half a point.
        case grown
        /// It has a higher severity, or is half as large again plus 4 pt (1 pt for a font size).
        case worse
        case new
    }

    /// Each finding after the change, one for each language, with what it was before.
    package private(set) var findings: [(finding: Finding, was: Earlier?, change: Change)] = []
    /// The faults that are gone.
    package private(set) var cured: [Earlier] = []

    package init(before: [Earlier], after: [Finding]) {
        let after = after.flatMap(\.parts)
        let known = Dictionary(grouping: before.indices) { before[$0].environmentKey }
        var earlier = [Int?](repeating: nil, count: after.count)
        for (environment, places) in Dictionary(grouping: after.indices, by: { after[$0].environmentKey }) {
            guard let candidates = known[environment] else { continue }
            let (index, keys) = (FaultIndex(candidates.map { before[$0].key }), places.map { after[$0].key })
            for (offset, pair) in index.pairing(keys).enumerated() {
                earlier[places[offset]] = (pair ?? index.number(of: keys[offset])).map { candidates[$0] }
            }
        }
        findings = zip(after, earlier).map { finding, place in
            (
                finding, place.map { before[$0] },
                place.map { Self.change(from: before[$0], to: finding) } ?? .new
            )
        }
        let lasting = Set(earlier.compactMap { $0 })
        cured = before.indices.filter { !lasting.contains($0) }.map { before[$0] }
    }

    /// The findings that changed at least so much.
    package func findings(from least: Change) -> [Finding] {
        findings.filter { $0.change >= least }.map(\.finding)
    }

    private static func change(from earlier: Earlier, to finding: Finding) -> Change {
        guard finding.severity <= earlier.severity else { return .worse }
        guard let was = earlier.amount, let now = finding.amount else { return .noWorse }
        let allowance = Allowance(for: finding.kind)
        // An amount that was rounded to nothing still had the fault.
        return now > allowance.limit(baseline: max(was, 2 * Allowance.unseen))
            ? .worse : now > was + 0.5 ? .grown : .noWorse
    }
}

extension Comparison<Finding> {
    package init(from before: [Finding], to after: [Finding]) {
        self.init(before: before.flatMap(\.parts), after: after)
    }

    /// The same for a change that leaves every text as it is, such as scaling.
    ///
    /// While the base language has a fault, no translation is reported for it. So one that shows once that is cured is not new.
    package init(keepingTextsFrom before: [Finding], to after: [Finding]) {
        self.init(from: before, to: after)
        for (index, (finding, _, change)) in findings.enumerated()
        where change == .new && finding.when == .language {
            let masking = before.first {
                $0.when != .language && $0.key == finding.key && $0.severity >= finding.severity
                    && $0.environment.device == finding.environment.device
            }
            if let masking { findings[index] = (finding, masking, .noWorse) }
        }
    }
}

/// How much a fault must grow to count as another: by half, and by a few points more.
package struct Allowance {
    /// Less than this is no fault: it is under a third of a pixel on any screen.
    package static var unseen: Double { 0.1 }

    /// The factor of the layout under test.
    let factor: Double
    private let slack: Double

    init(for kind: FindingKind? = nil, factor: Double = 1) {
        (self.factor, slack) = (factor, kind == .smallText ? 1 : 4)
    }

    /// The largest amount that is no worse, given the earlier one.
    func limit(baseline: Double) -> Double {
        baseline <= Self.unseen ? Self.unseen : 1.5 * max(1, factor) * baseline + slack
    }
}
