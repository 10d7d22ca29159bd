import LayoutModel

extension GraphLoader {
    /// The constraint with its items alone, or `nil` if one of them lies outside the scene or is missing.
    func anchors(of element: MarkupElement, owner: Int32) throws(LayoutError) -> ConstraintRecord? {
        guard missingItem(of: element) == nil else { return nil }
        let first = try anchor("first", of: element, owner: owner)
        let hasSecond = element["secondItem"] != nil
        let second = hasSecond ? try anchor("second", of: element, owner: owner) : nil
        guard let first, second != nil || !hasSecond else { return nil }
        var constraint = ConstraintRecord(first, .equal, second)
        constraint.owner = owner
        constraint.isScaled = !element.isExcludedFromScaling
        constraint.location = Location(line: element.line)
        return constraint
    }

    /// Says why a constraint has no anchors.
    mutating func noteOmission(of element: MarkupElement, owner: Int32) {
        if let missing = missingItem(of: element) {
            return graph.danglingConstraints.append(
                DanglingConstraint(id: element.id, owner: owner, missing: missing, line: element.line))
        }
        let message =
            "its constraint \((element.id ?? "").quoted) names something that is not modelled, and was left out"
        graph.notes.append(SceneNote(view: owner, message))
    }

    /// The first id that a constraint names and the file lacks.
    private func missingItem(of element: MarkupElement) -> String? {
        [element["firstItem"], element["secondItem"]].compactMap { $0 }.first {
            root.file.elements[$0] == nil && graph.view(withInterfaceID: $0) == nil
        }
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
        if let view = graph.view(withInterfaceID: id) {
            return AnchorRecord(view, spelling.attribute, guide: spelling.guide)
        }
        return root.file.elements[id].flatMap { anchor(spelling.attribute.onGuide, ofGuide: $0) }
    }

    private func anchor(_ attribute: LayoutAttribute, ofGuide guide: MarkupElement) -> AnchorRecord? {
        if guide.name == "viewControllerLayoutGuide" {
            return (guide["type"] == "top" ? StandardGuide.top : .bottom).anchor(attribute, in: 0)
        }
        guard let view = guide.parent?.id.flatMap(graph.view(withInterfaceID:)) else { return nil }
        let scrolls = graph[view].description.record.kind == .scroll
        switch guide.key {
        case "safeArea": return AnchorRecord(view, attribute, guide: .safeArea)
        case "contentLayoutGuide": return AnchorRecord(view, attribute, guide: scrolls ? .content : .bounds)
        case "frameLayoutGuide": return AnchorRecord(view, attribute, guide: scrolls ? .frame : .bounds)
        case "keyboard": return StandardGuide.keyboard.anchor(attribute, in: view)
        default: return nil
        }
    }
}
