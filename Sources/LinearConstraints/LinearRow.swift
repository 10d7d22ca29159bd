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
}

extension LinearSystem {
    /// Every variable, in the order added.
    public var variables: [Variable] { kinds.indices.map { Variable(index: Int32($0)) } }

    /// Whether a variable of this system is implicitly at least zero.
    public func isNonNegative(_ variable: Variable) -> Bool {
        name(of: variable) != nil && kinds[Int(variable.index)] == .length
    }

    /// The constraints that have not been removed, in the order added: enough to hand to another solver.
    ///
    /// - Complexity: O(terms) on each call.
    public func constraints() -> [LinearRow] {
        rows.relations.indices.compactMap { row in
            let id = ConstraintID(index: Int32(row))
            guard !removed.contains(id) else { return nil }
            let terms = (Int(rows.starts[row])..<Int(rows.starts[row + 1])).map {
                (variable: Variable(index: rows.variables[$0]), coefficient: rows.coefficients[$0])
            }
            return LinearRow(
                id: id, terms: terms, relation: rows.relations[row], constant: rows.constants[row],
                priority: Priority(rows.priorities[row]))
        }
    }
}
