import TextMetrics

extension LayoutScene {
    /// The scene as its file would be after some edits: one to a constraint reaches each of its `forms`.
    ///
    /// - Throws: A `LayoutError` if a value is out of range.
    package func applying(_ edits: [SceneEdit]) throws(LayoutError) -> LayoutScene {
        var scene = self
        for edit in edits { scene.apply(edit, toForms: edit.constraint.map(forms)) }
        try scene.validate()
        return scene
    }

    /// Makes an edit, and validates nothing. One to a constraint reaches only the record that it names, unless told.
    package mutating func apply(_ edit: SceneEdit, toForms forms: [Int]? = nil) {
        func changeConstraint(_ index: Int, _ change: (inout ConstraintRecord) -> Void) {
            for form in forms ?? [index] { change(&constraintRecords[form]) }
        }
        switch edit {
        case .priority(let index, let priority): changeConstraint(index) { $0.priority = priority }
        case .relation(let index, let relation): changeConstraint(index) { $0.relation = relation }
        case .constant(let index, let points): changeConstraint(index) { $0.constant = points }
        case .addToConstant(let index, let points): changeConstraint(index) { $0.constant += points }
        case .multiplier(let index, let factor): changeConstraint(index) { $0.multiplier = factor }
        case .remove(let index): changeConstraint(index) { $0.isRemoved = true }
        case .safeArea(let index, let points):
            changeConstraint(index) { $0 = $0.tiedToSafeArea(constant: points) }
        case .fitSegments(let view): changeDetails(of: view) { $0.segmentsFitTitles = true }
        case .centerText(let view): changeDetails(of: view) { $0.appearance.textAlignment = .center }
        case .evenSpacing(let stack, let spacing):
            changeDetails(of: stack) { ($0.stack.distribution, $0.stack.spacing) = (.equalSpacing, spacing) }
        case .add(let record): append(record, name: nil)
        case .addNamed(let record, let name): append(record, name: name)
        case .hugging(let view, let axis, let priority):
            changeRecords(of: view) { $0.hugging[axis] = priority }
        case .resistance(let view, let axis, let priority):
            changeRecords(of: view) { $0.resistance[axis] = priority }
        case .winTies(let view):
            changeRecords(of: view) { if $0.resistance.horizontal < 999 { $0.resistance.horizontal += 0.5 } }
        case .wrap(let view): changeDetails(of: view) { $0.lines = 0 }
        case .shrink(let view, let scale): changeDetails(of: view) { $0.minimumScale = scale }
        case .alignment(let stack, let alignment): changeDetails(of: stack) { $0.stack.alignment = alignment }
        case .autoresizing(let view, let mask): changeDetails(of: view) { $0.placement?.mask = mask }
        case .text(let view, let string): setText(string, of: view)
        case .font(let view, let font): setFont(font, of: view)
        case .parent(let view, let parent): setParent(parent, of: view)
        case .segments(let view, let titles): changeDetails(of: view) { $0.segments = titles }
        case .hide(let view): changeRecords(of: view) { $0.flags.insert(.hidden) }
        case .show(let view): changeRecords(of: view) { $0.flags.remove(.hidden) }
        case .collapse(let view):
            changeRecords(of: view) { $0.flags.insert(.hidden) }
            requiresHiding = true
        case .followTextSize(let view):
            changeDetails(of: view) { details in
                for run in details.text?.runs.indices ?? 0..<0 where details.text?.runs[run].font.style == nil
                {
                    details.text?.runs[run].font.style = .body
                }
            }
        case .scaleFont(let view, let factor):
            changeDetails(of: view) { ($0.text, $0.storedSize) = ($0.text?.scaled(by: factor), nil) }
        case .sizesItself: presentation.sizesItself = true
        case .width(let width): presentation.width = width
        case .height(let height):
            (presentation.height, presentation.sizesItself) = (height, false)
            changeRecords(of: 0) { $0.flags.remove(.yieldsHeight) }
        }
    }

    /// Adds a constraint. Reports know it by `name`, or else by its rule.
    mutating func append(_ constraint: ConstraintRecord, name: String?) {
        var constraint = constraint
        if let name {
            constraint.name = Int32(clamping: constraintNames.count)
            constraintNames.append(name)
        }
        constraintRecords.append(constraint)
    }

    mutating func changeRecords(of view: Int, _ change: (inout ViewRecord) -> Void) {
        change(&records[view])
        var (first, end) = (0, variants.count)
        while first < end {
            let middle = (first + end) / 2
            if variants[middle].view < view { first = middle + 1 } else { end = middle }
        }
        for index in (first..<variants.count).prefix(while: { variants[$0].view == view }) {
            change(&variants[index].record)
        }
    }

    private mutating func changeDetails(of view: Int, _ change: (inout ViewDetails) -> Void) {
        var table = details
        details = []
        changeRecords(of: view) { record in
            let index = record.requireDetails(in: &table)
            change(&table[index])
        }
        details = table
    }

    /// Formatting within a text does not outlive it, and nor does the size that it was drawn at.
    private mutating func setText(_ string: String, of view: Int) {
        let isButton = records[view].kind == .button
        changeDetails(of: view) { details in
            let main = details.text?.runs.max { $0.text.count < $1.text.count }
            var text = details.text ?? StyledText(runs: [])
            let font = main?.font ?? (isButton ? details.buttonStyle.font : .system(17))
            text.runs = [TextRun(string, font: font, kern: main?.kern ?? 0)]
            (details.text, details.storedSize) = (text, nil)
        }
    }

    private mutating func setFont(_ font: TextFont, of view: Int) {
        changeDetails(of: view) { details in
            var text = details.text ?? StyledText(runs: [])
            if text.runs.isEmpty { text.runs = [TextRun("", font: font)] }
            for run in text.runs.indices { text.runs[run].font = font }
            (details.text, details.storedSize) = (text, nil)
        }
    }

    /// A view leaves behind what its last parent gave it.
    private mutating func setParent(_ parent: Int, of view: Int) {
        let isArranged = records[parent].kind == .stack
        changeRecords(of: view) { record in
            record.parent = Int32(parent)
            record.flags.remove(.notArranged)
        }
        changeDetails(of: view) { details in
            details.spacingAfter = nil
            if isArranged { details.placement = nil } else { details.placement?.parentSize = nil }
        }
    }
}

extension ConstraintRecord {
    /// The constraint with the root's safe area in place of the root.
    package func tiedToSafeArea(constant: Double) -> ConstraintRecord {
        var record = self
        record.constant = constant
        if first.view == 0 { record.first.guide = .safeArea } else { record.second?.guide = .safeArea }
        return record
    }
}
