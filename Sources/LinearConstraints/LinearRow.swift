/// A constraint as its system holds it: `sum(coefficient * variable) relation constant`.
public struct LinearRow: Sendable {
    /// The constraint's identifier.
    public let id: ConstraintID
    /// The left side. A variable may appear more than once.
    public let terms: [(variable: Variable, coefficient: Double)]
    /// How the left side compares with the constant.
    public let relation: Relation
    /// The right side.
    public let constant: Double
    /// The priority.
    public let priority: Priority
    /// How much its error counts among those of the same priority.
    public let weight: Double
    let names: VariableNames
}

extension LinearSystem {
    /// Every variable, in the order that settles ties.
    ///
    /// That is the order added, unless the system is a layout's. Adding these and then ``constraints()`` to an
    /// empty system, each in its order, gives a system with the same solution.
    public var variables: [Variable] {
        rows.precedence.tieOrder(count: kinds.count).map { Variable(index: $0) }
    }

    /// Whether a variable of this system is implicitly at least zero.
    public func isNonNegative(_ variable: Variable) -> Bool {
        names.contains(variable) && kinds[Int(variable.index)] == .length
    }

    /// The constraints that have not been removed: enough to hand to another solver.
    ///
    /// They come in the order that settles conflicts, where the later one breaks. That is the order added,
    /// unless the system is a layout's.
    ///
    /// - Complexity: O(terms) on each call.
    public func constraints() -> [LinearRow] {
        rows.precedence.conflictOrder(firmness: rows.firmness).map(Int.init)
            .filter { !blankRows.contains($0) }.map(linearRow)
    }

    /// One constraint, or nil if it was removed or is another system's.
    public subscript(constraint: ConstraintID) -> LinearRow? { row(of: constraint).map(linearRow) }

    private func linearRow(_ row: Int) -> LinearRow {
        LinearRow(
            id: ledger.id(ofRow: row),
            terms: rows.terms(of: row).map { (Variable(index: rows.variables[$0]), rows.coefficients[$0]) },
            relation: rows.relations[row], constant: rows.constants[row],
            priority: Priority(rows.priorities[row]), weight: rows.weights[row], names: names)
    }
}
