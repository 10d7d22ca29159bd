import LayoutEngine
import LayoutModel

extension Wording {
    func message(for freedom: LayoutFreedom, movingWith others: ArraySlice<Int>) -> String {
        let (view, part) = (freedom.attribute.view, freedom.attribute.part)
        let company = others.isEmpty ? "" : " It moves with \(others.map(scene.mention).listed(limit: 3))."
        let name = part.isLength ? part.rawValue : "\(part.rawValue) position"
        return "The \(name) of \(scene.mention(view)) could be \(phrase(freedom)).\(company) "
            + remedy(for: freedom)
    }

    private func phrase(_ freedom: LayoutFreedom) -> String {
        switch (freedom.lowerBound?.pointsText, freedom.upperBound?.pointsText) {
        case (let low?, let high?): "anything from \(low) to \(high) pt"
        case (let low?, nil): "anything from \(low) pt up"
        case (nil, let high?): "anything up to \(high) pt"
        case (nil, nil): "anything"
        }
    }

    private func remedy(for freedom: LayoutFreedom) -> String {
        let (view, part) = (freedom.attribute.view, freedom.attribute.part)
        guard freedom.span != nil else { return "Add a constraint that sets it." }
        guard part.isLength, layout.intrinsicLength(of: view, along: part.axis) != nil else {
            return "Add a constraint that sets it, or give the competing constraints different priorities."
        }
        return
            "Equal priorities tie here: raise or lower its \(part.axis.rawValue) content hugging or compression resistance priority by 1."
    }
}
