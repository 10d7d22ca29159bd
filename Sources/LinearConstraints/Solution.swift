/// The values of a solved system, with its conflicts and ties.
public struct Solution: Sendable {
    package let values: [Double]
    /// One entry for each required constraint that had to be broken, ordered by that constraint.
    public let conflicts: [Conflict]
    /// The size and cost of the solve.
    public let statistics: SolverStatistics
    /// The constants that were solved for. Those in the context may be of an earlier solve.
    let constants: [Double]
    let precedence: Precedence
    let names: VariableNames
    let ledger: ConstraintLedger
    let blankRows: Set<Int>
    let context: SolutionContext
    let ties: Ties
    let options: SolverOptions

    init(
        _ values: [Double], conflicts: [Conflict], ties: Ties, of system: LinearSystem,
        context: SolutionContext,
        options: SolverOptions, statistics: SolverStatistics
    ) {
        (self.values, self.conflicts, self.context, self.statistics) = (
            values, conflicts, context, statistics
        )
        (constants, precedence) = (system.rows.constants, system.rows.precedence)
        (self.ties, self.options) = (ties, options)
        (names, ledger, blankRows) = (system.names, system.ledger, system.blankRows)
    }

    /// The system that was solved, with the broken rows at their own level.
    var problem: CheckedSystem {
        var problem = context.problem
        (problem.constants, problem.precedence) = (constants, precedence)
        return problem
    }

    /// The row of a constraint, or nil if it was removed or is another system's.
    func row(of constraint: ConstraintID) -> Int? {
        ledger.row(of: constraint).flatMap { blankRows.contains($0) ? nil : $0 }
    }

    /// False if the multipliers are so extreme that double precision may have missed a priority's least error,
    /// and the system could not be solved in exact arithmetic. The required constraints hold either way.
    ///
    /// - Complexity: O(terms) on each call.
    public var isProvedOptimal: Bool {
        context.isExact || !(context.problem.isBadlyScaled || context.problem.defeatsSimplex)
    }

    /// The value of a variable, or NaN if the solved system did not have it.
    public subscript(variable: Variable) -> Double {
        values.indices.contains(Int(variable.index)) ? values[Int(variable.index)] : .nan
    }

    /// The value of an expression, or NaN if the solved system did not have one of its variables.
    public subscript(expression: LinearExpression) -> Double {
        expression.terms.reduce(expression.constant) { $0 + $1.coefficient * self[$1.variable] }
    }

    /// How far a constraint is from holding: 0 if it holds or was removed, NaN if the system never had it.
    public func error(of constraint: ConstraintID) -> Double {
        guard let row = ledger.row(of: constraint) else { return ledger.hasIssued(constraint) ? 0 : .nan }
        let excess = context.problem.matrix.sum(ofRow: row, at: values) - constants[row]
        return context.problem.relations[row].error(excess: excess)
    }

    /// The variables that could take other values with no more error at any priority, in order.
    ///
    /// Computed on each call, under a time limit of the same length as the solve's.
    public func ambiguities() throws(SolverError) -> [Ambiguity] {
        let meter = Meter(timeLimit: options.timeLimit)
        switch ties {
        case .none: return []
        case .found(let face): return try face.ambiguities(around: values, meter: meter)
        case .unknown:
            let optimum = try FullSolver(strategy: .reduced, meter: meter).solveFeasible(problem)
            return try optimum.face?.ambiguities(around: optimum.values, meter: meter) ?? []
        }
    }
}

/// What a solve found out about the other solutions that are as good.
enum Ties {
    case none
    indirect case found(OptimalFace)
    /// A replay gives the values alone.
    case unknown

    var mayExist: Bool { if case .none = self { false } else { true } }
}

/// What a solution needs to answer questions. The solutions of one structure share one.
final class SolutionContext: Sendable {
    let problem: CheckedSystem
    let isExact: Bool

    init(_ problem: CheckedSystem, isExact: Bool) { (self.problem, self.isExact) = (problem, isExact) }
}

/// Required constraints that cannot all hold, although they could without any one of them.
public struct Conflict: Hashable, Codable, Sendable {
    /// The members in order, the broken one included.
    public let constraints: [ConstraintID]
    /// The variables whose implicit bound of zero is part of the conflict, in order.
    public let nonNegative: [Variable]
    /// The member that cannot hold with the system's constraints before it. It was made optional, above every other priority.
    public let broken: ConstraintID
    /// How far the broken constraint is from holding in the solution.
    public internal(set) var shortfall: Double
    /// How far these members alone are from holding, where other constraints pull the broken one further off.
    package internal(set) var ownGap: Double?
}

/// The range of a variable over all equally good solutions.
public struct Ambiguity: Hashable, Codable, Sendable {
    /// The variable that the constraints leave open.
    public let variable: Variable
    /// Its least value, or nil if there is none.
    public let lowerBound: Double?
    /// Its greatest value, or nil if there is none.
    public let upperBound: Double?
    /// Shared by ambiguous variables that constraints link. Groups count from 0 in order of appearance.
    public let group: Int
}
