import LinearConstraints
import TestSupport
import Testing

/// Systems that are too long for the general method, held to the direct program or to arithmetic.
@Suite struct LongRowTests {
    private enum Coupling: CaseIterable {
        /// Each label is weakly as wide as its neighbour.
        case neighbors
        /// The labels' centres are weakly a shared step apart.
        case centers
        /// The same, at a priority that falls from label to label, as in a stack view.
        case rankedCenters
    }

    /// Labels side by side that fill a width.
    private func row(seed: Int, count: Int, coupling: Coupling) -> LinearSystem {
        var (random, system) = (SeededGenerator(seed: seed), LinearSystem())
        let step = system.addVariable("step")
        var previous: (x: Variable, width: Variable)?
        for index in 0..<count {
            let (x, width) = (system.addVariable("x"), system.addVariable("width", nonNegative: true))
            let natural = random.points(40...120)
            system.add((width >= natural).priority(.high))
            system.add((width <= natural).priority(251))
            defer { previous = (x, width) }
            guard let previous else {
                system.add(x == 0)
                continue
            }
            switch coupling {
            case .neighbors:
                system.add(x == previous.x + previous.width + 2)
                system.add(
                    (width == previous.width).priority(100).weight(seed % 4 == 3 ? random.pick([1, 2]) : 1))
            case .centers, .rankedCenters:
                let priority = Priority(Double(coupling == .centers ? 100 : max(100, 130 - index)))
                system.add(x >= previous.x + previous.width)
                system.add((x + width / 2 == previous.x + previous.width / 2 + step).priority(priority))
            }
        }
        let room = coupling == .neighbors ? random.points(50...110) : [60, 85, 100, 130][seed % 4]
        if let previous { system.add(previous.x + previous.width == room * Double(count)) }
        return system
    }

    @Test(arguments: 0..<4, Coupling.allCases)
    private func aLongRowHasTheDirectProgramsValues(seed: Int, coupling: Coupling) throws {
        let system = row(seed: seed, count: 180, coupling: coupling)
        let (reduced, direct) = (try system.solve(), try system.solve(SolverOptions(strategy: .direct)))
        #expect(isClose(reduced.values, direct.values))
        // GLPK takes the rest whole: a step without bounds, or one that forms loops with squeezed neighbours.
        if coupling == .neighbors || (coupling == .rankedCenters && seed > 0) {
            #expect(reduced.statistics.glpkRows < 130)
        }
    }

    /// The reference is the least and the greatest value that a last, weakest wish can pull a variable to.
    @Test(arguments: [(0, Coupling.neighbors), (1, .neighbors), (0, .rankedCenters), (6, .rankedCenters)])
    private func aLongRowsRangesAreWhereItsVariablesCanBePulled(seed: Int, coupling: Coupling) throws {
        var random = SeededGenerator(seed: seed)
        let system = row(seed: seed, count: coupling == .neighbors ? 1500 : 180, coupling: coupling)
        let solution = try system.solve()
        let ranges = try solution.ambiguities()
        try #require(ranges.count > 100)
        for variable in [random.pick(ranges).variable, random.pick(system.variables)] {
            let ends = try [-1e6, 1e6].map { target in
                var pulled = system
                pulled.add((variable == target).priority(1))
                return try pulled.solve()[variable]
            }
            let range = ranges.first { $0.variable == variable }
            #expect(isClose(ends, [range?.lowerBound, range?.upperBound].map { $0 ?? solution[variable] }))
        }
    }

    /// 19 heights of 44 fit 844. Of the rest, only the one of 8 does.
    @Test func eachHeightThatDoesNotFitBreaks() throws {
        var (system, total) = (LinearSystem(), LinearExpression())
        let heights = (0..<400).map { _ in system.addVariable("height", nonNegative: true) }
        for height in heights { total += height }
        let screen = system.add(total == 844)
        let fixed = heights.indices.map { system.add(heights[$0] == ($0 == 300 ? 8 : 44)) }
        let conflicts = try system.solve().conflicts
        #expect(conflicts.map(\.broken) == Array(fixed[19..<300] + fixed[301...]))
        #expect(conflicts[5].constraints == [screen] + fixed[..<19] + [fixed[24]])
        #expect(conflicts[5].nonNegative == Array(heights[19..<24] + heights[25...]))
    }

    /// A height holds if it fits in the room that the earlier ones have left.
    @Test(arguments: 0..<3)
    func anOverfullChainBreaksWhatDoesNotFitInTurn(seed: Int) throws {
        var (random, system) = (SeededGenerator(seed: seed), LinearSystem())
        var (edge, heights) = (LinearExpression(), [Variable]())
        for _ in 0..<200 {
            let (top, height) = (system.addVariable("top"), system.addVariable("height", nonNegative: true))
            system.add(top == edge)
            edge = top + height
            heights.append(height)
        }
        system.add(edge <= 844)
        var (room, expected) = (844.0, [ConstraintID]())
        for height in heights.shuffled(using: &random) {
            let points = random.points(1...60)
            let id = system.add(random.chance(percent: 50) ? height == points : -2 * height <= -2 * points)
            if points <= room { room -= points } else { expected.append(id) }
        }
        let conflicts = try system.solve().conflicts
        #expect(conflicts.map(\.broken) == expected)
        // The members ask for more than there is, and would not without the shortest.
        for conflict in conflicts {
            let asked = conflict.constraints.compactMap { system[$0] }.filter { $0.id.index > 200 }
                .map { $0.constant / $0.terms[0].coefficient }
            #expect(asked.reduce(0, +) > 844 && asked.reduce(0, +) - (asked.min() ?? 0) <= 844)
        }
    }
}
