import LayoutChecks
import LayoutModel

/// Why a search found nothing: the nearest miss, or else what kept it from starting.
struct Refusal {
    private let fault: Fault
    private let scene: LayoutScene
    private var hasStarted = false
    private var miss: (edits: [SceneEdit], reason: String, rank: Int)?

    init(of fault: Fault, in scene: LayoutScene) { (self.fault, self.scene) = (fault, scene) }

    /// Edits that only look wrong came nearer than those that bring a finding, and those that move the design never
    /// came near. Of equals, the cheapest came first.
    mutating func note(_ objection: Objection, to edits: [SceneEdit], hasRemedies: Bool) {
        guard !edits.isEmpty else {
            hasStarted = hasRemedies
            return
        }
        switch objection {
        case .movesDesign(let words): keep(edits, "but then " + words, rank: -1)
        case .harm(let words, _): keep(edits, "but then " + words, rank: 2)
        case .finding(let finding, _) where !finding.key.isSameFault(as: fault.worst.key):
            let views = finding.views(in: scene).prefix(2).map(scene.mention).listed()
            let occasion =
                finding.languages.first.map { " in \($0)" }
                ?? (Occasion.stress.contains(finding.when) ? " under --stress" : "")
            keep(
                edits,
                "but that brings a finding on \(finding.device)\(occasion): \(finding.kind.rawValue) of \(views)",
                rank: finding.kind == .conflict ? 0 : 1)
        case .finding: break
        }
    }

    mutating func noteUnwritable(_ edits: [SceneEdit]) {
        keep(edits, "but this file has no safe way to say that", rank: 3)
    }

    /// Whether some edits would do, which a person can make.
    var hasAdvice: Bool { miss?.rank == 3 }

    var message: String {
        let placed = fault.worst.views(in: scene).first { $0 > 0 && scene.isPlacedByFrame($0) }
        if let placed, miss?.rank ?? 0 < 2 {
            return
                "\(scene.mention(placed)) is placed by its frame, and no autoresizing mask cures it. Give it constraints."
        }
        guard hasStarted else { return "No edit to a constraint or a label is known to cure it here." }
        let nearest = miss.map {
            " The nearest is to \($0.edits.map(scene.describe).listed(separator: "; ")), \($0.reason)."
        }
        let isTall =
            fault.worst.axis == .vertical && fault.worst.kind != .truncated && fault.worst.amount ?? 0 > 50
        return "No small edit cures it without harm."
            + (nearest ?? "")
            + (isTall ? " So much height is lacking that a scroll view may be needed." : "")
    }

    private mutating func keep(_ edits: [SceneEdit], _ reason: String, rank: Int) {
        if rank > miss?.rank ?? .min { miss = (edits, reason, rank) }
    }
}
