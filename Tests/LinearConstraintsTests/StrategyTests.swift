import LinearConstraints
import Testing

@Suite struct StrategyTests {
    @Test(arguments: [(1...12, 500), (13...40, 80), (100...160, 8)])
    func reducedEqualsDirect(variables: ClosedRange<Int>, systems: Int) throws {
        for seed in 0..<systems {
            let random = RandomSystem(seed: seed, variables: variables)
            let (reduced, direct) = (try random.solve(.reduced), try random.solve(.direct))
            let expected = random.errors(of: direct)
            #expect(random.errors(of: reduced).allSatisfy { isClose($1, expected[$0]) }, "seed \(seed)")
            #expect(isClose(expected[1000] ?? 0, 0), "seed \(seed)")
            #expect(isClose(reduced.values, direct.values), "seed \(seed)")
            #expect(reduced.conflicts.map(\.broken) == direct.conflicts.map(\.broken), "seed \(seed)")
            let sameRanges = try reduced.ambiguities().elementsEqual(direct.ambiguities()) {
                $0.variable == $1.variable && isClose($0.lowerBound, $1.lowerBound)
                    && isClose($0.upperBound, $1.upperBound)
            }
            #expect(sameRanges, "seed \(seed)")
        }
    }

    @Test(arguments: [320.0 / 390, 3.7], SolverStrategy.allCases)
    func scalingTheConstantsScalesTheSolution(factor: Double, strategy: SolverStrategy) throws {
        for seed in 1000..<1120 {
            let random = RandomSystem(seed: seed)
            let expected = try random.solve(strategy).values.map { $0 * factor }
            #expect(isClose(try random.scaled(by: factor).solve(strategy).values, expected), "seed \(seed)")
        }
    }

    /// Each cell is 12 below its taller label, and the cells are chained into one content height.
    @Test func repeatedCellsShareOneSmallProgram() throws {
        var system = LinearSystem()
        var bottom = LinearExpression(0)
        for _ in 0..<300 {
            let (top, height) = (system.addVariable("top"), system.addVariable("height", nonNegative: true))
            for wanted in [20.0, 48] {
                let label = system.addVariable("label", nonNegative: true)
                system.add((label == wanted).priority(.high))
                system.add(height >= label + 12)
            }
            system.add((height == 0).priority(50))
            system.add(top == bottom)
            bottom = top + height
        }
        let content = system.addVariable("content", nonNegative: true)
        system.add(content == bottom)
        let solution = try system.solve()
        #expect(solution[content] == 300 * 60)
        #expect(solution.statistics.rows == 1801)
        #expect(solution.statistics.glpkProblems == 1)
        #expect(solution.statistics.glpkRows == 2)
    }

    @Test func equalSegmentsShareAColumn() throws {
        var system = LinearSystem()
        var total = LinearExpression(0)
        for index in 0..<200 {
            let width = system.addVariable("width", nonNegative: true)
            system.add((width == Double(index)).priority(index < 100 ? .low : .high))
            total += width
        }
        system.add(total == Double((100..<200).reduce(0, +)))
        let solution = try system.solve()
        #expect(isClose(solution.values, (0..<200).map { $0 < 100 ? 0 : Double($0) }))
        #expect(solution.statistics.glpkColumns == 4)
    }

    @Test(arguments: [false, true])
    func aChainOfEqualitiesNeedsNoGLPKInEitherOrder(isReversed: Bool) throws {
        var chain = RandomSystem(kinds: [VariableKind](repeating: .position, count: 5000))
        chain.rows = (0..<5000).map {
            Row(terms: $0 == 0 ? [(0, 1)] : [($0, 1), ($0 - 1, -1)], relation: .equal, constant: 8)
        }
        if isReversed { chain.rows.reverse() }
        let solution = try chain.solve()
        #expect(solution.values.last == 40000)
        #expect(solution.statistics.glpkProblems == 0)
    }

    @Test(arguments: SolverStrategy.allCases)
    func anEmptySystemHasAnEmptySolution(strategy: SolverStrategy) throws {
        let solution = try LinearSystem().solve(SolverOptions(strategy: strategy))
        #expect(solution.values.isEmpty && solution.conflicts.isEmpty)
    }
}
