import LayoutModel

/// Drops the faults of an app that no user could notice.
///
/// A header, a collection's cell or a component is placed by its host, which may well keep it in the safe area, and so may
/// the bar above a design that starts under the inset. Nothing is lost where a plain view lies under an inset, or anything
/// by up to 5 pt. An image, a control or a placeholder that constraints resize just takes that size, whatever its
/// priorities, and so does a label that gains height. Nor does a size show that is open by 4 pt, or two pictures that a
/// design lays on one another lying further so.
enum NothingToSee: WeighingRule {
    static func weigh(_ facts: inout [Fact], in shown: Case) {
        let scene = shown.layout.scene
        guard scene.isOfApp else { return }
        facts.removeAll { fact in
            let (amount, kinds) = (fact.amount ?? .infinity, fact.views.map { scene.records[$0].kind })
            switch fact.evidence {
            case .overridden(let content):
                return amount <= 2 || kinds[0] != .label || shown.app.isReplaced(fact.views[0])
                    || (content.isStretched && (content.axis == .vertical || content.contentLength == 0))
            // A switch that is pinned to its old width draws the rest into the margin.
            case .squeezedControl(let collides): return !collides && amount <= 14 && kinds[0] != .image
            case .ambiguity: return amount <= 4
            case .overlap: return fact.was > Allowance.unseen && kinds == [.image, .image]
            case .underSafeArea:
                return amount <= 5 || fact.was > Allowance.unseen || kinds[0] == .view || scene.isComponent
                    || (scene.presentation.height != nil && !scene.isTableCell)
            default: return false
            }
        }
    }
}
