/// One side of a constraint: an attribute of a view or of one of its guides.
package struct AnchorRecord: Hashable, Sendable {
    package var view: Int32
    package var attribute: LayoutAttribute
    package var guide: LayoutGuide

    package init(_ view: Int32, _ attribute: LayoutAttribute, guide: LayoutGuide = .bounds) {
        self.view = view
        self.attribute = attribute
        self.guide = guide
    }
}

/// `first relation multiplier * second + constant`, as a scene stores it.
package struct ConstraintRecord: Hashable, Sendable {
    package var multiplier: Double
    package var constant: Double
    package var priority: Double
    package var first: AnchorRecord
    package var relation: LayoutRelation
    package private(set) var statedSizeClasses = SizeClassSet.all
    package var second: AnchorRecord?
    /// False if every policy must leave the constant alone.
    package var isScaled = true
    /// Whether an edit took it out. It stays in the scene, so that the others keep their indices.
    package var isRemoved = false
    /// The view that holds it. A draft turns -1 into the nearest common ancestor of the items.
    package var owner: Int32 = -1
    package var location = Location.unknown
    /// An index into the scene's `constraintNames`, or -1.
    package var name: Int32 = -1

    package init(
        _ first: AnchorRecord, _ relation: LayoutRelation = .equal, _ second: AnchorRecord? = nil,
        multiplier: Double = 1, constant: Double = 0, priority: Double = 1000
    ) {
        self.first = first
        self.relation = relation
        self.second = second
        self.multiplier = multiplier
        self.constant = constant
        self.priority = priority
    }

    /// The size classes in which it is installed.
    package var sizeClasses: SizeClassSet {
        get { isRemoved ? [] : statedSizeClasses }
        set { statedSizeClasses = newValue }
    }

    /// The views of its anchors.
    var views: [Int32] { second.map { [first.view, $0.view] } ?? [first.view] }

    /// The constraint among views that have other indices, or `nil` if one of its own has none.
    func renumbered(to newIndex: (Int32) -> Int32?) -> ConstraintRecord? {
        guard let view = newIndex(first.view), let other = newIndex((second ?? first).view) else {
            return nil
        }
        var record = self
        (record.first.view, record.owner) = (view, newIndex(owner) ?? -1)
        record.second?.view = other
        return record
    }

    /// The constraint as a rule, with the given spelling of views and numbers.
    package func equation(view: (Int32) -> String, number: (Double) -> String) -> String {
        func spell(_ anchor: AnchorRecord) -> String {
            let guide = anchor.guide == .bounds ? "" : ".\(anchor.guide.rawValue)"
            return "\(view(anchor.view))\(guide).\(anchor.attribute.rawValue)"
        }
        var text = "\(spell(first)) \(relation.symbol) "
        if let second {
            text += spell(second)
            if multiplier != 1 { text += " * \(number(multiplier))" }
            if constant != 0 { text += " \(constant < 0 ? "-" : "+") \(number(abs(constant)))" }
        } else {
            text += number(constant)
        }
        return priority == 1000 ? text : "\(text) @\(number(priority))"
    }
}
