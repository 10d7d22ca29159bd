/// Why a system has no solution to give. Conflicts and ties are not errors.
public struct SolverError: Error, Hashable, CustomStringConvertible, Sendable {
    enum Cause {
        case invalidInput, timeLimit, precision
        /// The required rows cannot all hold. It starts the search for conflicts and never reaches a caller.
        case infeasible
    }

    let cause: Cause
    /// What went wrong, and the remedy.
    public let message: String
    /// The malformed constraint, if one is to blame.
    public internal(set) var constraint: ConstraintID?

    /// Whether the solve ran into ``SolverOptions/timeLimit``.
    package var isTimeLimit: Bool { cause == .timeLimit }

    /// The message.
    public var description: String { message }

    static let infeasible = SolverError(cause: .infeasible, message: "the required constraints conflict")

    static func invalid(_ message: String) -> SolverError {
        SolverError(cause: .invalidInput, message: message)
    }

    static func invalid(_ constraint: ConstraintID, _ fault: String) -> SolverError {
        SolverError(
            cause: .invalidInput, message: "constraint \(constraint.index) \(fault)", constraint: constraint)
    }

    static func timeLimit(_ seconds: Double) -> SolverError {
        SolverError(
            cause: .timeLimit,
            message: "solving took more than the time limit of \(seconds) s; raise the limit")
    }

    static func precision(_ symptom: String) -> SolverError {
        SolverError(
            cause: .precision,
            message: "\(symptom); bring the multipliers closer to 1, or shorten chains of them")
    }
}
