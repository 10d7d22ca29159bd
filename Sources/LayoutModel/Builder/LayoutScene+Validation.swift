import TextMetrics

extension LayoutScene {
    /// Refuses what is out of range, and gives each constraint an owner that holds both of its items.
    package mutating func validate() throws(LayoutError) {
        try validateViews()
        // Changed in place, they would have the whole scene copied for each question to it.
        var constraints: [ConstraintRecord] = []
        swap(&constraints, &constraintRecords)
        defer { constraintRecords = constraints }
        try validate(&constraints)
    }

    private func validateViews() throws(LayoutError) {
        guard !records.isEmpty else {
            throw LayoutError("The scene has no views. Add one; the first is the root.", file: file)
        }
        do { try baseline.validate() } catch { throw LayoutError(error.message, at: place(ofView: 0)) }
        guard records.count <= Limits.views else {
            throw LayoutError(
                .limit, "The scene has \(records.count) views, and the limit is \(Limits.views). Split it.",
                file: file)
        }
        for length in [presentation.width, presentation.height] where !Self.isLength(length ?? 0) {
            throw failure(0, "has a size out of range. Use lengths from 0 to 1e9.")
        }
        guard metricScale > 0, metricScale <= 1000 else {
            throw failure(0, "has a metric scale out of range. Use a number above 0 and up to 1000.")
        }
        for view in records.indices { try validate(records[view], of: view) }
        for variant in variants { try validate(variant.record, of: Int(variant.view)) }
    }

    private func validate(_ constraints: inout [ConstraintRecord]) throws(LayoutError) {
        let ancestry = Ancestry(records)
        for index in constraints.indices {
            let constraint = constraints[index]
            if let objection = objection(to: constraint) {
                throw LayoutError(
                    "The constraint \(equation(constraint).quoted) is invalid: \(objection).",
                    at: place(at: constraint.location))
            }
            let first = holder(of: constraint.first.view)
            let common = ancestry.commonAncestor(
                first, constraint.second.map { holder(of: $0.view) } ?? first)
            let listed = constraint.owner
            constraints[index].owner = listed < 0 ? common : ancestry.commonAncestor(listed, common)
        }
    }

    /// A guide counts as its view.
    func holder(of view: Int32) -> Int32 {
        records[Int(view)].kind == .guide ? records[Int(view)].parent : view
    }

    private func objection(to constraint: ConstraintRecord) -> String? {
        guard constraint.priority >= 1, constraint.priority <= 1000 else {
            return "its priority is out of range. Use 1 to 1000"
        }
        guard abs(constraint.constant) <= Limits.length else {
            return "its constant is out of range. Use a finite number, no further from 0 than 1e9"
        }
        guard abs(constraint.multiplier) <= Limits.multiplier else {
            return "its multiplier is out of range. Use a finite number, no further from 0 than 1e9"
        }
        if let objection = objection(to: constraint.first) { return objection }
        let isPosition = !constraint.first.attribute.isLength
        guard let second = constraint.second else {
            return isPosition ? "a position cannot equal a bare number. Tie it to another view's edge" : nil
        }
        if let objection = constraint.first.attribute.objection(to: second.attribute) {
            return "\(objection). Use attributes of one kind"
        }
        if isPosition && constraint.multiplier == 0 {
            return "a position cannot have a multiplier of 0. Tie it to the parent's edge"
        }
        return objection(to: second)
    }

    private func objection(to anchor: AnchorRecord) -> String? {
        let view = Int(anchor.view)
        guard anchor.guide != .bounds else { return nil }
        if records[view].kind == .guide {
            return "\(mention(view)) is a layout guide, and has none of its own. Use its edges"
        }
        if anchor.guide == .content || anchor.guide == .frame, records[view].kind != .scroll {
            return "\(mention(view)) is no scroll view, so it has no \(anchor.guide.rawValue) guide. "
                + "Use its own edges"
        }
        return anchor.attribute.isBaseline ? "a guide has no baseline. Use its top or bottom" : nil
    }

    private func validate(_ record: ViewRecord, of view: Int) throws(LayoutError) {
        guard view == 0 ? record.parent == -1 : record.parent >= 0 && record.parent < view else {
            throw failure(view, "does not come after its parent. List the root first, and each parent next.")
        }
        if view == 0 ? record.kind == .guide : records[Int(record.parent)].kind == .guide {
            throw failure(view, "makes a layout guide hold views. Use a plain view there.")
        }
        if view == 0, record.sizeClasses != .all {
            throw failure(view, "is the root, so it must be installed in every size class.")
        }
        try validate(record, of: view, along: .horizontal)
        try validate(record, of: view, along: .vertical)
        if record.details >= 0, let fault = details[Int(record.details)].fault { throw failure(view, fault) }
    }

    private func validate(_ record: ViewRecord, of view: Int, along axis: LayoutAxis) throws(LayoutError) {
        guard (1...1000).contains(record.hugging[axis]), (1...1000).contains(record.resistance[axis]) else {
            throw failure(view, "has a hugging or resistance priority out of range. Use 1 to 1000.")
        }
        let length = record.intrinsic[axis]
        guard length == ViewRecord.measured || length == ViewRecord.noIntrinsic || Self.isLength(length)
        else {
            throw failure(view, "has an intrinsic \(axis.lengthName) out of range. Use 0 to 1e9.")
        }
    }

    private func failure(_ view: Int, _ predicate: String) -> LayoutError {
        LayoutError("The view \(mention(view)) \(predicate)", at: place(ofView: view))
    }

    fileprivate static func isLength(_ value: Double) -> Bool { value >= 0 && value <= Limits.length }
}

extension ViewDetails {
    /// What is out of range, as the end of a sentence about the view.
    fileprivate var fault: String? {
        var (hasLengths, hasOffsets) = (true, true)
        func length(_ value: Double?) { hasLengths = hasLengths && LayoutScene.isLength(value ?? 0) }
        func offset(_ value: Double?) { hasOffsets = hasOffsets && abs(value ?? 0) <= Limits.length }
        for value in [preferredWidth, appearance.cornerRadius, appearance.borderWidth] { length(value) }
        for case let size? in [
            imageSize, storedSize, centeredSize, placement?.frame.size, placement?.parentSize, picture?.size,
        ] {
            length(size.width)
            length(size.height)
        }
        for value in [imagePadding, stack.spacing, spacingAfter, placement?.frame.x, placement?.frame.y] {
            offset(value)
        }
        for case let insets? in [contentInsets, titleInsets, margins, alignmentInsets, additionalSafeArea] {
            insets.edges.forEach(offset)
        }
        if let ink = picture?.ink { [ink.x, ink.y, ink.width, ink.height].forEach(offset) }
        if let text {
            [text.lineSpacing, text.paragraphSpacing].forEach(offset)
            [text.minimumLineHeight, text.maximumLineHeight, text.lineHeightMultiple].forEach(length)
            for run in text.runs {
                guard run.font.size > 0, run.font.size <= Limits.fontSize else {
                    return "has a font size out of range. Use a size above 0 and up to 10000."
                }
                offset(run.kern)
                length(run.font.leading)
            }
        }
        guard hasLengths else { return "has a length out of range. Use finite lengths from 0 to 1e9." }
        guard hasOffsets else {
            return "has a position, inset or spacing out of range. Keep it finite, and within 1e9 of 0."
        }
        if let sizePriorities, !LayoutAxis.allCases.allSatisfy({ (1...1000).contains(sizePriorities[$0]) }) {
            return "has a size priority out of range. Use 1 to 1000."
        }
        guard lines >= 0 else { return "has a negative number of lines. Use 0 for any number." }
        guard (0...1).contains(minimumScale) else { return "has a minimum scale out of range. Use 0 to 1." }
        return (0...1).contains(appearance.alpha) ? nil : "has an alpha out of range. Use 0 to 1."
    }
}
