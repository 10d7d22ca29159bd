import LinearConstraints
import TestSupport
import Testing

@Suite struct ConflictTests {
    @Test(arguments: SolverStrategy.allCases)
    func aConflictNamesItsMembersAndNothingElse(strategy: SolverStrategy) throws {
        var system = LinearSystem()
        let screen = system.addVariable("screen", nonNegative: true)
        let (x, width) = (system.addVariable("x"), system.addVariable("width", nonNegative: true))
        let height = system.addVariable("height", nonNegative: true)
        let members = [screen == 320, x == 20, x + width == screen - 20, width == 350].map { system.add($0) }
        system.add(height == 44)
        let solution = try system.solve(SolverOptions(strategy: strategy))
        #expect(solution.conflicts.map(\.constraints) == [members])
        #expect(solution.conflicts.map(\.broken) == [members[3]])
        #expect(solution.conflicts.map(\.shortfall) == [70])
        #expect([solution[width], solution[height]] == [280, 44])
    }

    @Test func theBrokenConstraintOutranksEveryPriority() throws {
        var system = LinearSystem()
        let width = system.addVariable("width", nonNegative: true)
        system.add(width <= 100)
        system.add(width == 150)
        system.add((width == 0).priority(999.9))
        #expect(try system.solve()[width] == 100)
    }

    @Test func aLengthCannotGoNegative() throws {
        var system = LinearSystem()
        let (top, height) = (system.addVariable("top"), system.addVariable("height", nonNegative: true))
        let members = [system.add(top == 16), system.add(top + height == -16)]
        let conflict = try #require(try system.solve().conflicts.first)
        #expect(conflict.constraints == members)
        #expect(conflict.nonNegative == [height])
        #expect(conflict.shortfall == 32)
    }

    @Test func theLeastFirmMemberIsBroken() throws {
        let rows = [(10.0, UInt8(0)), (20, 255), (30, 1)].map {
            Row(terms: [(0, 1)], relation: .equal, constant: $0, firmness: $1)
        }
        let solution = try RandomSystem(kinds: [.length], rows: rows).solve()
        #expect(solution.conflicts.map { $0.constraints.map(\.index) } == [[0, 1], [1, 2]])
        #expect(solution.values == [20])
    }

    /// The last height is 44 through the chain, which conflicts with "at most 10" too, and comes first.
    @Test(arguments: [3, 500])
    func aShortSetIsPreferred(links: Int) throws {
        var system = LinearSystem()
        let heights = (0..<links).map { system.addVariable("height\($0)", nonNegative: true) }
        system.add(heights[0] == 44)
        for (above, below) in zip(heights, heights.dropFirst()) { system.add(below == above) }
        let pair = [system.add(heights[links - 1] <= 10), system.add(heights[links - 1] >= 30)]
        let conflict = try #require(system.solve().conflicts.first)
        #expect(conflict.constraints == pair && conflict.broken == pair[0])
        #expect(conflict.shortfall == 34 && conflict.ownGap == 20)
    }

    @Test func anEmptyRowCanConflictAlone() throws {
        var system = LinearSystem()
        let x = system.addVariable("x")
        let impossible = system.add(x - x >= 5)
        #expect(try system.solve().conflicts.map(\.constraints) == [[impossible]])
    }

    /// Every width overflows the row alone, so each is broken, whatever order the search meets them in.
    @Test func manyConflictsOverOneRowEnd() throws {
        var system = LinearSystem()
        let widths = (0..<40).map { system.addVariable("width\($0)", nonNegative: true) }
        system.add(widths.reduce(LinearExpression(0)) { $0 + $1 } == 320)
        let tooWide = widths.map { system.add($0 == 400) }
        #expect(try system.solve(SolverOptions(timeLimit: 60)).conflicts.map(\.broken) == tooWide)
    }

    @Test func setsAreInfeasibleAndIrreducible() throws {
        var seen = 0
        for seed in 0..<250 {
            let random = RandomSystem(seed: seed, conflictPercent: 100)
            let conflicts = try random.solve().conflicts
            for conflict in conflicts {
                let members = conflict.constraints.map { Int($0.index) }
                let bounds = conflict.nonNegative.map { Int($0.index) }
                #expect(try leastError(of: members, bounds, in: random) > 1e-6, "seed \(seed)")
                for member in members {
                    #expect(
                        try leastError(of: members.filter { $0 != member }, bounds, in: random) < 1e-6,
                        "seed \(seed)")
                }
                for bound in bounds {
                    #expect(
                        try leastError(of: members, bounds.filter { $0 != bound }, in: random) < 1e-6,
                        "seed \(seed)")
                }
                #expect(
                    conflicts.map(\.broken).filter(conflict.constraints.contains) == [conflict.broken],
                    "seed \(seed)")
                seen += 1
            }
        }
        #expect(seen > 100)
    }

    /// Judged with every row optional, so the conflict search plays no part.
    private func leastError(of rows: [Int], _ lengths: [Int], in random: RandomSystem) throws -> Double {
        var part = RandomSystem(
            kinds: random.kinds.indices.map { lengths.contains($0) ? .length : .position })
        part.rows = rows.map { random.rows[$0] }
        for row in part.rows.indices { part.rows[row].priority = 500 }
        return part.errors(of: try part.solve(.direct))[500] ?? 0
    }
}

@Suite struct PruningTests {
    /// `a` is at most 10 - 30, which its own bound refutes. That `b` would be negative too adds nothing.
    @Test func aSetHoldsNoRowThatABoundMakesNeedless() throws {
        var system = LinearSystem()
        let (left, a) = (system.addVariable("left"), system.addVariable("a", nonNegative: true))
        let b = system.addVariable("b", nonNegative: true)
        system.add(b == 0.5 * a - 8)
        let members = [system.add(left == 30), system.add(left + a <= 10)]
        let conflict = try #require(system.solve().conflicts.first)
        #expect(conflict.constraints == members && conflict.nonNegative == [a] && conflict.ownGap == 20)
    }

    /// The same conflict several times over, with `left` at the end of a chain of equal lengths.
    @Test(arguments: [(copies: 10, links: 5), (copies: 4, links: 100)])
    func everySmallSetAndFourLargeOnesArePruned(copies: Int, links: Int) throws {
        var system = LinearSystem()
        let sets = (0..<copies).map { _ in
            let chain = (0...links).map { system.addVariable("left\($0)") }
            let a = system.addVariable("a", nonNegative: true)
            let b = system.addVariable("b", nonNegative: true)
            system.add(b == 0.5 * a - 8)
            let start = system.add(chain[0] == 30)
            let equalities = zip(chain, chain.dropFirst()).map { system.add($0 == $1) }
            return [start] + equalities + [system.add(chain[links] + a <= 10)]
        }
        #expect(try system.solve().conflicts.map(\.constraints) == sets)
    }

    @Test(arguments: 1...150)
    func withoutAnyMemberTheRestCanHold(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        var empty = LinearSystem()
        let lengths = (0..<5).map { empty.addVariable("v\($0)", nonNegative: true) }
        let rows = (0..<7).map { _ in
            let (first, second) = (random.pick(lengths), random.pick(lengths))
            let right = random.pick([0, 0.5, 1, -1]) * second + Double(random.integer(-20...20))
            return LinearConstraint(first, random.pick([.equal, .lessThanOrEqual]), right)
        }
        var whole = empty
        let ids = rows.map { whole.add($0) }
        for conflict in try whole.solve().conflicts {
            for dropped in conflict.constraints {
                var rest = empty
                for (id, row) in zip(ids, rows) where id != dropped && conflict.constraints.contains(id) {
                    rest.add(row)
                }
                #expect(try rest.solve().conflicts.isEmpty)
            }
        }
    }
}
