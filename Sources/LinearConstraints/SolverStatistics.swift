/// The size of a solve, and where its time went.
public struct SolverStatistics: Hashable, Codable, Sendable {
    /// The variables in the system.
    public package(set) var variables: Int = 0
    /// The constraints in the system.
    public package(set) var rows: Int = 0
    /// The linear programs that GLPK was given.
    public var glpkProblems: Int = 0
    /// The rows of those programs, summed.
    public var glpkRows: Int = 0
    /// The columns of those programs, summed.
    public var glpkColumns: Int = 0
    /// Wall time outside GLPK: checking, reducing and substituting back.
    public package(set) var reduceSeconds: Double = 0
    /// Wall time spent loading, solving and reading GLPK's programs.
    public package(set) var glpkSeconds: Double = 0
    /// The independent parts of the system that took the pattern of another optimum, and so needed no solving.
    package var replayedParts: Int = 0

    package init() {}
}
