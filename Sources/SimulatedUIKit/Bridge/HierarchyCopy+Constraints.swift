import LayoutModel

extension HierarchyCopy {
    /// Adds what a view holds. The scene's own file is that of the first constraint, from the root down.
    mutating func addConstraints(heldBy view: UIView, as holder: ViewGraph.Item) {
        for constraint in view.held {
            guard var record = record(of: constraint) else {
                let note =
                    "its constraint on \(constraint.first.text) is ignored, since it names a piece of a control"
                graph.notes.append(SceneNote(view: holder, note))
                continue
            }
            graph.blank.file = graph.blank.file ?? constraint.source.file
            record.location = graph.blank.location(
                of: Place(file: constraint.source.file, line: constraint.source.line))
            graph.activate(graph.makeConstraint(record, name: constraint.identifier), on: holder)
        }
    }

    private mutating func record(of constraint: NSLayoutConstraint) -> ConstraintRecord? {
        let second = constraint.second.flatMap { anchor($0) }
        guard let first = anchor(constraint.first), second != nil || constraint.second == nil else {
            return nil
        }
        var record = ConstraintRecord(
            first, constraint.relation.modelled, second,
            multiplier: second == nil ? 1 : constraint.multiplier,
            constant: constraint.constant, priority: constraint.priority.modelled)
        record.isScaled = constraint.followsScaling
        return record
    }

    /// A view is asked for its baseline's source only once a constraint needs that.
    private mutating func anchor(_ side: LayoutItem) -> AnchorRecord? {
        guard var object = side.object, let (attribute, implied) = side.attribute.modelled else { return nil }
        var guide = implied
        if let own = object as? UILayoutGuide, case .builtIn(let builtIn) = own.role, let owner = own.owner {
            (object, guide) = (owner, builtIn)
        }
        guard let item = items[ObjectIdentifier(object)] else { return nil }
        if attribute == .firstBaseline, let view = side.object as? UIView {
            graph[item].firstBaselineSource = items[ObjectIdentifier(view.forFirstBaselineLayout)]
        } else if attribute == .lastBaseline, let view = side.object as? UIView {
            graph[item].lastBaselineSource = items[ObjectIdentifier(view.forLastBaselineLayout)]
        }
        return AnchorRecord(item, attribute, guide: guide)
    }
}
