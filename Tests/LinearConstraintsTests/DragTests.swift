import TestSupport
import Testing

@testable import LinearConstraints

/// A fresh solve is the reference here. `StrategyTests` holds that to the direct program.
@Suite struct DragTests {
    /// Several independent random systems, each of which also depends on one shared width.
    private func cells(seed: Int) -> RandomSystem {
        var random = SeededGenerator(seed: seed)
        var whole = RandomSystem(
            kinds: [.length], rows: [Row(terms: [(0, 1)], relation: .equal, constant: 100)])
        for cell in 0..<random.integer(1...6) {
            let part = RandomSystem(seed: 10 * seed + cell, variables: 1...6, conflictPercent: 0)
            for var row in part.rows {
                row.terms = row.terms.map { ($0 + whole.kinds.count, $1) }
                row.firmness = 0
                if random.chance(percent: row.priority < 1000 ? 50 : 5) {
                    let share = random.pick([1, -1, 0.5])
                    row.terms.append((0, share))
                    row.constant += 100 * share
                }
                whole.rows.append(row)
            }
            whole.kinds += part.kinds
        }
        return whole
    }

    @Test func everyStepEqualsAFreshSolve() throws {
        var (steps, stepsWithGLPK, freshWithGLPK, conflicts) = (0, 0, 0, 0)
        for seed in 0..<80 {
            var random = SeededGenerator(seed: seed)
            let plain = seed % 3 == 0 ? RandomSystem(seed: seed, variables: 4...12) : cells(seed: seed)
            var (system, solver, distance) = (plain.system, LinearSolver(), 0.0)
            let other = random.integer(0...plain.rows.count - 1)
            let direction = seed % 2 == 0 || other == 0 ? [(0, 1.0)] : [(0, 1), (other, -0.5)]
            for step in 0..<30 {
                // Round steps land exactly on breakpoints.
                distance += random.pick([2.5, 2.5, 5, 0.3, -1, -7.5, 0]) * (seed % 4 < 2 ? 1 : -1)
                for (row, rate) in direction {
                    system.setConstant(
                        plain.rows[row].constant + rate * distance, of: ConstraintID(index: Int32(row)))
                }
                let (moved, fresh) = (try solver.solve(system), try system.solve())
                let place: Comment = "seed \(seed), step \(step)"
                #expect(isClose(moved.values, fresh.values) && moved.conflicts == fresh.conflicts, place)
                let id = ConstraintID(index: Int32(other))
                #expect(isClose(moved.error(of: id), fresh.error(of: id)), place)
                if step % 10 == 9 { #expect(try moved.ambiguities() == fresh.ambiguities(), place) }
                steps += 1
                conflicts += min(1, fresh.conflicts.count)
                guard fresh.conflicts.isEmpty else { continue }
                stepsWithGLPK += min(1, moved.statistics.glpkProblems)
                freshWithGLPK += min(1, fresh.statistics.glpkProblems)
            }
        }
        #expect(conflicts > steps / 20)
        #expect(stepsWithGLPK < freshWithGLPK / 2)
    }

    @Test func aTrendHoldsAsFarAsItSays() throws {
        var (pieces, jumps) = (0, 0)
        for seed in 0..<250 {
            var random = SeededGenerator(seed: seed)
            var plain =
                seed % 3 == 0
                ? cells(seed: seed) : RandomSystem(seed: seed, variables: 3...10, conflictPercent: 25)
            let row = random.integer(0...plain.rows.count - 1)
            func moved(by distance: Double) -> RandomSystem {
                var copy = plain
                copy.rows[row].constant += distance
                return copy
            }
            for _ in 0..<6 {
                let start = try plain.solve()
                let trend = try start.trend(by: ConstraintID(index: Int32(row)))
                #expect(trend.reach > 1e-3, "seed \(seed)")
                for share in [0.01, 0.99] {
                    let distance = share * min(trend.reach, 1000)
                    let fresh = try moved(by: distance).solve(.direct)
                    let expected = zip(trend.values, trend.slopes).map { $0 + distance * $1 }
                    #expect(isClose(fresh.values, expected), "seed \(seed)")
                    #expect(fresh.conflicts.map(\.broken) == trend.broken, "seed \(seed)")
                }
                pieces += 1
                jumps += isClose(trend.values, start.values) ? 0 : 1
                guard trend.reach.isFinite else { break }
                plain = moved(by: trend.reach)
            }
        }
        #expect(pieces > 400 && jumps > 0)
    }

    @Test func aDragStillChecksItsInput() throws {
        let solver = LinearSolver()
        var system = LinearSystem()
        let width = system.add(system.addVariable("width") == 0)
        for constant in [1.0, 2, 3, 4] {
            system.setConstant(constant, of: width)
            _ = try solver.solve(system)
        }
        system.setConstant(.nan, of: width)
        #expect(#expect(throws: SolverError.self) { try solver.solve(system) }?.constraint == width)
    }
}
