/// Variables, and prioritised linear constraints on them.
///
/// Nothing is checked until the system is solved, so building one never fails.
public struct LinearSystem: Sendable {
    package var rows = RowTable()
    private(set) var kinds: [VariableKind] = []
    private var generatedCount = 0
    private var generatedName: @Sendable (Int) -> String = { _ in "" }
    private var addedNames: [String] = []
    private(set) var removed: Set<ConstraintID> = []

    /// Creates an empty system.
    public init() {}

    package init(kinds: [VariableKind], rows: RowTable, variableName: @escaping @Sendable (Int) -> String) {
        self.kinds = kinds
        self.rows = rows
        generatedCount = kinds.count
        generatedName = variableName
    }

    /// Adds an unknown. The name appears in messages and in ``lpText()``, and need not be unique.
    public mutating func addVariable(_ name: String, nonNegative: Bool = false) -> Variable {
        kinds.append(nonNegative ? .length : .position)
        addedNames.append(name)
        return Variable(index: Int32(kinds.count - 1), stamp: Variable.stamp(of: name))
    }

    /// The name of a variable, or nil if it is not of this system.
    public func name(of variable: Variable) -> String? {
        guard kinds.indices.contains(Int(variable.index)) else { return nil }
        let name = name(at: Int(variable.index))
        return variable.stamp == 0 || variable.stamp == Variable.stamp(of: name) ? name : nil
    }

    /// Adds a constraint. When required constraints conflict, the one added last is broken.
    @discardableResult
    public mutating func add(_ constraint: LinearConstraint) -> ConstraintID {
        for (variable, coefficient) in constraint.difference.terms {
            rows.variables.append(name(of: variable) == nil ? -1 : variable.index)
            rows.coefficients.append(coefficient)
        }
        rows.starts.append(Int32(rows.variables.count))
        rows.relations.append(constraint.relation)
        rows.constants.append(0 - constraint.difference.constant)
        rows.priorities.append(constraint.strength.rawValue)
        rows.firmness.append(0)
        return ConstraintID(index: Int32(rows.relations.count - 1))
    }

    /// Removes a constraint. The other identifiers stay valid.
    ///
    /// - Returns: False if the system has no such constraint.
    @discardableResult
    public mutating func remove(_ constraint: ConstraintID) -> Bool {
        guard setConstant(0, of: constraint) else { return false }
        let row = Int(constraint.index)
        for term in rows.starts[row]..<rows.starts[row + 1] { rows.coefficients[Int(term)] = 0 }
        rows.priorities[row] = Priority.required.rawValue
        removed.insert(constraint)
        return true
    }

    /// Replaces the constant of a constraint, read with its variables on the left and the constant on the right.
    ///
    /// The constant of `x == y + 8` is 8, and that of `x + 8 == y` is -8.
    ///
    /// - Returns: False if the system has no such constraint.
    @discardableResult
    public mutating func setConstant(_ constant: Double, of constraint: ConstraintID) -> Bool {
        let row = Int(constraint.index)
        guard rows.constants.indices.contains(row), !removed.contains(constraint) else { return false }
        rows.constants[row] = constant
        return true
    }

    /// Finds the values with the least summed error at each priority in turn, highest first.
    ///
    /// Conflicts and ties are part of the solution, not errors.
    ///
    /// - Throws: If the input is malformed, the time limit passes, or the numbers are beyond double precision.
    public func solve(_ options: SolverOptions = SolverOptions()) throws(SolverError) -> Solution {
        try LinearSolver().solve(self, options: options)
    }

    func name(at variable: Int) -> String {
        variable < generatedCount ? generatedName(variable) : addedNames[variable - generatedCount]
    }
}
