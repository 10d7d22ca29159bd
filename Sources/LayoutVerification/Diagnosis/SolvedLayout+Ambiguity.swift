import LayoutEngine
import LayoutModel
import LinearConstraints

extension SolvedLayout {
    /// One attribute that the constraints leave open.
    private struct Freedom {
        let view: Int
        let range: AmbiguousRange

        var isLength: Bool { range.attribute != "x" && range.attribute != "y" }
        var isHorizontal: Bool { range.attribute == "x" || range.attribute.hasSuffix("width") }
        var width: Double? { range.upperBound.flatMap { high in range.lowerBound.map { high - $0 } } }
    }

    /// One finding for each set of attributes that move together.
    func ambiguityFindings() throws(LayoutError) -> [Finding] {
        let ambiguities: [Ambiguity]
        do { ambiguities = try solution.ambiguities() } catch {
            throw LayoutError(error, solving: scene, on: device, limit: lowering.options.solver.timeLimit)
        }
        var groups: [Int: [Freedom]] = [:]
        for ambiguity in ambiguities {
            let owner = lowering.owner(of: Int(ambiguity.variable.index))
            guard ambiguity.variable.index < 4 * frames.count || owner.name.hasPrefix("content.") else {
                continue
            }
            let range = AmbiguousRange(
                attribute: owner.name, lowerBound: ambiguity.lowerBound, upperBound: ambiguity.upperBound)
            groups[ambiguity.group, default: []].append(Freedom(view: owner.view, range: range))
        }
        return ambiguities.map(\.group).uniqued().compactMap { groups[$0].flatMap(finding) }
    }

    private func finding(for group: [Freedom]) -> Finding? {
        // A size that only the running app knows settles whatever moves with it.
        if group.contains(where: { $0.isLength && scene.records[$0.view].flags.contains(.estimatedSize) }) {
            return nil
        }
        let reported = group.filter { freedom in
            let record = scene.records[freedom.view]
            return record.kind != .guide && lowering.presence[freedom.view] != .collapsed
                && !record.flags.contains(
                    freedom.isLength ? .ignoresAmbiguousSize : .ignoresAmbiguousPosition)
                && freedom.width ?? .infinity > 0.1
        }
        let sized = reported.filter(\.isLength)
        guard
            let first = sized.first(where: { lowering.children[$0.view].isEmpty }) ?? sized.first
                ?? reported.first
        else { return nil }
        let views = ([first.view] + reported.map(\.view)).uniqued()
        let others = views.dropFirst().map(scene.mention)
        let company = others.isEmpty ? "" : " It moves with \(others.listed(limit: 3))."
        let name = first.isLength ? first.range.attribute : "\(first.range.attribute) position"
        var finding = Finding(
            .ambiguity, severity: .warning, views: views.map { ViewID($0) }, in: self, amount: first.width,
            message: "The \(name) of \(scene.mention(first.view)) could be \(phrase(first.range)).\(company) "
                + remedy(for: first))
        (finding.range, finding.aspect) = (first.range, first.range.attribute)
        return finding
    }

    private func phrase(_ range: AmbiguousRange) -> String {
        switch (range.lowerBound?.pointsText, range.upperBound?.pointsText) {
        case (let low?, let high?): "anything from \(low) to \(high) pt"
        case (let low?, nil): "anything from \(low) pt up"
        case (nil, let high?): "anything up to \(high) pt"
        case (nil, nil): "anything"
        }
    }

    private func remedy(for freedom: Freedom) -> String {
        let axis: LayoutAxis = freedom.isHorizontal ? .horizontal : .vertical
        if freedom.width != nil, freedom.isLength,
            lowering.intrinsicLength(of: freedom.view, along: axis) != nil
        {
            return
                "Equal priorities tie here: raise or lower its \(axis.rawValue) hugging or compression resistance by 1."
        }
        return freedom.width == nil
            ? "Add a constraint that sets it."
            : "Add a constraint that sets it, or end the tie between priorities."
    }
}
