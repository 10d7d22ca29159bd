extension HingeProgram {
    /// With fewer levels left, a trial that fails costs more than one that succeeds saves.
    private static var fewestLevelsToTry: Int { 8 }
    private static var mostFailedTrials: Int { 12 }

    /// Narrows a large program one level at a time, and returns an optimal point.
    ///
    /// Rows that only later levels care about drop out, and what earlier levels fixed is substituted. Each of these
    /// programs has one level, so this goes no deeper. A stack can have fifty levels that all hold, so a run of
    /// levels is first tried as if it were required, and halved if that fails.
    mutating func narrow(levelByLevel levels: [Int32], knownFeasible: Bool, meter: Meter) throws(SolverError)
        -> [Double]?
    {
        let all = hinges
        var point: [Double]?
        var (remaining, run, failures) = (levels[...], levels.count, 0)
        while let level = remaining.first {
            let isTrial =
                run > 1 && remaining.count >= Self.fewestLevelsToTry && failures < Self.mostFailedTrials
            let taken = remaining.prefix(isTrial ? run : 1)
            let wanted = level...(taken.last ?? level)
            hinges = all.filter { wanted.contains($0.level) && !isFixed(Int($0.variable)) }
            if isTrial {
                guard let met = try narrowToOwnBest(meter: meter) else {
                    (run, failures) = (taken.count / 2, failures + 1)
                    continue
                }
                point = met
            } else if !hinges.isEmpty || point == nil {
                point = try narrow(knownFeasible: knownFeasible || point != nil, meter: meter)
            }
            remaining = remaining.dropFirst(taken.count)
            run = remaining.count
        }
        return point
    }

    /// Narrows every variable to its own best values, which is optimal if the rows allow it. Nil, with the program as
    /// it was, if they are not found to.
    private mutating func narrowToOwnBest(meter: Meter) throws(SolverError) -> [Double]? {
        let costs = CostTable(hinges, variables: variableCount)
        var trial = self
        trial.hinges = []
        for variable in lower.indices {
            let best = costs.best(for: variable, lower: lower[variable], upper: upper[variable])
            guard best.lower < .infinity, best.upper > -.infinity else { return nil }
            (trial.lower[variable], trial.upper[variable]) = best
        }
        do {
            let point = try trial.narrow(knownFeasible: false, isTrial: true, meter: meter)
            self = trial
            return point
        } catch {
            if error.isTimeLimit { throw error }
            return nil
        }
    }
}
