import LayoutModel

/// The nearest object of the app's own that a scene's root belongs to.
package struct SceneOwner: Sendable {
    package enum Role: Sendable {
        /// The root is its view.
        case controller
        /// It is the root, or the view around that.
        case view, cell
        /// It is a File's Owner that only has an outlet to the root.
        case keeper
    }

    package let role: Role
    /// Whether it is the root itself.
    package let isRoot: Bool
    /// Its class, and the app's own above that.
    package let classes: [(name: String, place: Place)]
}
