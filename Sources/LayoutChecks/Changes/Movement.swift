import LayoutEngine
import LayoutModel

/// How a layout differs from an earlier one on the same screen, to the eye. A label moves if its letters do.
package struct Movement: Sendable {
    /// A view that shows in one of the two layouts at least.
    package struct View: Sendable {
        /// Its id before the change and after it, where it shows.
        package let ids: (before: String?, after: String?)
        package let title: String
        /// How far its furthest edge has gone, in points. It is 0 for a view that came or went.
        package let distance: Double
    }

    /// Less than this is under a pixel on every screen.
    private static var leastDistance: Double { 0.3 }

    /// The views that moved, the furthest first, and then those that came or went. Views that draw nothing count only if no
    /// other does.
    package private(set) var views: [View] = []

    init() {}

    init(from before: Survey, to now: Survey, matching: ViewMatching) {
        let places = matching.places(in: before.scene)
        var gone = Set(before.frames.indices.filter { before.isShown[$0] })
        var (solid, clear): ([View], [View]) = ([], [])
        func add(_ view: View, isSolid: Bool) {
            if isSolid { solid.append(view) } else { clear.append(view) }
        }
        for view in now.frames.indices where now.isShown[view] {
            let (id, title) = (now.scene.identifiers[view], now.scene.title(view))
            guard let place = places[id], gone.remove(place) != nil else {
                add(View(ids: (nil, id), title: title, distance: 0), isSolid: now.isSolid[view])
                continue
            }
            let distance = max(
                now.frames[view].edgeDistance(to: before.frames[place]),
                now.ink(of: view).edgeDistance(to: before.ink(of: place)))
            guard distance > Self.leastDistance else { continue }
            add(
                View(ids: (before.scene.identifiers[place], id), title: title, distance: distance),
                isSolid: now.isSolid[view])
        }
        for view in gone.sorted() {
            add(
                View(
                    ids: (before.scene.identifiers[view], nil), title: before.scene.title(view), distance: 0),
                isSolid: before.isSolid[view])
        }
        views = (solid.isEmpty ? clear : solid).sorted { $0.distance > $1.distance }
    }

    /// The furthest that an edge has gone, in points.
    package var distance: Double { views.first?.distance ?? 0 }

    /// Whether it is more to see than another.
    package func exceeds(_ other: Movement) -> Bool {
        (distance.rounded(), views.count) > (other.distance.rounded(), other.views.count)
    }
}
