import LayoutModel

extension GraphLoader {
    /// Adds the constraints that a view lists. One that no size class installs is there for code to activate.
    mutating func addConstraints(ownedBy owner: Int32) throws(LayoutError) {
        let exclusions = elements[Int(owner)].exclusions(from: "constraints")
        for element in elements[Int(owner)].list("constraints") where element.name == "constraint" {
            let installed = SizeClassSet.all.subtracting(exclusions[element.id ?? ""] ?? [])
            guard !installed.isEmpty else {
                addSpare(element, owner: owner)
                continue
            }
            guard let template = try anchors(of: element, owner: owner) else {
                noteOmission(of: element, owner: owner)
                continue
            }
            var forms = try forms(of: element, like: template, in: installed)
            if element["placeholder"] == "YES" { forms = forms.compactMap { standIn(forPlaceholder: $0) } }
            if let id = make(forms, of: element) { graph.activate(id, on: owner) }
        }
    }

    /// A fault in a constraint that is not installed is no fault of the scene.
    private mutating func addSpare(_ element: MarkupElement, owner: Int32) {
        guard element["placeholder"] != "YES", let template = try? anchors(of: element, owner: owner),
            let forms = try? forms(of: element, like: template, in: .all)
        else { return }
        _ = make(forms, of: element)
    }

    private mutating func make(_ forms: [ConstraintRecord], of element: MarkupElement) -> ViewGraph
        .ConstraintID?
    {
        forms.first.map {
            graph.makeConstraint($0, variants: Array(forms.dropFirst()), interfaceID: element.id)
        }
    }

    /// One record for each set of numbers that the constraint has in some size classes.
    private func forms(of element: MarkupElement, like template: ConstraintRecord, in installed: SizeClassSet)
        throws(LayoutError) -> [ConstraintRecord]
    {
        var forms: [ConstraintRecord] = []
        let varies = element.child(named: "variation") != nil
        for classes in varies ? SizeClassSet.eachPair.filter(installed.contains) : [installed] {
            var constraint = try completing(template, from: VariedElement(element, in: classes))
            if let same = forms.firstIndex(where: { $0.hasNumbers(of: constraint) }) {
                forms[same].sizeClasses.formUnion(classes)
            } else {
                constraint.sizeClasses = classes
                forms.append(constraint)
            }
        }
        return forms
    }

    /// What takes the place of a constraint that is removed at build time, if anything.
    private mutating func standIn(forPlaceholder constraint: ConstraintRecord) -> ConstraintRecord? {
        var constraint = constraint
        let views = [constraint.first.view] + (constraint.second.map { [$0.view] } ?? [])
        let inner = views.filter { $0 != constraint.owner || views.count == 1 }
        guard
            let priority = habits.priority(
                ofPlaceholder: constraint.priority, between: inner.map { elements[Int($0)] })
        else { return nil }
        guard priority != constraint.priority else { return constraint }
        constraint.priority = priority
        let view = inner.first ?? constraint.owner
        graph[view].description.record.flags.insert(.estimatedSize)
        let note = SceneNote(
            view: view,
            "a constraint on it is removed at build time; where nothing else decides, code was assumed to "
                + "add the same")
        if !graph.notes.suffix(8).contains(note) { graph.notes.append(note) }
        return constraint
    }

    private func completing(_ template: ConstraintRecord, from element: VariedElement) throws(LayoutError)
        -> ConstraintRecord
    {
        var constraint = template
        constraint.relation =
            try element.choice(
                "relation",
                [
                    "equal": .equal, "lessThanOrEqual": .lessThanOrEqual,
                    "greaterThanOrEqual": .greaterThanOrEqual,
                ])
            ?? .equal
        constraint.priority = try element.number("priority") ?? 1000
        constraint.constant = try element.number("constant") ?? standardSpacing(of: template, element)
        if let text = element["multiplier"], template.second != nil {
            let parts = text.split(maxSplits: 1, omittingEmptySubsequences: false) { $0 == ":" || $0 == "/" }
            let dividend = try element.element.number(String(parts[0]), in: "multiplier")
            let divisor = parts.count > 1 ? try element.element.number(String(parts[1]), in: "multiplier") : 1
            guard divisor != 0 else {
                throw element.element.error(
                    "multiplier=\(text.quoted) in \(element.element.mention) divides by zero. Use another divisor."
                )
            }
            constraint.multiplier = dividend / divisor
        }
        return constraint
    }

    /// A symbolic constraint nearly always carries its constant; this is for those that do not.
    private func standardSpacing(of constraint: ConstraintRecord, _ element: VariedElement) -> Double {
        guard element.isOn("symbolic"), let second = constraint.second else { return 0 }
        let isToMargin = constraint.first.guide == .margins || second.guide == .margins
        return constraint.first.attribute != second.attribute
            ? StackSettings.systemSpacing : isToMargin ? 0 : 20
    }
}

extension ConstraintRecord {
    fileprivate func hasNumbers(of other: ConstraintRecord) -> Bool {
        (constant, multiplier, priority, relation) == (
            other.constant, other.multiplier, other.priority, other.relation
        )
    }
}
