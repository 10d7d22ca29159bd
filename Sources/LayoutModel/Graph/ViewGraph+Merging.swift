extension ViewGraph {
    /// Adds all of another graph's views and constraints, as loading a nib does. Its ids then lead to the copies.
    ///
    /// - Returns: The items of the copies, in the other's order.
    package mutating func merge(_ other: ViewGraph) -> Range<Item> {
        let (shift, firstConstraint) = (Item(views.count), constraints.count)
        let files = other.blank.files.map { blank.location(of: Place(file: $0, line: 1)).file }
        func move(_ id: ConstraintID) -> ConstraintID { ConstraintID(index: id.index + firstConstraint) }
        for var view in other.views {
            view.configure { $0.record.location.file = files[Int($0.record.location.file)] }
            views.append(view)
        }
        for var link in other.links {
            link.parent = link.parent.map { $0 + shift }
            (link.subviews, link.arranged) = (
                link.subviews.map { $0 + shift }, link.arranged.map { $0 + shift }
            )
            (link.guides, link.held) = (link.guides.map { $0 + shift }, link.held.map(move))
            links.append(link)
        }
        for var constraint in other.constraints {
            constraint.holder = constraint.holder.map { $0 + shift }
            for form in constraint.forms.indices {
                constraint.forms[form].first.view += shift
                constraint.forms[form].second?.view += shift
                constraint.forms[form].location.file = files[Int(constraint.forms[form].location.file)]
            }
            constraints.append(constraint)
        }
        notes += other.notes.map { SceneNote(view: $0.view + shift, $0.message) }
        for var dangling in other.danglingConstraints {
            dangling.owner += shift
            danglingConstraints.append(dangling)
        }
        viewsByInterfaceID.merge(other.viewsByInterfaceID.mapValues { $0 + shift }) { $1 }
        constraintsByInterfaceID.merge(other.constraintsByInterfaceID.mapValues(move)) { $1 }
        return shift..<Item(views.count)
    }
}
