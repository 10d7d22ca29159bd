import LinearConstraints

extension LogSystem {
    /// The margins of a view that sets none.
    static var defaultMargin: Double { 8 }

    /// A position against a bare number is measured from the superview, which old logs seldom name.
    mutating func addOrigins() {
        var unplaced: [Quantity] = []
        for quantity in quantities where quantity.kind == .origin {
            let (view, axis) = (quantity.view, quantity.axis)
            let origin = value(.origin, of: view, axis)
            if let superview = hierarchy.superview(of: view) {
                let start = value(.start, of: superview, axis)
                facts.append(origin == start)
            } else if let superview = hierarchy.likelySuperview(of: view) {
                let start = value(.start, of: superview, axis)
                assumptions.append((.superview(superview, of: view), origin == start))
            } else {
                if let other = unplaced.first(where: { $0.axis == axis && hierarchy.areTied($0.view, view) })
                {
                    let shared = value(.origin, of: other.view, axis)
                    assumptions.append((.siblings(other.view, view), origin == shared))
                }
                unplaced.append(quantity)
            }
        }
    }

    /// `view.topMargin` is the top of the view's margins guide. A log that says `(active)` lists the guide's
    /// own constraints. An older one may leave the margins out, and Masonry drops the guide's name.
    mutating func addMargins(_ entries: [LogEntry]) {
        let margins = quantities.filter { $0.kind == .startMargin || $0.kind == .endMargin }
        var guided: Set<String> = []
        for guide in hierarchy.items {
            guard let owner = hierarchy.owner(ofMarginsGuide: guide) else { continue }
            guided.insert(owner)
            let links = links(guide.key, to: owner)
            facts += links
        }
        guard !entries.contains(where: \.saysActive) else { return }
        for margin in margins where !guided.contains(margin.view) {
            let view = margin.view
            let guide = hierarchy.items.first {
                $0.name == "UILayoutGuide" && $0.text == nil && hierarchy.areTied($0.key, view)
            }
            if let guide {
                guided.insert(view)
                let links = links(guide.key, to: view)
                assumptions += links.map { (.marginsGuide(guide.key, of: view), $0) }
            } else {
                let length = value(margin.kind, of: view, margin.axis)
                assumptions.append((.defaultMargins(of: view), length == Self.defaultMargin))
            }
        }
    }

    /// Text can stick out of a view that is too low for it, so this is no fact.
    mutating func addBaselines() {
        for quantity in quantities where quantity.kind == .ascent || quantity.kind == .descent {
            let offset = value(quantity.kind, of: quantity.view, .vertical)
            let height = value(.size, of: quantity.view, .vertical)
            assumptions.append((.baselineInside(quantity.view), offset <= height))
        }
    }

    /// Only the margins that the list names, since UIKit would have listed any other that mattered.
    private mutating func links(_ guide: String, to owner: String) -> [LinearConstraint] {
        var links: [LinearConstraint] = []
        for axis in Attribute.Axis.allCases {
            if variables[Quantity(view: owner, axis: axis, kind: .startMargin)] != nil {
                links.append(value(.start, at: guide, axis) == value(.startMargin, at: owner, axis))
            }
            if variables[Quantity(view: owner, axis: axis, kind: .endMargin)] != nil {
                links.append(value(.end, at: guide, axis) == value(.endMargin, at: owner, axis))
            }
        }
        return links
    }
}
