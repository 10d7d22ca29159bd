extension LinearSystem: Codable {
    /// Reads a system. It has the solution of the one that was encoded, and takes that one's variables and
    /// constraint identifiers.
    public init(from decoder: any Decoder) throws {
        let stored = try StoredSystem(from: decoder)
        if let fault = stored.fault {
            throw DecodingError.dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: fault))
        }
        self.init()
        for variable in stored.variables { _ = addVariable(variable.name, nonNegative: variable.nonNegative) }
        for row in stored.constraints {
            var sum = LinearExpression()
            for term in row.terms { sum.terms.append(term.variable, term.coefficient) }
            add(
                LinearConstraint(sum, row.relation, LinearExpression(row.constant)).priority(row.priority)
                    .weight(row.weight ?? 1))
            if row.role == .stay { stays.insert(row.id) }
            if row.role == .edit, let term = row.terms.first { edits[term.variable] = row.id }
        }
        ledger = ConstraintLedger(indices: stored.constraints.map(\.id.index), issued: stored.nextID.index)
        rows.precedence.ties = stored.tieOrder?.map(\.index).inverted() ?? []
        if let order = stored.conflictOrder {
            let ranks = order.compactMap(ledger.row).map(Int32.init).inverted()
            rows.precedence.conflicts = { ranks }
        }
    }

    /// Writes the variables and the constraints, with any orders that settle ties and conflicts.
    public func encode(to encoder: any Encoder) throws {
        let listed = constraints()
        let (tieOrder, conflictOrder) = (variables, listed.map(\.id))
        try StoredSystem(
            format: 1,
            variables: kinds.indices.map { .init(name: names[$0], nonNegative: kinds[$0] == .length) },
            constraints: listed.sorted { $0.id < $1.id }.map { row in
                let isEdit = row.terms.first.map { edits[$0.variable] == row.id } ?? false
                return .init(
                    id: row.id, terms: row.terms.map { .init(variable: $0, coefficient: $1) },
                    relation: row.relation, constant: row.constant, priority: row.priority,
                    weight: row.weight == 1 ? nil : row.weight,
                    role: isEdit ? .edit : stays.contains(row.id) ? .stay : nil)
            }, nextID: ConstraintID(index: ledger.issued),
            tieOrder: tieOrder == tieOrder.sorted() ? nil : tieOrder,
            conflictOrder: conflictOrder == conflictOrder.sorted() ? nil : conflictOrder
        ).encode(to: encoder)
    }
}

/// A system as it is encoded.
private struct StoredSystem: Codable {
    struct Unknown: Codable {
        let name: String
        let nonNegative: Bool
    }

    struct Term: Codable {
        let variable: Variable
        let coefficient: Double
    }

    enum Role: String, Codable { case edit, stay }

    struct Row: Codable {
        let id: ConstraintID
        let terms: [Term]
        let relation: Relation
        let constant: Double
        let priority: Priority
        let weight: Double?
        let role: Role?
    }

    /// Leaves an identifier room to count on.
    private static var mostIssued: Int32 { 1 << 30 }

    let format: Int
    let variables: [Unknown]
    let constraints: [Row]
    let nextID: ConstraintID
    let tieOrder: [Variable]?
    let conflictOrder: [ConstraintID]?

    /// What no system could have been encoded as. Other faults are reported when the system is solved.
    var fault: String? {
        let ids = constraints.map(\.id)
        let indices = [-1] + ids.map(\.index) + [nextID.index]
        if format != 1 { return "The format is \(format), and this version reads only format 1." }
        if !zip(indices, indices.dropFirst()).allSatisfy(<) || nextID.index > Self.mostIssued {
            return
                "The constraints' ids must rise from 0 to below nextID, which is at most \(Self.mostIssued)."
        }
        if let tieOrder, !tieOrder.sorted().map({ Int($0.index) }).elementsEqual(variables.indices) {
            return "tieOrder must list each variable once."
        }
        if let conflictOrder, conflictOrder.sorted() != ids { return "conflictOrder must list each id once." }
        return nil
    }
}
