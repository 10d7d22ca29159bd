import TestSupport
import Testing

@testable import LinearConstraints

/// The reference is a fresh `direct` solve, which shares no pattern and no reduction.
@Suite struct ReplayTests {

    private struct Tally {
        var (solves, replayed, withTies, withConflicts) = (0, 0, 0, 0)

        mutating func expectAgreement(of solution: Solution, with system: LinearSystem, _ place: Comment)
            throws
        {
            let fresh = try system.solve(SolverOptions(strategy: .direct))
            #expect(isClose(solution.values, fresh.values), place)
            #expect(solution.conflicts.map(\.constraints) == fresh.conflicts.map(\.constraints), place)
            #expect(solution.conflicts.map(\.broken) == fresh.conflicts.map(\.broken), place)
            let isReplayed = solution.statistics.replayedParts > 0
            if solves % 4 == 0 {
                let (own, expected) = (try solution.ambiguities(), try fresh.ambiguities())
                #expect(own.map(\.variable) == expected.map(\.variable), place)
                if isReplayed && !expected.isEmpty { withTies += 1 }
            }
            solves += 1
            replayed += isReplayed ? 1 : 0
            withConflicts += min(1, fresh.conflicts.count)
        }
    }

    private func system(seed: Int) -> RandomSystem {
        seed % 3 == 0 ? RandomSystem(seed: seed, variables: 4...12) : .list(seed: seed, cells: 1...8)
    }

    @Test func newConstantsGiveWhatADirectSolveGives() throws {
        var tally = Tally()
        for seed in 0..<90 {
            var random = SeededGenerator(seed: seed)
            let plain = system(seed: seed)
            var (system, constants, solver) = (plain.system, plain.rows.map(\.constant), LinearSolver())
            for step in 0..<24 {
                for row in [0, random.integer(0...constants.count - 1)].prefix(1 + seed % 2) {
                    // Round steps land exactly on breakpoints.
                    constants[row] += random.pick([2.5, 5, 0.3, -1, -7.5, 0, 30, -30])
                    system.setConstant(constants[row], of: ConstraintID(index: Int32(row)))
                }
                try tally.expectAgreement(
                    of: solver.solve(system), with: system, "seed \(seed), step \(step)")
            }
        }
        #expect(tally.replayed > tally.solves / 3 && tally.withTies > 30 && tally.withConflicts > 100)
    }

    @Test func cellsOfOneShapeShareTheirPatterns() throws {
        var tally = Tally()
        for seed in 0..<30 {
            let system = RandomSystem.list(seed: seed, cells: 60...70).system
            try tally.expectAgreement(of: system.solve(), with: system, "seed \(seed)")
        }
        #expect(tally.replayed > tally.solves / 3)
    }

    @Test func patternsOutliveAddedAndRemovedRows() throws {
        var tally = Tally()
        for seed in 0..<80 {
            var random = SeededGenerator(seed: seed)
            let plain = system(seed: seed)
            var (system, solver) = (plain.system, LinearSolver())
            var present = plain.rows.indices.map { ConstraintID(index: Int32($0)) }
            for step in 0..<16 {
                if step % 2 == 0 {
                    let (one, other) = (random.pick(system.variables), random.pick(system.variables))
                    let row = LinearConstraint(
                        one + random.pick([0, 0, -1, 0.5]) * other,
                        random.pick([.lessThanOrEqual, .equal, .greaterThanOrEqual]),
                        LinearExpression(Double(5 * random.integer(0...20))))
                    present.append(system.add(row.priority(random.pick([.required, .high, 600, 30]))))
                } else {
                    system.remove(
                        present.remove(
                            at: seed % 2 == 0 ? present.count - 1 : random.integer(0...present.count - 1)))
                }
                try tally.expectAgreement(
                    of: solver.solve(system), with: system, "seed \(seed), step \(step)")
            }
        }
        #expect(tally.replayed > tally.solves / 5 && tally.withConflicts > 30)
    }

    /// Three widths in the ratio 1 : 2 : 3 fill a window, so no row gives one of them alone.
    @Test func rowsThatFormALoopAreReplayed() throws {
        var (system, solver) = (LinearSystem(), LinearSolver())
        let widths = (0..<3).map { system.addVariable("w\($0)", nonNegative: true) }
        let window = system.add(widths[0] + widths[1] + widths[2] == 60)
        system.add(widths[1] == 2 * widths[0])
        system.add(widths[2] == widths[0] + widths[1])
        for _ in 0..<2 { _ = try solver.solve(system) }
        system.setConstant(600, of: window)
        let solution = try solver.solve(system)
        #expect(isClose(solution.values, [100, 200, 300]) && solution.statistics.replayedParts == 1)
    }

    @Test func aReplayStillChecksItsInput() throws {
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
