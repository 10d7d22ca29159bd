import LinearConstraints

/// What one layout took. Times are wall-clock seconds, summed over the passes.
public struct LayoutStatistics: Sendable {
    /// How often the system was solved: once, plus once for each round of wrapping text or inheriting insets.
    public private(set) var passes: Int = 0
    /// Measuring text and making rows.
    public internal(set) var lowerSeconds: Double = 0
    /// The solver's own work: reducing, substituting back and verifying.
    public private(set) var reduceSeconds: Double = 0
    /// Inside GLPK.
    public private(set) var glpkSeconds: Double = 0
    /// Turning the solution into frames, and rounding them.
    public internal(set) var frameSeconds: Double = 0

    /// From the scene in memory to frames.
    public var totalSeconds: Double { lowerSeconds + reduceSeconds + glpkSeconds + frameSeconds }

    mutating func add(_ solver: SolverStatistics, seconds: Double) {
        passes += 1
        glpkSeconds += solver.glpkSeconds
        reduceSeconds += max(0, seconds - solver.glpkSeconds)
    }
}

/// Measures wall-clock time in laps.
package struct Stopwatch {
    private var last = ContinuousClock.now
    /// The sum of the laps so far, in seconds.
    package private(set) var total = 0.0

    package init() {}

    /// The seconds since the last lap.
    package mutating func lap() -> Double {
        let now = ContinuousClock.now
        let seconds = (now - last) / .seconds(1)
        last = now
        total += seconds
        return seconds
    }
}
