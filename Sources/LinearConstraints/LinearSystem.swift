/// Variables, and prioritised linear constraints on them.
///
/// Nothing is checked until the system is solved, so building one never fails.
public struct LinearSystem: Sendable {
    package var rows = RowTable()
    var kinds: [VariableKind] = []
    var names = VariableNames()
    var ledger = ConstraintLedger()
    /// Rows of removed constraints that have not been dropped yet. Each reads `0 == 0`.
    var blankRows: Set<Int> = []
    var edits: [Variable: ConstraintID] = [:]
    var stays: Set<ConstraintID> = []

    /// Creates an empty system.
    public init() {}

    package init(kinds: [VariableKind], rows: RowTable, variableName: @escaping @Sendable (Int) -> String) {
        self.init(kinds: kinds, rows: rows, stamp: 0, variableName: variableName)
    }

    /// Systems with the same `stamp` accept each other's constraint identifiers.
    package init(
        kinds: [VariableKind], rows: RowTable, stamp: UInt32,
        variableName: @escaping @Sendable (Int) -> String
    ) {
        self.kinds = kinds
        self.rows = rows
        ledger = ConstraintLedger(generating: rows.count, stamp: stamp)
        names = VariableNames(generating: kinds.count, by: variableName)
    }

    /// Adds an unknown. The name appears in messages and in ``lpText()``, and need not be unique.
    public mutating func addVariable(_ name: String, nonNegative: Bool = false) -> Variable {
        kinds.append(nonNegative ? .length : .position)
        return names.add(name)
    }

    /// The name of a variable, or nil if it is not of this system.
    public func name(of variable: Variable) -> String? {
        names.contains(variable) ? names[Int(variable.index)] : nil
    }

    /// Adds a constraint. When required constraints conflict, the one added last is broken.
    @discardableResult
    public mutating func add(_ constraint: LinearConstraint) -> ConstraintID {
        for place in 0..<constraint.difference.terms.endIndex {
            let (variable, coefficient) = constraint.difference.terms[place]
            rows.variables.append(names.contains(variable) ? variable.index : -1)
            rows.coefficients.append(coefficient)
        }
        rows.starts.append(Int32(rows.variables.count))
        rows.relations.append(constraint.relation)
        rows.constants.append(0 - constraint.difference.constant)
        rows.priorities.append(constraint.strength.rawValue)
        rows.firmness.append(0)
        if constraint.errorWeight != 1 { rows.setWeight(constraint.errorWeight, ofRow: rows.count - 1) }
        return ledger.add()
    }

    /// Finds the values with the least summed error at each priority in turn, highest first.
    ///
    /// Conflicts and ties are part of the solution, not errors.
    ///
    /// - Throws: If the input is malformed, the time limit passes, or the numbers are beyond double precision.
    public func solve(_ options: SolverOptions = SolverOptions()) throws(SolverError) -> Solution {
        try LinearSolver().solve(self, options: options)
    }

    /// The row of a constraint, or nil if it was removed or is another system's.
    func row(of constraint: ConstraintID) -> Int? {
        guard let row = ledger.row(of: constraint), !blankRows.contains(row) else { return nil }
        return row
    }
}
