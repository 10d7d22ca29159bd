/// The values of a solved system, with its conflicts and ties.
public struct Solution: Sendable {
    package let values: [Double]
    /// One entry for each required constraint that had to be broken, ordered by that constraint.
    public let conflicts: [Conflict]
    /// The size and cost of the solve.
    public let statistics: SolverStatistics
    let problem: Problem
    let face: OptimalFace?
    let timeLimit: Double?

    /// The value of a variable, or NaN if the solved system did not have it.
    public subscript(variable: Variable) -> Double {
        values.indices.contains(Int(variable.index)) ? values[Int(variable.index)] : .nan
    }

    /// How far a constraint is from holding: 0 if it holds or was removed, NaN if the system never had it.
    public func error(of constraint: ConstraintID) -> Double {
        let row = Int(constraint.index)
        return problem.constants.indices.contains(row) ? problem.error(ofRow: row, at: values) : .nan
    }

    /// The variables that could take other values with no more error at any priority, in order.
    ///
    /// Computed on each call, under a time limit of the same length as the solve's.
    public func ambiguities() throws(SolverError) -> [Ambiguity] {
        try face?.ambiguities(around: values, meter: Meter(timeLimit: timeLimit)) ?? []
    }
}

/// Required constraints that cannot all hold, although they could without any one of them.
public struct Conflict: Hashable, Sendable {
    /// The members in order, the broken one included.
    public let constraints: [ConstraintID]
    /// The variables whose implicit bound of zero is part of the conflict, in order.
    public let nonNegative: [Variable]
    /// The member that was made optional, above every other priority.
    public let broken: ConstraintID
    /// How far the broken constraint is from holding in the solution.
    public internal(set) var shortfall: Double
}

/// The range of a variable over all equally good solutions.
public struct Ambiguity: Hashable, Sendable {
    /// The variable that the constraints leave open.
    public let variable: Variable
    /// Its least value, or nil if there is none.
    public let lowerBound: Double?
    /// Its greatest value, or nil if there is none.
    public let upperBound: Double?
    /// Shared by ambiguous variables that constraints link. Groups count from 0 in order of appearance.
    public let group: Int
}
