import LayoutChecks

/// What the page calls the two sides, where it shows a screen before a change beside the same screen after it.
package struct Comparison: Sendable {
    /// The caption of the first picture.
    let before: String
    /// The caption of the second, or nil for one that names the factor.
    let after: String?
    /// What made the difference, as in "Cured by scaling".
    let cause: String
    /// Whether what was cured comes before what still fails, since the reader is there to review it.
    var leadsWithCures = false

    package static let scaling = Comparison(before: "Unscaled", after: nil, cause: "scaling")
    package static let edits = Comparison(
        before: "Before", after: "After", cause: "the edits", leadsWithCures: true)
}

extension SceneResult {
    /// Puts each screen of the scene as it was beside the same screen as it is. Both need their pictures.
    package mutating func compare(with earlier: SceneResult) {
        for index in screens.indices {
            screens[index].before =
                earlier.screens.first { $0.environment == screens[index].environment }?.picture
        }
    }
}

extension ScreenResult {
    /// The faults that the picture before has, and this one has not.
    var cured: [Finding] {
        guard let picture else { return [] }
        return Picture.faults(among: before?.findings ?? []).filter { picture.counterpart(of: $0) == nil }
    }

    /// The faults that the picture before has not, or has clearly less of. Drift measures the scaling itself, so
    /// it has nothing to be compared with.
    var worsened: [Finding] {
        guard let before else { return [] }
        return Picture.faults(among: picture?.findings ?? []).filter { finding in
            guard let earlier = before.counterpart(of: finding) else { return finding.kind != .drift }
            return finding.severity > earlier.severity || finding.isClearlyWorse(than: earlier.amount ?? 0)
        }
    }
}

extension Picture {
    /// This picture's finding for a fault that another picture of the screen has. A change can move a conflict to
    /// other constraints of the same views.
    func counterpart(of other: Finding) -> Finding? {
        findings.first { $0.identity == other.identity }
            ?? findings.first {
                $0.kind == other.kind && $0.severity != .note
                    && ($0.kind == .conflict
                        ? !Set($0.views).isDisjoint(with: other.views) : Set($0.views) == Set(other.views))
            }
    }
}
