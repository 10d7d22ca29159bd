import LayoutModel

/// The one factor for all of an app's text on each size of screen, so that text of one size stays one size.
///
/// It is the zoom, unless scenes cannot take that without harm. Then it is held back for the whole app, as far as they
/// need. Only where fewer than one scene in ten object does it stay, and those scenes are named for work by hand.
package struct AppText: Sendable {
    /// Scenes that are drawn for phones of other widths are other designs.
    struct Key: Hashable {
        let designWidth: Double
        let screen: LayoutSize
    }

    private var heldBack: [Key: Double] = [:]

    package init() {}

    func factor(for key: Key, zoom: Double) -> Double { heldBack[key] ?? zoom }

    /// Takes in what some scenes needed. Returns whether any of them has to be planned again.
    package mutating func settle(among drafts: [DesignDraft]) -> Bool {
        let before = heldBack
        for (key, needs) in Dictionary(grouping: drafts.flatMap(\.textNeeds), by: \.key) {
            let objections = needs.filter { $0.taken != $0.offered }.map(\.taken)
            guard 10 * objections.count >= needs.count else { continue }
            heldBack[key] = objections.min { abs($0 - 1) < abs($1 - 1) }
        }
        return heldBack != before
    }
}
