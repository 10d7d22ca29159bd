import LinearConstraints
import Testing

@Suite struct ExactnessTests {
    private func chain(of links: Int, times multiplier: Double) -> (LinearSystem, [Variable]) {
        var system = LinearSystem()
        let widths = (0...links).map { _ in system.addVariable("width", nonNegative: true) }
        for (outer, inner) in zip(widths, widths.dropFirst()) { system.add(inner == multiplier * outer) }
        return (system, widths)
    }

    /// The last width gains 2^-links for each point of the first, far below GLPK's tolerances.
    @Test(arguments: [45, 400], SolverStrategy.allCases)
    func aWishAtTheEndOfASteepChainIsMet(links: Int, strategy: SolverStrategy) throws {
        var (system, widths) = chain(of: links, times: 0.5)
        system.add((widths[links] == 3).priority(.high))
        let solution = try system.solve(SolverOptions(strategy: strategy))
        #expect(solution[widths[0]] == Double(sign: .plus, exponent: links, significand: 3))
    }

    @Test(arguments: SolverStrategy.allCases)
    func aWishBeyondDoublePrecisionIsAnError(strategy: SolverStrategy) {
        var (system, widths) = chain(of: 1200, times: 0.5)
        system.add((widths[1200] == 3).priority(.high))
        let error = #expect(throws: SolverError.self) { try system.solve(SolverOptions(strategy: strategy)) }
        #expect(error?.message.contains("shorten chains") == true)
    }

    @Test(arguments: [(1e-6, 10, true), (1e-6, 400, false), (0.5, 400, true)])
    func aSolutionSaysIfItIsNotProved(multiplier: Double, coupledRows: Int, isProved: Bool) throws {
        var (system, widths) = chain(of: 1, times: multiplier)
        for _ in 0..<coupledRows { system.add(system.addVariable("other") >= widths[0]) }
        for _ in 0..<400 { system.add(system.addVariable("unrelated") >= 1) }
        #expect(try system.solve().isProvedOptimal == isProved)
    }

    /// Each point of `x` costs 1e-12 more than it gains, so the lower priority may not have it.
    @Test(arguments: [0, 400], SolverStrategy.allCases)
    func aTinyCostOutranksALowerPriority(unrelatedRows: Int, strategy: SolverStrategy) throws {
        var system = LinearSystem()
        let x = system.addVariable("x", nonNegative: true)
        let (y, z) = (system.addVariable("y"), system.addVariable("z"))
        system.add(y == 1e-6 * x)
        system.add((x <= 0).priority(.high))
        system.add((x >= 100).priority(.high))
        system.add((z + 1e-6 * y <= 0).priority(.high))
        system.add(z >= 0)
        system.add((x == 50).priority(.low))
        for _ in 0..<unrelatedRows { system.add(system.addVariable("other") >= 1) }
        #expect(try system.solve(SolverOptions(strategy: strategy))[x] == 0)
    }

    @Test(arguments: SolverStrategy.allCases)
    func decimalsThatAgreeDoNotConflict(strategy: SolverStrategy) throws {
        var (system, widths) = chain(of: 1, times: 1e6)
        let other = system.addVariable("other")
        system.add(widths[0] == 0.1)
        system.add(other == widths[0] + 0.2)
        system.add(other == 0.3)
        let solution = try system.solve(SolverOptions(strategy: strategy))
        #expect(solution.conflicts.isEmpty && isClose(solution.values, [0.1, 1e5, 0.3]))
    }

    @Test(arguments: [1e-6, 1e-6 / 7], SolverStrategy.allCases)
    func anExtremeMultiplierLosesNoDigits(multiplier: Double, strategy: SolverStrategy) throws {
        var (system, widths) = chain(of: 1, times: multiplier)
        system.add((widths[1] == 123.456789).priority(.high))
        let solution = try system.solve(SolverOptions(strategy: strategy))
        #expect(isClose(solution[widths[0]], 123.456789 / multiplier))
    }
}
