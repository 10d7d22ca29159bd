import Testing

@testable import LinearConstraints

@Suite struct PrecisionTests {
    /// Only the far end is pinned, by a wish, so the whole chain hangs from one unknown.
    @Test(arguments: [(1.01, 1500), (0.5, 30), (1e6, 2), (1e-6, 2), (1e3, 4)], SolverStrategy.allCases)
    func aChainOfMultipliersKeepsItsPrecision(
        chain: (multiplier: Double, links: Int), strategy: SolverStrategy
    ) throws {
        var system = LinearSystem()
        var expected = [chain.multiplier > 1 ? 1e-3 : 1e9]
        var last = system.addVariable("first", nonNegative: true)
        for _ in 0..<chain.links {
            let next = system.addVariable("next", nonNegative: true)
            system.add(next == chain.multiplier * last)
            expected.append(expected[expected.count - 1] * chain.multiplier)
            last = next
        }
        system.add((last == expected[chain.links]).priority(.high))
        let values = try system.solve(SolverOptions(strategy: strategy)).values
        #expect(values.elementsEqual(expected) { isClose($0, $1, within: 1e-9 * $1) })
    }

    @Test func aChainWhoseProductUnderflowsIsSolved() throws {
        var system = LinearSystem()
        let widths = (0..<1200).map { _ in system.addVariable("width", nonNegative: true) }
        for (outer, inner) in zip(widths, widths.dropFirst()) { system.add(inner == outer / 2 + 10) }
        system.add((widths[0] == 1044).priority(.high))
        let solution = try system.solve()
        #expect(isClose([0, 1, 10, 1199].map { solution[widths[$0]] }, [1044, 532, 21, 20]))
    }

    @Test(arguments: SolverStrategy.allCases)
    func roundingAtLargeLengthsIsNoConflict(strategy: SolverStrategy) throws {
        var system = LinearSystem()
        let edges = (0...300).map { _ in system.addVariable("edge") }
        system.add(edges[0] == 0)
        for (left, right) in zip(edges, edges.dropFirst()) { system.add(right == left + 1e9 / 300) }
        let end = system.add(edges[300] == 1e9)
        #expect(try system.solve(SolverOptions(strategy: strategy)).conflicts.isEmpty)
        system.setConstant(1e9 + 0.5, of: end)
        #expect(try system.solve(SolverOptions(strategy: strategy)).conflicts.map(\.broken) == [end])
    }

    @Test func aFaultyPartIsSolvedAgainAndTheRestIsKept() throws {
        var system = LinearSystem()
        let (x, y, other) = (system.addVariable("x"), system.addVariable("y"), system.addVariable("other"))
        system.add(x + y == 10)
        system.add(x - y == 4)
        system.add(other >= 5)
        let problem = try CheckedSystem(system)
        var spoiled = Optimum(values: [7.5, 3, 99])
        let faulty = problem.verify(&spoiled.values)
        let repaired = try DirectSolver.repair(
            spoiled, of: problem, around: faulty, meter: Meter(timeLimit: nil))
        #expect(isClose(repaired.values, [7, 3, 99]))
    }

    @Test(arguments: SolverStrategy.allCases)
    func overflowIsAnError(strategy: SolverStrategy) {
        var system = LinearSystem()
        let values = (0..<40).map { _ in system.addVariable("value") }
        system.add(values[0] == 1)
        for (small, large) in zip(values, values.dropFirst()) { system.add(large == 1e12 * small) }
        #expect(throws: SolverError.self) { try system.solve(SolverOptions(strategy: strategy)) }
    }
}
