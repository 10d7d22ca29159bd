/// What a list says, and what it suggests, about which view holds which. Views go by their keys.
struct Hierarchy {
    /// Every view and guide, in the order first named.
    private(set) var items: [LogEntry.Item] = []
    private var superviews: [String: String] = [:]
    /// The views that share a constraint with each view.
    private var neighbors: [String: [String]] = [:]
    private var names: [String: String] = [:]

    init(_ entries: [LogEntry]) {
        for entry in entries {
            for item in entry.items where names.updateValue(item.name, forKey: item.key) == nil {
                items.append(item)
            }
            if let (superview, subview) = entry.nesting, superview.key != subview {
                superviews[subview] = superview.key
            }
            guard let second = entry.second?.item.key, case let first = entry.first.item.key, first != second
            else { continue }
            neighbors[first, default: []].append(second)
            neighbors[second, default: []].append(first)
            // A mask places a view in its superview, and UIKit ties a margins guide to nothing but its owner.
            if entry.nesting == nil, entry.isMask, entry.first.attribute.isPosition {
                superviews[first] = second
            } else if entry.identifier?.hasSuffix("Margin-guide-constraint") == true {
                let isGuideFirst = entry.first.item.isMarginsGuide
                superviews[isGuideFirst ? first : second] = isGuideFirst ? second : first
            }
        }
    }

    func superview(of view: String) -> String? { superviews[view] }

    /// The likeliest superview where the log names none: a view that it is tied to and that holds others, or
    /// else the superview of a view that it is tied to.
    func likelySuperview(of view: String) -> String? {
        let others = (neighbors[view] ?? []).filter { !holds(view, $0) }
        return others.first(where: superviews.values.contains) ?? others.firstResult { superviews[$0] }
    }

    func areTied(_ one: String, _ other: String) -> Bool { neighbors[one]?.contains(other) == true }

    /// Whether the log shows one view to lie inside another. Damage can make a loop of superviews.
    func holds(_ ancestor: String, _ view: String) -> Bool {
        sequence(first: view) { superviews[$0] }.dropFirst().prefix(superviews.count).contains(ancestor)
    }

    /// The view whose margins a guide stands for.
    func owner(ofMarginsGuide guide: LogEntry.Item) -> String? {
        guide.isMarginsGuide ? superviews[guide.key] : nil
    }

    /// Whether the far edges of a view, seen from inside it, are those of content that scrolls.
    func scrolls(_ view: String) -> Bool {
        ["ScrollView", "TableView", "CollectionView", "TextView"].contains {
            names[view]?.hasSuffix($0) == true
        }
    }
}

extension LogEntry.Item {
    var isMarginsGuide: Bool { text == "UIViewLayoutMarginsGuide" }
}
