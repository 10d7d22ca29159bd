import LayoutEngine
import LayoutModel

extension SolvedLayout {
    /// One finding for each set of attributes that move together.
    func ambiguityFindings() throws(LayoutError) -> [Finding] { try freedoms().compactMap(finding) }

    private func finding(for group: [LayoutFreedom]) -> Finding? {
        // A size that only the running app knows settles whatever moves with it.
        let isEstimated = group.map(\.attribute).contains {
            $0.part.isLength && scene.records[$0.view].flags.contains(.estimatedSize)
        }
        let reported = isEstimated ? [] : group.filter(isReported)
        let sized = reported.filter(\.attribute.part.isLength)
        guard
            let first = sized.first(where: { children(of: $0.attribute.view).isEmpty }) ?? sized.first
                ?? reported.first
        else { return nil }
        let (view, part) = (first.attribute.view, first.attribute.part)
        let views = ([view] + reported.map(\.attribute.view)).uniqued()
        let others = views.dropFirst().map(scene.mention)
        let company = others.isEmpty ? "" : " It moves with \(others.listed(limit: 3))."
        let name = part.isLength ? part.rawValue : "\(part.rawValue) position"
        var finding = Finding(
            .ambiguity, severity: .warning, views: views.map { ViewID($0) }, in: self, amount: first.span,
            message: "The \(name) of \(scene.mention(view)) could be \(phrase(first)).\(company) "
                + remedy(for: first))
        finding.range = AmbiguousRange(
            attribute: part.rawValue, lowerBound: first.lowerBound, upperBound: first.upperBound)
        finding.aspect = part.rawValue
        return finding
    }

    private func isReported(_ freedom: LayoutFreedom) -> Bool {
        let (view, part) = (freedom.attribute.view, freedom.attribute.part)
        let record = scene.records[view]
        return record.kind != .guide && presence(of: view) != .collapsed
            && !record.flags.contains(part.isLength ? .ignoresAmbiguousSize : .ignoresAmbiguousPosition)
            && freedom.span ?? .infinity > 0.1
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
        guard part.isLength, intrinsicLength(of: view, along: part.axis) != nil else {
            return "Add a constraint that sets it, or give the competing constraints different priorities."
        }
        return
            "Equal priorities tie here: raise or lower its \(part.axis.rawValue) content hugging or compression resistance priority by 1."
    }
}
