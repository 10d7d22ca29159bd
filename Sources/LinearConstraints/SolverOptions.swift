/// How a system reaches GLPK. Both strategies give the same solution.
public enum SolverStrategy: String, CaseIterable, Codable, Sendable {
    /// Simplifies the system first, and hands GLPK the small programs that are left.
    case reduced
    /// Hands GLPK the whole program. Slow on large systems; a reference for the other strategy.
    case direct
}

/// Settings for one solve.
public struct SolverOptions: Hashable, Codable, Sendable {
    /// How the system reaches GLPK.
    public var strategy: SolverStrategy
    /// Seconds of wall time after which the solve throws, or nil for no limit.
    public var timeLimit: Double?

    /// Creates settings.
    public init(strategy: SolverStrategy = .reduced, timeLimit: Double? = nil) {
        self.strategy = strategy
        self.timeLimit = timeLimit
    }
}
