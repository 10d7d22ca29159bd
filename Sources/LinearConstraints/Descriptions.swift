extension Variable: CustomStringConvertible {
    /// The variable's number, as in `v3`. Its system knows its name.
    public var description: String { "v\(index)" }
}

extension ConstraintID: CustomStringConvertible {
    /// The constraint's number, as in `c3`.
    public var description: String { "c\(index)" }
}

extension Relation: CustomStringConvertible {
    /// `<=`, `==` or `>=`.
    public var description: String {
        switch self {
        case .lessThanOrEqual: "<="
        case .equal: "=="
        case .greaterThanOrEqual: ">="
        }
    }
}

extension Priority: CustomStringConvertible {
    /// The number, as in `750`.
    public var description: String { rawValue.text }
}

extension LinearExpression: CustomStringConvertible {
    /// The sum, as in `2 * v0 - v1 + 8`.
    public var description: String { sumText(terms.map { ("\($0)", $1) }, constant: constant) }
}

extension LinearConstraint: CustomStringConvertible {
    /// The constraint with its variables on the left, as in `v0 - v1 >= 8 @750`.
    public var description: String {
        rowText(
            difference.terms.map { ("\($0)", $1) }, relation, 0 - difference.constant, strength, errorWeight)
    }
}

extension LinearRow: CustomStringConvertible {
    /// The constraint with its variables' names, as in `right - left >= 8 @750`.
    public var description: String {
        rowText(terms.map { (names[Int($0.index)], $1) }, relation, constant, priority, weight)
    }
}

extension LinearSystem: CustomStringConvertible {
    /// A line for each constraint, as in `c0: right - left >= 8`, and then for each implicit bound.
    public var description: String {
        let bounds = variables.filter(isNonNegative).map { "\(names[Int($0.index)]) >= 0" }
        return (constraints().map { "\($0.id): \($0)" } + bounds).joined(separator: "\n")
    }

    /// A line for each member of one of this system's conflicts. That of the broken one gives the shortfall.
    public func description(of conflict: Conflict) -> String {
        let members = conflict.constraints.map { id in
            "\(id): \(self[id]?.description ?? "removed")"
                + (id == conflict.broken ? " (broken by \(conflict.shortfall.text))" : "")
        }
        return (members + conflict.nonNegative.map { "\(names[Int($0.index)]) >= 0" }).joined(separator: "\n")
    }
}

extension Solution: CustomStringConvertible {
    /// A line for each variable, as in `width = 320`, and then for each conflict.
    public var description: String {
        (values.indices.map { "\(names[$0]) = \(values[$0].text)" } + conflicts.map(\.description))
            .joined(separator: "\n")
    }
}

extension Conflict: CustomStringConvertible {
    /// The members, as in `c0, c2 and v1 >= 0 conflict; c2 is broken by 10`.
    public var description: String {
        let members = constraints.map(\.description) + nonNegative.map { "\($0) >= 0" }
        let outcome = "\(broken) is broken by \(shortfall.text)"
        guard members.count > 1, let last = members.last else { return outcome }
        return "\(members.dropLast().joined(separator: ", ")) and \(last) conflict; \(outcome)"
    }
}

extension Ambiguity: CustomStringConvertible {
    /// The range, as in `10 <= v0 <= 30`.
    public var description: String {
        if lowerBound == nil && upperBound == nil { return "\(variable) is free" }
        return [lowerBound?.text, "\(variable)", upperBound?.text].compactMap { $0 }.joined(separator: " <= ")
    }
}

private typealias NamedTerm = (name: String, coefficient: Double)

private func rowText(
    _ terms: [NamedTerm], _ relation: Relation, _ constant: Double, _ priority: Priority, _ weight: Double
) -> String {
    "\(sumText(terms, constant: 0)) \(relation) \(constant.text)"
        + (priority == .required ? "" : " @\(priority)") + (weight == 1 ? "" : " weight \(weight.text)")
}

private func sumText(_ terms: [NamedTerm], constant: Double) -> String {
    var parts = terms.map { (isNegative: $1 < 0, text: abs($1) == 1 ? $0 : "\(abs($1).text) * \($0)") }
    if constant != 0 || parts.isEmpty { parts.append((constant < 0, abs(constant).text)) }
    return parts.enumerated().map { place, part in
        (place == 0 ? (part.isNegative ? "-" : "") : (part.isNegative ? " - " : " + ")) + part.text
    }.joined()
}

extension Double {
    /// The shortest form that reads back the same, and a whole number without its `.0`.
    fileprivate var text: String { Int(exactly: self).map(String.init) ?? description }
}
