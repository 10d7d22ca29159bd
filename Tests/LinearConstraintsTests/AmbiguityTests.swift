import LinearConstraints
import Testing

@Suite struct AmbiguityTests {
    @Test(arguments: SolverStrategy.allCases)
    func aSilentTieHasARange(strategy: SolverStrategy) throws {
        var system = LinearSystem()
        let width = system.addVariable("width", nonNegative: true)
        system.add((width == 10).priority(.high))
        system.add((width == 30).priority(.high))
        let solution = try system.solve(SolverOptions(strategy: strategy))
        let ambiguities = try solution.ambiguities()
        #expect(solution[width] == 10)
        #expect(ambiguities.map(\.variable) == [width])
        #expect(ambiguities.flatMap { [$0.lowerBound, $0.upperBound] } == [10, 30])
    }

    @Test(arguments: SolverStrategy.allCases)
    func theEarlierLengthTakesTheSpareRoom(strategy: SolverStrategy) throws {
        var system = LinearSystem()
        let loose = system.addVariable("loose")
        let widths = (0..<3).map { system.addVariable("width\($0)", nonNegative: true) }
        for width in widths { system.add(width >= 20) }
        system.add(widths[0] + widths[1] + widths[2] == 300)
        let solution = try system.solve(SolverOptions(strategy: strategy))
        #expect(isClose(solution.values, [0, 260, 20, 20]))
        let ambiguities = try solution.ambiguities()
        #expect(ambiguities.map(\.variable) == [loose] + widths)
        #expect(ambiguities.map(\.group) == [0, 1, 1, 1])
        #expect(ambiguities.map(\.lowerBound) == [nil, 20, 20, 20])
        #expect(ambiguities.map(\.upperBound) == [nil, 260, 260, 260])
    }

    /// Heights of 10 to 30 in a column, with or without a fixed total of 15 for each.
    @Test(arguments: [false, true])
    func rangesAddUpAlongAChain(hasFixedTotal: Bool) throws {
        let count = 400
        var system = LinearSystem()
        var bottom = LinearExpression(0)
        var tops: [Variable] = []
        for _ in 0..<count {
            let (top, height) = (system.addVariable("top"), system.addVariable("height", nonNegative: true))
            system.add(top == bottom)
            for wish in [10.0, 30] { system.add((height == wish).priority(.high)) }
            bottom = top + height
            tops.append(top)
        }
        if hasFixedTotal { system.add(bottom == Double(15 * count)) }
        let ranges = Dictionary(
            uniqueKeysWithValues: try system.solve().ambiguities().map { ($0.variable, $0) })
        #expect(ranges[tops[0]] == nil)
        for index in 1..<count {
            let (total, after) = (15 * count, count - index)
            let lower = hasFixedTotal ? max(10 * index, total - 30 * after) : 10 * index
            let upper = hasFixedTotal ? min(30 * index, total - 10 * after) : 30 * index
            #expect(isClose(ranges[tops[index]]?.lowerBound, Double(lower)))
            #expect(isClose(ranges[tops[index]]?.upperBound, Double(upper)))
        }
    }

    @Test(arguments: [390.0, nil])
    func widthsInALooseContainerRangeUpToItsLimit(limit: Double?) throws {
        var system = LinearSystem()
        let container = system.addVariable("container", nonNegative: true)
        if let limit { system.add(container <= limit) }
        for index in 1...200 {
            let width = system.addVariable("width", nonNegative: true)
            system.add(width >= Double(index))
            system.add(width <= container)
        }
        let solution = try system.solve()
        let ambiguities = try solution.ambiguities()
        let least = [200] + (1...200).map(Double.init)
        #expect(solution.values == least)
        #expect(ambiguities.map(\.lowerBound) == least)
        #expect(ambiguities.allSatisfy { $0.upperBound == limit && $0.group == 0 })
    }

    /// A wish below every priority pulls a variable to the end of its range, and no further.
    @Test func rangesAreWhatAWeakestWishCanReach() throws {
        var seen = 0
        for seed in 0..<100 {
            let random = RandomSystem(seed: seed)
            let solution = try random.solve()
            let ambiguities = try solution.ambiguities()
            seen += ambiguities.count
            for variable in random.kinds.indices {
                let found = ambiguities.first { $0.variable.index == variable }
                for far in [-1e6, 1e6] {
                    var pulled = random
                    pulled.rows.append(
                        Row(terms: [(variable, 1)], relation: .equal, constant: far, priority: 1))
                    let end = found.map { (far < 0 ? $0.lowerBound : $0.upperBound) ?? far }
                    let reached = try pulled.solve(.direct).values[variable]
                    #expect(
                        isClose(end ?? solution.values[variable], reached),
                        "seed \(seed), variable \(variable)")
                }
            }
        }
        #expect(seen > 100)
    }
}
