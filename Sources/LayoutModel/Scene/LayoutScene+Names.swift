extension LayoutScene {
    /// What a user may call it: its id, its name, or a cell's name without its controller's.
    package var aliases: [String] {
        [id, name, name.split(separator: " / ").last.map(String.init) ?? name].uniqued()
    }

    /// The indices of the views with some ids, of those that it has.
    package func indices(of ids: [String]) -> [Int] { ids.compactMap { indexByIdentifier[$0] }.map(Int.init) }

    /// What to call a view in a message: its name in Xcode's outline and its id, or the id alone.
    package func mention(_ view: Int) -> String {
        let id = identifiers[view]
        guard let title = self[details: view].title, title != id else { return id.quoted }
        return "'\(title.oneLine(limit: 40))' (\(id.oneLine(limit: 80)))"
    }

    /// The shortest name by which people can tell a view from the others.
    package func title(_ view: Int) -> String {
        let id = identifiers[view].oneLine(limit: 80)
        guard let title = self[details: view].title else { return id }
        return title.oneLine(limit: 40) + (sharedTitles.contains(title) ? " (\(id))" : "")
    }

    /// A constraint as an equation for people.
    package func equation(_ constraint: ConstraintRecord) -> String {
        constraint.equation(view: { Rule.spelling(of: title(Int($0))) }, number: { $0.text(decimals: 3) })
    }

    /// A constraint as a rule that reads back exactly.
    package func rule(_ constraint: ConstraintRecord) -> String {
        constraint.equation(view: { Rule.spelling(of: identifiers[Int($0)]) }, number: \.exactText)
    }

    /// What reports and configuration know a constraint by: its id, or else its rule as designed.
    package func constraintName(_ index: Int) -> String {
        let name = Int(constraintRecords[index].name)
        return name >= 0 ? constraintNames[name] : rule(unscaled.constraintRecords[index])
    }
}
