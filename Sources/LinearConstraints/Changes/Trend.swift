/// How an optimum moves as one constant starts to grow.
struct Trend: Sendable {
    /// Where the values start. They are the optimum's own, unless a change of the broken rows makes them jump.
    let values: [Double]
    let slopes: [Double]
    /// The rows that are broken meanwhile, in order.
    let brokenRows: [Int]
    /// Whether the tie rule may have a say meanwhile.
    let mayHaveTie: Bool
}

/// Finds the trends of an optimum by replaying its pattern for rates in place of constants.
struct TrendSearch {
    /// Irregular, so that a probe seldom lands on a breakpoint of round numbers.
    private static var firstProbe: Double { 0.061_803 }
    private static var nearestProbe: Double { 1e-5 }

    let start: CheckedSystem
    let values: [Double]
    let mayHaveTie: Bool
    let pattern: Pattern?

    init(_ problem: CheckedSystem, at values: [Double], mayHaveTie: Bool) {
        (start, self.values, self.mayHaveTie) = (problem, values, mayHaveTie)
        pattern = Pattern(of: problem, at: values, isTied: mayHaveTie)
    }

    /// At a breakpoint the pattern does not tell which way the values go. The system is then solved a little
    /// further on, at a probe, and the probe comes nearer until its pattern reaches back to the start. A piece
    /// shorter than 1e-5 may be passed over.
    func trend(by row: Int, meter: Meter) throws(SolverError) -> Trend {
        if let (slopes, span) = piece(by: row), span.high > 0 {
            return Trend(values: values, slopes: slopes, brokenRows: start.brokenRows, mayHaveTie: mayHaveTie)
        }
        var (problem, distance) = (start, Self.firstProbe)
        for row in start.brokenRows { problem.levels[row] = CheckedSystem.requiredLevel }
        while true {
            problem.constants[row] = start.constants[row] + distance
            let probe = try FullSolver(strategy: .reduced, meter: meter).solve(problem)
            let (reached, broken) = (probe.optimum.values, probe.problem.brokenRows)
            let there = TrendSearch(probe.problem, at: reached, mayHaveTie: probe.optimum.face != nil)
            var found = there.piece(by: row)
            for conflict in probe.conflicts where conflict.rows.contains(row) {
                let proof = try ConflictingRows.find(among: conflict.rows, in: problem, meter: meter)
                let growth = -(proof?.factors.first { $0.row == row }?.factor ?? 0)
                if let gap = proof?.gap, growth > 0 {
                    found?.span.narrow(to: Span(low: -gap / growth, high: .infinity))
                }
            }
            let (uncovered, isLast) = (distance + (found?.span.low ?? 0), distance <= Self.nearestProbe)
            if let (slopes, span) = found, span.high > 0, isLast || uncovered <= Self.nearestProbe / 10 {
                let before =
                    broken == start.brokenRows ? values : zip(reached, slopes).map { $0 - distance * $1 }
                return Trend(values: before, slopes: slopes, brokenRows: broken, mayHaveTie: there.mayHaveTie)
            }
            if isLast {
                // Rounding hides the pattern, so the difference has to serve.
                let slopes = zip(reached, values).map { ($0 - $1) / distance }
                return Trend(values: values, slopes: slopes, brokenRows: broken, mayHaveTie: true)
            }
            distance = max(Self.nearestProbe, 0.381_966 * uncovered)
        }
    }

    /// The slopes under the pattern, and how far back and forward the row's constant can go before it ends.
    private func piece(by row: Int) -> (slopes: [Double], span: Span)? {
        guard let pattern else { return nil }
        var rates = [Double](repeating: 0, count: start.constants.count)
        rates[row] = 1
        let (now, moving) = (pattern.registers(for: start.constants), pattern.registers(for: rates))
        let slopes = pattern.sources.map { moving[Int($0.register)] / $0.divisor + 0 }
        let (noise, slopeNoise) = (Noise.distance(among: values), Noise.slope(among: slopes))
        var span = Span.unlimited
        for (register, range) in pattern.ranges.enumerated() where abs(moving[register]) > slopeNoise {
            let place = abs(now[register]) <= noise ? 0 : now[register]
            span.narrow(
                to: Span(low: range.low - place, high: range.high - place).scaled(by: 1 / moving[register]))
        }
        return (slopes, span)
    }
}

/// The distances and slopes that are too small to tell from rounding error, where a constant grows at a rate of 1.
enum Noise {
    static func distance(among values: [Double]) -> Double {
        2 * Tolerance.feasibility(at: values.largestSize)
    }

    static func slope(among slopes: [Double]) -> Double {
        Tolerance.cancellation * max(1, slopes.largestSize)
    }
}

extension [Double] {
    var largestSize: Double { reduce(0) { Swift.max($0, abs($1)) } }
}
