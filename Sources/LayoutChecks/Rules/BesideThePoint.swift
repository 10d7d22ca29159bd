import LayoutModel

/// Keeps only the kinds of fault that a translation or a stress case is there to find.
///
/// Long text may end in an ellipsis, unless its label may have any number of lines. The same holds for a placeholder for data in
/// larger text. Giving a cell another height can only cause a conflict, and hiding a view only one that the view is part of.
enum BesideThePoint: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        let app = shown.app
        let room: [FindingKind] = [.conflict, .overlap, .offscreen, .clipped, .scrollsSideways]
        func isHeldLow(_ fact: Fact) -> Bool {
            fact.kind == .truncated && fact.axis == .vertical && app.scene[details: fact.views[0]].lines == 0
        }
        switch shown.kind {
        case .drawn, .design, .changed: break
        case .translation: facts.removeAll { $0.kind != .truncated && !room.contains($0.kind) }
        case .stress(let variation) where variation.occasion == .longText:
            facts = facts.filter { fact in
                guard fact.kind == .truncated else {
                    return fact.kind == .vanished || room.contains(fact.kind)
                }
                return isHeldLow(fact) && variation.views.contains(fact.views[0])
            }
        case .stress(let variation) where variation.occasion == .textSize:
            facts.removeAll { fact in
                // A word that wraps in the middle can still be read, which is all that the largest sizes ask.
                if case .splitWord = fact.evidence, variation.textSize?.rawValue.hasPrefix("ax") == true {
                    return true
                }
                return !isHeldLow(fact) && !fact.cutsAnyText(in: app.scene)
                    && fact.views.contains(where: app.showsData)
            }
        case .stress(let variation) where variation.occasion == .hidden:
            facts.removeAll { fact in
                guard case .conflict(let conflict) = fact.evidence else { return true }
                return !variation.views.contains { conflict.members.contains(.hiding(view: $0)) }
            }
        case .stress: facts.removeAll { $0.kind != .conflict }
        }
    }
}
