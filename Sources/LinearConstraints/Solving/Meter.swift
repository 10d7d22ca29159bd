/// The clock and the statistics of one solve.
final class Meter {
    var statistics = SolverStatistics()
    private let start = ContinuousClock.now
    private let timeLimit: Double?

    init(timeLimit: Double?) { self.timeLimit = timeLimit }

    var elapsed: Double {
        let (seconds, attoseconds) = start.duration(to: .now).components
        return Double(seconds) + Double(attoseconds) * 1e-18
    }

    /// The time left in GLPK's terms, where the largest value means no limit.
    var remainingMilliseconds: Int32 {
        guard let timeLimit else { return .max }
        return Int32(min(max((timeLimit - elapsed) * 1000, 0).rounded(.up) + 1, Double(Int32.max)))
    }

    var timeLimitError: SolverError { .timeLimit(timeLimit ?? .infinity) }

    /// The statistics, once the work is done.
    func finish() throws(SolverError) -> SolverStatistics {
        try checkTime()
        statistics.reduceSeconds = max(0, elapsed - statistics.glpkSeconds)
        return statistics
    }

    func checkTime() throws(SolverError) {
        if let timeLimit, elapsed >= timeLimit { throw timeLimitError }
    }
}
