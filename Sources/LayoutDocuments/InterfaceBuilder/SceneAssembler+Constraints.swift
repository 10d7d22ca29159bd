import LayoutModel

extension SceneAssembler {
    /// Adds the constraints that a view lists. One whose constant varies becomes several.
    func addConstraints(ownedBy owner: Int32) throws(LayoutError) {
        let exclusions = elements[Int(owner)].exclusions(from: "constraints")
        for element in elements[Int(owner)].list("constraints") where element.name == "constraint" {
            let installed = SizeClassSet.all.subtracting(exclusions[element.id ?? ""] ?? [])
            guard !installed.isEmpty, let template = try anchors(of: element, owner: owner) else { continue }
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
            for var constraint in forms {
                if element["placeholder"] == "YES", !keepPlaceholder(&constraint) { continue }
                draft.addConstraint(constraint, name: element.id)
            }
        }
    }

    private func keepPlaceholder(_ constraint: inout ConstraintRecord) -> Bool {
        let views = [constraint.first.view] + (constraint.second.map { [$0.view] } ?? [])
        let inner = views.filter { $0 != constraint.owner || views.count == 1 }
        guard
            let priority = habits.priority(
                ofPlaceholder: constraint.priority, between: inner.map { elements[Int($0)] })
        else { return false }
        guard priority != constraint.priority else { return true }
        constraint.priority = priority
        let view = inner.first ?? constraint.owner
        draft.scene.records[Int(view)].flags.insert(.estimatedSize)
        let note = SceneNote(
            view: view,
            "a constraint on it is removed at build time; where nothing else decides, code was assumed to "
                + "add the same")
        if !draft.scene.notes.suffix(8).contains(note) { draft.scene.notes.append(note) }
        return true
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

    /// The constraint with its items alone, or `nil` if one of them lies outside the scene or is missing.
    private func anchors(of element: MarkupElement, owner: Int32) throws(LayoutError) -> ConstraintRecord? {
        let items = [element["firstItem"], element["secondItem"]].compactMap { $0 }
        if let missing = items.first(where: {
            root.file.elements[$0] == nil && draft.scene.indexByIdentifier[$0] == nil
        }) {
            draft.scene.danglingConstraints.append(
                DanglingConstraint(id: element.id, owner: owner, missing: missing, line: element.line))
            return nil
        }
        let first = try anchor("first", of: element, owner: owner)
        let hasSecond = element["secondItem"] != nil
        let second = hasSecond ? try anchor("second", of: element, owner: owner) : nil
        guard let first, second != nil || !hasSecond else {
            let message =
                "its constraint \((element.id ?? "").quoted) names something that is not modelled, and was left out"
            draft.scene.notes.append(SceneNote(view: owner, message))
            return nil
        }
        var constraint = ConstraintRecord(first, .equal, second)
        constraint.owner = owner
        constraint.isScaled = !element.isExcludedFromScaling
        constraint.location = Location(line: element.line)
        return constraint
    }

    private func anchor(_ side: String, of element: MarkupElement, owner: Int32) throws(LayoutError)
        -> AnchorRecord?
    {
        let name = element[side + "Attribute"] ?? ""
        guard let spelling = LayoutAttribute.spellings.first(where: { $0.name == name }) else {
            throw element.error(
                "\(element.mention) has the unknown \(side)Attribute \(name.quoted). "
                    + Spelling.advice(for: name, among: LayoutAttribute.spellings.map(\.name)))
        }
        guard let id = element[side + "Item"] else {
            return AnchorRecord(owner, spelling.attribute, guide: spelling.guide)
        }
        if let view = draft.scene.indexByIdentifier[id] {
            return AnchorRecord(view, spelling.attribute, guide: spelling.guide)
        }
        guard let item = root.file.elements[id] else { return nil }
        let attribute = spelling.attribute
        return anchor(
            attribute.isBaseline ? (attribute == .firstBaseline ? .top : .bottom) : attribute, ofGuide: item)
    }

    private func anchor(_ attribute: LayoutAttribute, ofGuide guide: MarkupElement) -> AnchorRecord? {
        // The old top and bottom guides, and a keyboard that is down, fill the gap beside the safe area.
        func inGap(of view: Int32, isTop: Bool) -> AnchorRecord? {
            let (inner, outer): (LayoutAttribute, LayoutAttribute) = isTop ? (.bottom, .top) : (.top, .bottom)
            if attribute == inner { return AnchorRecord(view, outer, guide: .safeArea) }
            return attribute == outer || attribute.axis == .horizontal ? AnchorRecord(view, attribute) : nil
        }
        if guide.name == "viewControllerLayoutGuide" { return inGap(of: 0, isTop: guide["type"] == "top") }
        guard let view = guide.parent?.id.flatMap({ draft.scene.indexByIdentifier[$0] }) else { return nil }
        let scrolls = draft.scene.records[Int(view)].kind == .scroll
        switch guide.key {
        case "safeArea": return AnchorRecord(view, attribute, guide: .safeArea)
        case "contentLayoutGuide": return AnchorRecord(view, attribute, guide: scrolls ? .content : .bounds)
        case "frameLayoutGuide": return AnchorRecord(view, attribute, guide: scrolls ? .frame : .bounds)
        case "keyboard": return inGap(of: view, isTop: false)
        default: return nil
        }
    }
}

extension ConstraintRecord {
    fileprivate func hasNumbers(of other: ConstraintRecord) -> Bool {
        (constant, multiplier, priority, relation) == (
            other.constant, other.multiplier, other.priority, other.relation
        )
    }
}
