extension SegmentPrograms {
    /// GLPK has a fixed cost for each problem and a quadratic one in its rows. This many balances the two.
    private static var rowsPerBatch: Int { 16 }

    /// Narrows every column to its optimal range, and returns an optimal amount for each.
    mutating func solveBlocks(knownFeasible: Bool, meter: Meter) throws(SolverError) -> [Double] {
        var amounts = [Double](repeating: 0, count: program.lower.count)
        var first = 0
        while first < blocks.count {
            var end = first + 1
            while end < blocks.count
                && blocks[end].rows.upperBound - blocks[first].rows.lowerBound <= Self.rowsPerBatch
            {
                end += 1
            }
            try solve(blocks[first..<end], amounts: &amounts, knownFeasible: knownFeasible, meter: meter)
            first = end
        }
        return amounts
    }

    private mutating func solve(
        _ batch: ArraySlice<Block>, amounts: inout [Double], knownFeasible: Bool, meter: Meter
    ) throws(SolverError) {
        let base = batch[batch.startIndex].columns.lowerBound
        let glpk = try GLPKProblem(joined(batch), knownFeasible: knownFeasible, meter: meter)
        defer { glpk.close() }
        if try !glpk.minimize(guidingCosts(of: batch, base: base), by: .dual, mayBeUnbounded: true) {
            try glpk.minimize([], by: .primal)
        }
        // The blocks are independent, so one stage can serve a different level of each.
        for stage in 0..<batch.reduce(0, { max($0, $1.levels) }) where glpk.hasFreedom {
            try glpk.keepOptimal(costs(of: batch, stage: stage, base: base))
        }
        let narrowed = glpk.program
        for block in batch {
            let isDetermined = !block.columns.contains { glpk.isOpen(column: $0 - base) }
            for column in block.columns {
                let (lower, upper) = (narrowed.lower[column - base], narrowed.upper[column - base])
                let amount = glpk.value(ofColumn: column - base)
                amounts[column] = amount
                program.lower[column] = isDetermined ? amount : lower
                program.upper[column] = isDetermined ? amount : upper
            }
        }
    }

    private func joined(_ batch: ArraySlice<Block>) -> GLPKInput {
        var joined = GLPKInput()
        joined.reserve(rows: Self.rowsPerBatch, columns: batch.reduce(0) { $0 + $1.columns.count })
        for block in batch {
            let firstRow = joined.rowLower.count
            joined.rowLower += program.rowLower[block.rows]
            joined.lower += program.lower[block.columns]
            joined.upper += program.upper[block.columns]
            for column in block.columns {
                for entry in program.columns.terms(of: column) {
                    joined.columns.append(
                        firstRow + program.columns.variable(entry), program.columns.coefficients[entry])
                }
                joined.columns.endRow()
            }
        }
        joined.rowUpper = joined.rowLower
        return joined
    }

    /// Mild weights in place of levels. They only steer the dual simplex to a basis near the true optimum.
    private func guidingCosts(of batch: ArraySlice<Block>, base: Int) -> [Cost] {
        var costs: [Cost] = []
        costs.reserveCapacity(16)
        for block in batch {
            let ratio = block.levels <= 10 ? 0.25 : 0.7
            for column in block.columns {
                let first = block.firstSlope + (column - block.columns.lowerBound) * block.levels
                var (level, weight) = (0, 1.0)
                while level < block.levels && slopes[first + level] == 0 {
                    (level, weight) = (level + 1, weight * ratio)
                }
                if level < block.levels { costs.append((column - base, weight * slopes[first + level])) }
            }
        }
        return costs
    }

    /// The slopes of each block's level number `stage`, scaled so that no block's drown another's.
    private func costs(of batch: ArraySlice<Block>, stage: Int, base: Int) -> [Cost] {
        var costs: [Cost] = []
        costs.reserveCapacity(16)
        for block in batch where stage < block.levels {
            let first = costs.count
            var largest = 0.0
            for column in block.columns {
                let slope = slopes[
                    block.firstSlope + (column - block.columns.lowerBound) * block.levels + stage]
                if slope != 0 { costs.append((column - base, slope)) }
                largest = max(largest, abs(slope))
            }
            for index in first..<costs.count { costs[index].cost /= largest }
        }
        return costs
    }
}
