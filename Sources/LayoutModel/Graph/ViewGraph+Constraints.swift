/// A constraint of a `ViewGraph`, active or not.
struct GraphConstraint: Sendable {
    /// One record for each set of numbers that it has in some size classes. All name the same items.
    var forms: [ConstraintRecord]
    var name: String?
    /// The view that holds it while it is active.
    var holder: ViewGraph.Item?

    var items: [ViewGraph.Item] { [forms[0].first.view, forms[0].second?.view ?? forms[0].first.view] }
}

extension ViewGraph {
    /// One of the graph's constraints.
    package struct ConstraintID: Hashable, Sendable {
        let index: Int
    }

    /// Makes an inactive constraint, whose anchors name items. Reports know it by `name`, or else by its rule.
    ///
    /// - Parameter variants: The same constraint with other numbers, in the size classes that `record` leaves out.
    package mutating func makeConstraint(
        _ record: ConstraintRecord, variants: [ConstraintRecord] = [], name: String? = nil,
        interfaceID: String? = nil
    ) -> ConstraintID {
        let id = ConstraintID(index: constraints.count)
        constraints.append(GraphConstraint(forms: [record] + variants, name: name ?? interfaceID))
        if let interfaceID { constraintsByInterfaceID[interfaceID] = id }
        return id
    }

    /// The constraint that has an id in Interface Builder, installed or not.
    package func constraint(withInterfaceID id: String) -> ConstraintID? { constraintsByInterfaceID[id] }

    /// Activates a constraint on the nearest view that holds both of its items. An active one stays where it is.
    ///
    /// - Throws: A `LayoutError` if no view holds both.
    package mutating func activate(_ id: ConstraintID) throws(LayoutError) {
        let constraint = constraints[id.index]
        guard constraint.holder == nil else { return }
        let views = constraint.items.map(view(behind:))
        guard let holder = commonAncestor(views[0], views[1]), !isGuide(holder) else {
            let equation = constraint.forms[0].equation(
                view: { self[$0].identifier ?? self[$0].name }, number: \.pointsText)
            throw LayoutError(
                "The constraint \(equation.quoted) cannot be activated: its items have no common ancestor. Add both "
                    + "to one hierarchy before activating it.",
                at: blank.place(at: constraint.forms[0].location))
        }
        activate(id, on: holder)
    }

    /// Activates a constraint on the view that is known to hold it.
    package mutating func activate(_ id: ConstraintID, on holder: Item) {
        deactivate(id)
        constraints[id.index].holder = holder
        links[Int(holder)].held.append(id)
    }

    package mutating func deactivate(_ id: ConstraintID) {
        guard let holder = constraints[id.index].holder.take() else { return }
        links[Int(holder)].held.removeAll { $0 == id }
    }

    /// A constraint as it is in some size classes, or as it first is.
    package func record(of id: ConstraintID, in sizeClasses: SizeClassSet) -> ConstraintRecord {
        let forms = constraints[id.index].forms
        return forms.first { $0.sizeClasses.contains(sizeClasses) } ?? forms[0]
    }

    /// The view that holds a constraint, if it is active.
    package func holder(of id: ConstraintID) -> Item? { constraints[id.index].holder }

    /// The active constraints that a view holds.
    package func constraints(heldBy view: Item) -> [ConstraintID] { links[Int(view)].held }

    /// What reports know a constraint by, in place of its rule.
    package subscript(nameOf id: ConstraintID) -> String? {
        get { constraints[id.index].name }
        set { constraints[id.index].name = newValue }
    }

    /// Has every policy leave a constraint's constant alone, or not.
    package mutating func setScaled(_ isScaled: Bool, of id: ConstraintID) {
        for form in constraints[id.index].forms.indices {
            constraints[id.index].forms[form].isScaled = isScaled
        }
    }

    /// Sets a constraint's constant, in every size class.
    package mutating func setConstant(_ constant: Double, of id: ConstraintID) {
        for form in constraints[id.index].forms.indices {
            constraints[id.index].forms[form].constant = constant
        }
    }

    /// Sets a constraint's priority, in every size class.
    package mutating func setPriority(_ priority: Double, of id: ConstraintID) {
        for form in constraints[id.index].forms.indices {
            constraints[id.index].forms[form].priority = priority
        }
    }

    mutating func deactivateConstraints(heldBy holder: Item, naming items: Set<Item>) {
        for id in links[Int(holder)].held where !items.isDisjoint(with: constraints[id.index].items) {
            constraints[id.index].holder = nil
        }
        links[Int(holder)].held = links[Int(holder)].held.filter { constraints[$0.index].holder != nil }
    }
}
