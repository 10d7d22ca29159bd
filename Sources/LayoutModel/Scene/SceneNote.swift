/// Something about a view that could not be modelled.
package struct SceneNote: Hashable, Sendable {
    package var view: Int32
    /// What was assumed, as a clause that follows the view's name and a colon.
    package var message: String

    package init(view: Int32, _ message: String) {
        self.view = view
        self.message = message
    }
}

/// A constraint that names a view which its file does not have, as a merge can leave.
package struct DanglingConstraint: Hashable, Sendable {
    package let id: String?
    /// The view that lists it.
    package var owner: Int32
    /// The id that leads nowhere.
    package let missing: String
    package let line: Int

    package init(id: String?, owner: Int32, missing: String, line: Int) {
        (self.id, self.owner, self.missing, self.line) = (id, owner, missing, line)
    }

    /// What a scene file says of it.
    package var note: SceneNote {
        SceneNote(
            view: owner, "a constraint of it named the unknown view \(missing.quoted), and was left out")
    }
}
