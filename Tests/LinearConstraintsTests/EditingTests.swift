import LinearConstraints
import TestSupport
import Testing

@Suite struct EditingTests {
    @Test(arguments: SolverStrategy.allCases)
    func aRemovedConflictLeavesNoTrace(strategy: SolverStrategy) throws {
        let (solver, options) = (LinearSolver(), SolverOptions(strategy: strategy))
        var system = LinearSystem()
        let width = system.addVariable("width")
        let floor = system.add(width >= 20)
        system.add((width == 0).priority(.low))
        let ceiling = system.add(width <= 10)
        #expect(
            try solver.solve(system, options: options).conflicts.map(\.constraints) == [[floor, ceiling]])

        system.remove(ceiling)
        #expect(try solver.solve(system, options: options)[width] == 20)
        system.remove(floor)
        #expect(try solver.solve(system, options: options)[width] == 0)
        system.add(width >= 20)
        let solution = try solver.solve(system, options: options)
        #expect(solution[width] == 20)
        #expect(solution.conflicts.isEmpty)
        #expect(solution.error(of: ceiling) == 0)
    }

    @Test func aRemovedOrUnknownConstraintCannotBeEdited() {
        var system = LinearSystem()
        let constraint = system.add(system.addVariable("x") == 1)
        let outcomes = [
            system.remove(constraint), system.remove(constraint), system.setConstant(2, of: constraint),
            system.remove(ConstraintID(index: 7)),
        ]
        #expect(outcomes == [true, false, false, false])
    }

    @Test func identifiersOutliveTheRowsAroundThem() throws {
        var (system, random) = (LinearSystem(), SeededGenerator(seed: 1))
        let x = system.addVariable("x")
        var (live, gone) = ([(id: ConstraintID, floor: Double)](), [ConstraintID]())
        for _ in 0..<2000 {
            let floor = random.points(1...1000)
            live.append((system.add(x >= floor), floor))
            guard live.count > 40 else { continue }
            gone.append(live.remove(at: random.integer(0...40)).id)
            system.remove(gone[gone.count - 1])
        }
        #expect(system.rows.relations.count < 45)
        #expect(system.constraints().map(\.id) == live.map(\.id))
        #expect(live.allSatisfy { system[$0.id]?.constant == $0.floor })
        let highest = try #require(live.max { $0.floor < $1.floor })
        system.setConstant(5000, of: highest.id)
        let ceiling = system.add(x <= 4000)
        let solution = try system.solve()
        #expect(solution.conflicts.map(\.constraints) == [[highest.id, ceiling]])
        #expect(solution.error(of: ceiling) == 1000 && gone.allSatisfy { solution.error(of: $0) == 0 })
        #expect(system.lpText().contains(" \(ceiling): + 1.0 v0_x <= 4000"))
    }

    @Test func aStayHoldsWhatAnEditHasPushed() throws {
        let solver = LinearSolver()
        var system = LinearSystem()
        let (left, right) = (system.addVariable("left"), system.addVariable("right"))
        system.add(right >= left + 10)
        system.addStay(right, at: 30)
        let edit = system.addEditVariable(left)
        var rights: [Double] = []
        for value in [10.0, 20, 30, 40, 50, 60, 20] {
            system.suggest(value, for: left)
            let solution = try solver.solve(system)
            system.updateStays(from: solution)
            rights.append(solution[right])
        }
        #expect(rights == [30, 30, 40, 50, 60, 70, 70])
        system.remove(edit)
        #expect([system.suggest(1, for: left), system.suggest(1, for: right)] == [false, false])
    }

    @Test(arguments: SolverStrategy.allCases)
    func aWeightCountsOnlyWithinItsPriority(strategy: SolverStrategy) throws {
        let (solver, options) = (LinearSolver(), SolverOptions(strategy: strategy))
        var system = LinearSystem()
        let (x, y) = (system.addVariable("x"), system.addVariable("y"))
        system.add(x + y <= 100)
        let first = system.add((x == 80).priority(.low))
        system.add((y == 80).priority(.low).weight(2))
        #expect(try solver.solve(system, options: options).values == [20, 80])
        system.setWeight(1e6, of: first)
        #expect(try solver.solve(system, options: options).values == [80, 20])
        system.setPriority(249, of: first)
        #expect(try solver.solve(system, options: options).values == [20, 80])
        system.setWeight(0, of: first)
        #expect(#expect(throws: SolverError.self) { try system.solve(options) }?.constraint == first)
    }

    @Test func aUsedSolverAnswersLikeANewOne() throws {
        let solver = LinearSolver()
        for seed in 0..<60 {
            var random = RandomSystem(seed: seed, variables: 6...12)
            var generator = SeededGenerator(seed: seed)
            for edit in 0..<8 {
                let row = generator.integer(0...random.rows.count - 1)
                switch edit {
                case 1: random.rows[row].priority = 600
                case 2: random.rows[row].relation = .equal
                case 3: random.rows[row].terms = random.rows[row].terms.map { ($0, -$1) }
                case 4: random.rows[row].firmness = 7
                case 5: random.kinds[0] = random.kinds[0] == .length ? .position : .length
                default: random.rows[row].constant += 35
                }
                let (reused, fresh) = (try solver.solve(random.system), try random.solve())
                #expect(
                    isClose(reused.values, fresh.values) && reused.conflicts == fresh.conflicts,
                    "seed \(seed)")
            }
        }
    }
}
