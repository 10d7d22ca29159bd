/// A view of a scene. Scaling keeps ids, so one id finds the same view in every layout of that scene.
///
/// Handing one to another scene is a mistake in the program, which stops with a message that says so. To go
/// from one scene to another, use the view's identifier and `LayoutScene.view(_:)`, which throws.
public struct ViewID: Hashable, Comparable, Sendable {
    /// The view's place in its scene: the root is 0, and a parent comes before its children.
    public let index: Int
    /// A digest of its identifier, by which a scene notices a view of another. Zero is not checked.
    fileprivate var stamp: UInt64 = 0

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
            && (view.stamp == 0 || view.stamp == identifiers[view.index].stableHash)
    }

    /// The id to give out for a view.
    package func id(at index: Int) -> ViewID {
        var id = ViewID(index)
        id.stamp = identifiers[index].stableHash
        return id
    }

    /// The place of a view that a caller handed in.
    package func index(of view: ViewID) -> Int {
        guard contains(view) else {
            fatalError(
                "This ViewID belongs to another scene, not to \(name.quoted). Look the view up with view(_:)."
            )
        }
        return view.index
    }
}
