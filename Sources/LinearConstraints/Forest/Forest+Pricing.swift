extension Forest {
    /// Narrows a program with one level of costs to its optimal points, and returns one of them.
    ///
    /// Take a row of labels that must fill a width, each as wide as its neighbour if it can be. Without the long
    /// row for the width it is a chain. The more that row pays for each point, the wider the labels come out, and
    /// at the right price they fit. Nil, with the program as it was, if it has no such shape or rounding interferes.
    static func narrow(_ program: inout HingeProgram, meter: Meter) throws(SolverError) -> [Double]? {
        var bounded = program
        bounded.tightenBounds()
        guard var forest = Forest(bounded, pricing: program.matrix.longestRow),
            let optimum = try forest.findPrice(meter: meter),
            let ranges = forest.optimalRanges(provedBy: optimum)
        else { return nil }
        var point = optimum.values
        for (variable, range) in ranges.enumerated() {
            point[variable] = range.nearest(to: point[variable])
            // A bound that the rows imply is left out, since it would only hinder later reductions.
            if range.width == 0 || range.low > bounded.lower[variable] { program.lower[variable] = range.low }
            if range.width == 0 || range.high < bounded.upper[variable] {
                program.upper[variable] = range.high
            }
        }
        program.hinges = []
        // What the narrowed rows determine is computed from them, which takes the sweeps' rounding out.
        var presolve = Presolve(program)
        while presolve.reduceOnce() { try meter.checkTime() }
        for layer in presolve.layers { point = layer.kept.map { point[Int($0)] } }
        point = presolve.lift(point)
        program = presolve.core
        return point
    }

    private func excess(of sweep: Sweep) -> Double {
        program.matrix.sum(ofRow: pricedRow, at: sweep.values) - program.constants[pricedRow]
    }

    /// Keeps a sweep that falls short of the priced row and one that exceeds it, and tries the price at which the
    /// two cost the same. Once that finds nothing between them, a blend of the two meets the row.
    private mutating func findPrice(meter: Meter) throws(SolverError) -> Sweep? {
        let noise = 10 * Tolerance.rounding(at: program.constants[pricedRow])
        var (short, over): ((sweep: Sweep, excess: Double)?, (sweep: Sweep, excess: Double)?)
        var price = 0.0
        for _ in 0..<100 {
            try meter.checkTime()
            guard var sweep = sweep(atPrice: price) else { return nil }
            let excess = excess(of: sweep)
            if abs(excess) <= noise { return sweep }
            if let short, let over, excess <= short.excess + noise || excess >= over.excess - noise {
                let share = short.excess / (short.excess - over.excess)
                sweep.values = zip(short.sweep.values, over.sweep.values).map { $0 + share * ($1 - $0) }
                return sweep
            }
            if excess < 0 { short = (sweep, excess) } else { over = (sweep, excess) }
            if let short, let over {
                price = breakEvenPrice(short.sweep.values, over.sweep.values)
            } else {
                price = price == 0 ? (excess < 0 ? largestSlope : -largestSlope) : 4 * price
                guard abs(price) <= 1e4 * largestSlope else { return nil }
            }
        }
        return nil
    }

    /// Only the differences are summed, so that the large totals cost no precision.
    private func breakEvenPrice(_ short: [Double], _ over: [Double]) -> Double {
        var rise = 0.0
        for variable in short.indices where short[variable] != over[variable] {
            rise += curves.rise(of: costs[variable], from: short[variable], to: over[variable])
        }
        return rise / program.matrix.sum(ofRow: pricedRow, at: zip(over, short).map(-))
    }

    /// Each variable's best values at the rows' prices. If a point within them meets the rows, the points that
    /// do so are exactly the optimal ones, however the prices were found. Nil if the sweep's point does not.
    private func optimalRanges(provedBy sweep: Sweep) -> [Span]? {
        let matrix = program.matrix
        var slopes = [Double](repeating: 0, count: program.variableCount)
        for row in 0..<matrix.count {
            for term in matrix.terms(of: row) {
                slopes[matrix.variable(term)] += sweep.rowPrices[row] * matrix.coefficients[term]
            }
        }
        let ranges = zip(costs, slopes).map { curves.positions(on: $0, withSlope: $1, noise: slopeNoise) }
        let point = zip(ranges, sweep.values).map { $0.nearest(to: $1) }
        let isFeasible = (0..<matrix.count).allSatisfy { row in
            abs(matrix.sum(ofRow: row, at: point) - program.constants[row])
                <= Tolerance.feasibility(at: matrix.magnitude(ofRow: row, at: point))
        }
        return isFeasible ? ranges : nil
    }
}
