import LayoutModel

/// A button's label and image view are no views of a scene. A guide stands in for one that a constraint names.
extension Machine {
    func guide(for part: Instance, in button: Instance) throws -> ViewItem {
        guard let state = button.view else { throw Call.Unusable() }
        if let known = state.parts.first(where: { $0.part === part }) { return known.guide }
        try chargeItem()
        let guide = views.graph.make(
            GraphView(
                description(of: part).record.kind == .label ? "titleLabel" : "imageView",
                ViewDescription(kind: .guide)))
        try? views.graph.add(guide, to: state.item)
        let ties = [LayoutAttribute.centerX, .centerY, .width, .height].map { attribute in
            // The content gives way where the button is too small for it.
            let record = ConstraintRecord(
                AnchorRecord(guide, attribute), .equal,
                attribute.isLength ? nil : AnchorRecord(state.item, attribute),
                priority: attribute.isLength ? 749 : 1000)
            let id = views.graph.makeConstraint(record)
            views.graph.activate(id, on: state.item)
            return id
        }
        state.parts.append((part, guide, ties))
        return guide
    }

    /// Centres the image and the title side by side, inside the button's insets.
    func placeParts(of button: Instance) throws {
        guard let parts = button.view?.parts, !parts.isEmpty else { return }
        let details = description(of: button).details
        var label = ViewDescription(kind: .label)
        label.details.text = details.text
        let text = try? label.content(named: "title", on: environment.device, options: options).size
        let title = LayoutSize(width: text?.horizontal ?? 0, height: text?.vertical ?? 0)
        let (image, content) = (details.imageSize ?? .zero, details.contentInsets ?? .zero)
        inputs.formUnion(.content)
        for (part, _, ties) in parts {
            let isTitle = description(of: part).record.kind == .label
            let own = content.merged(with: isTitle ? details.titleInsets ?? .zero : .zero, by: +)
            let (size, shift) = isTitle ? (title, image.width / 2) : (image, -title.width / 2)
            let constants = [
                (own.left - own.right) / 2 + shift, (own.top - own.bottom) / 2, size.width, size.height,
            ]
            for (id, constant) in zip(ties, constants)
            where views.graph.record(of: id, in: .all).constant != constant {
                views.graph.setConstant(constant, of: id)
            }
        }
    }
}
