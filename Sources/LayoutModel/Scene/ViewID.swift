/// A view of a scene. Scaling keeps ids, so one id finds the same view in every layout of that scene.
///
/// Another scene gives `nil` for it, or throws. To go from one scene to another, use the view's identifier and
/// `LayoutScene.view(_:)`.
public struct ViewID: Hashable, Comparable, Sendable {
    /// The view's place in its scene: the root is 0, and a parent comes before its children.
    public let index: Int
    /// By this a scene notices a view of another. Only an id that is given out has one.
    fileprivate var identifier: String?

    package init(_ index: some BinaryInteger) { self.index = Int(index) }

    /// Whether two views of one scene are the same.
    public static func == (left: ViewID, right: ViewID) -> Bool { left.index == right.index }

    /// Whether the left one comes first in its scene.
    public static func < (left: ViewID, right: ViewID) -> Bool { left.index < right.index }

    /// Hashes the view's place in its scene.
    public func hash(into hasher: inout Hasher) { hasher.combine(index) }
}

extension LayoutScene {
    /// Whether a view is one of this scene's.
    public func contains(_ view: ViewID) -> Bool {
        records.indices.contains(view.index)
            && (view.identifier == nil || view.identifier == identifiers[view.index])
    }

    /// A view's identifier, in the scene that it came from.
    public func identifier(of view: ViewID) -> String { view.identifier ?? identifiers[view.index] }

    /// The id to give out for a view.
    package func id(at index: Int) -> ViewID {
        var id = ViewID(index)
        id.identifier = identifiers[index]
        return id
    }

    /// The place of a view that a caller handed in, or `nil` if it is another scene's.
    package func index(of view: ViewID) -> Int? { contains(view) ? view.index : nil }

    /// The same, or an error that says so.
    package func requireIndex(of view: ViewID) throws(LayoutError) -> Int {
        guard contains(view) else {
            throw LayoutError(
                "The ViewID of \(identifier(of: view).quoted) belongs to another scene, not to \(name.quoted). Look "
                    + "the view up with view(_:).", file: file)
        }
        return view.index
    }
}
