/// A storyboard or a xib as code loads it: its views, and the classes and outlets that lead to them.
package struct Nib: Sendable {
    /// A view that heads a scene, which is the first item of its graph.
    package struct Root: Sendable {
        package let id: String
        package let graph: ViewGraph
        /// How it lies in a view that code adds it to, unless it is placed by constraints.
        package let placement: FramePlacement
        package let translatesAutoresizingMask: Bool
        /// Whether loading the xib gives it.
        package let isTopLevel: Bool
        /// The id of the controller whose view it is or that keeps it, or of File's Owner. A prototype cell has none.
        package let owner: String?

        package init(
            id: String, graph: ViewGraph, placement: FramePlacement, translatesAutoresizingMask: Bool,
            isTopLevel: Bool,
            owner: String?
        ) {
            (self.id, self.graph, self.placement) = (id, graph, placement)
            (self.translatesAutoresizingMask, self.isTopLevel, self.owner) = (
                translatesAutoresizingMask, isTopLevel, owner
            )
        }
    }

    /// A view, a controller or a placeholder.
    package struct Object: Sendable {
        /// Its class in UIKit.
        package var baseClass: String
        package var customClass: String?

        /// Its stored frame.
        package var frame: LayoutRect?
        package var tag = 0
        /// Its restoration and reuse identifiers, if it has them.
        package var identifiers: [String] = []
        /// Its outlets, in order. A controller's view is one of them.
        package var outlets: [(property: String, destination: String, isCollection: Bool)] = []
        /// Its user-defined runtime attributes.
        package var attributes: [(keyPath: String, value: Literal)] = []

        package init(baseClass: String) { self.baseClass = baseClass }
    }

    /// The value of a runtime attribute.
    package enum Literal: Sendable {
        case text(String)
        case number(Double)
        case flag(Bool)
        case image(String)
    }

    package let path: String
    package var roots: [Root] = []
    /// By id.
    package var objects: [String: Object] = [:]

    package init(path: String) { self.path = path }
}
