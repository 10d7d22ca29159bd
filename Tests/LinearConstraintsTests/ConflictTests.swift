import LinearConstraints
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
                let last = members.max { (random.rows[$1].firmness, $0) < (random.rows[$0].firmness, $1) }
                #expect(last == Int(conflict.broken.index), "seed \(seed)")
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
