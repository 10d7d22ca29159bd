extension LinearSystem {
    /// Replaces the constant of a constraint, read with its variables on the left and the constant on the right.
    ///
    /// The constant of `x == y + 8` is 8, and that of `x + 8 == y` is -8.
    ///
    /// - Returns: False if the constraint was removed, or is another system's.
    @discardableResult
    public mutating func setConstant(_ constant: Double, of constraint: ConstraintID) -> Bool {
        guard let row = row(of: constraint) else { return false }
        rows.constants[row] = constant
        return true
    }

    /// Replaces the priority of a constraint, which keeps its place in conflicts.
    ///
    /// - Returns: False if the constraint was removed, or is another system's.
    @discardableResult
    public mutating func setPriority(_ priority: Priority, of constraint: ConstraintID) -> Bool {
        guard let row = row(of: constraint) else { return false }
        rows.priorities[row] = priority.rawValue
        return true
    }

    /// Replaces the ``LinearConstraint/weight(_:)`` of a constraint.
    ///
    /// - Returns: False if the constraint was removed, or is another system's.
    @discardableResult
    public mutating func setWeight(_ weight: Double, of constraint: ConstraintID) -> Bool {
        guard let row = row(of: constraint) else { return false }
        rows.setWeight(weight, ofRow: row)
        return true
    }

    /// Removes a constraint, an edit variable or a stay. The other identifiers stay valid.
    ///
    /// - Returns: False if the constraint was removed, or is another system's.
    /// - Complexity: O(1) on average.
    @discardableResult
    public mutating func remove(_ constraint: ConstraintID) -> Bool {
        guard let row = row(of: constraint) else { return false }
        stays.remove(constraint)
        if let variable = firstVariable(ofRow: row), edits[variable] == constraint { edits[variable] = nil }
        if row == rows.count - 1 && rows.precedence.conflicts == nil {
            repeat {
                rows.removeLast()
                ledger.dropLastRow()
            } while blankRows.remove(rows.count - 1) != nil
            return true
        }
        rows.blank(row)
        blankRows.insert(row)
        if 16 * blankRows.count > rows.count { dropBlankRows() }
        return true
    }

    /// Makes a variable one that ``suggest(_:for:)`` can move, by the constraint `variable == value`.
    ///
    /// If it was an edit variable already, the earlier constraint is removed.
    @discardableResult
    public mutating func addEditVariable(_ variable: Variable, at value: Double = 0, priority: Priority = 999)
        -> ConstraintID
    {
        guard names.contains(variable) else { return add(variable == value) }
        if let earlier = edits[variable] { remove(earlier) }
        let constraint = add((variable == value).priority(priority))
        edits[variable] = constraint
        return constraint
    }

    /// Asks for an edit variable to have a value, at the priority that it was added with.
    ///
    /// - Returns: False if it is no edit variable of this system.
    @discardableResult
    public mutating func suggest(_ value: Double, for variable: Variable) -> Bool {
        guard names.contains(variable), let constraint = edits[variable] else { return false }
        return setConstant(value, of: constraint)
    }

    /// Asks a variable to stay where it is: at `value`, and later wherever ``updateStays(from:)`` finds it.
    @discardableResult
    public mutating func addStay(_ variable: Variable, at value: Double, priority: Priority = 1)
        -> ConstraintID
    {
        let constraint = add((variable == value).priority(priority))
        stays.insert(constraint)
        return constraint
    }

    /// Moves every stay to its variable's value in a solution. One whose variable is newer is left as it is.
    public mutating func updateStays(from solution: Solution) {
        for stay in stays {
            guard let row = row(of: stay), let variable = firstVariable(ofRow: row),
                !solution[variable].isNaN
            else { continue }
            rows.constants[row] = solution[variable]
        }
    }

    mutating func dropBlankRows() {
        var isKept = [Bool](repeating: true, count: rows.count)
        for row in blankRows { isKept[row] = false }
        let kept = isKept.indices.filter { isKept[$0] }
        rows = rows.keeping(kept)
        ledger.keep(rows: kept)
        blankRows = []
    }

    func firstVariable(ofRow row: Int) -> Variable? {
        rows.terms(of: row).first.map { Variable(index: rows.variables[$0]) }
    }
}
