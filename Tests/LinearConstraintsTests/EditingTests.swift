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

    @Test func aNewConstantReusesTheReduction() throws {
        let solver = LinearSolver()
        var system = LinearSystem()
        let (screen, half) = (system.addVariable("screen"), system.addVariable("half"))
        let size = system.add(390 == screen)
        system.add(half == screen / 2)
        #expect(try !solver.solve(system).statistics.reusedReduction)
        system.setConstant(320, of: size)
        let solution = try solver.solve(system)
        #expect(solution.statistics.reusedReduction)
        #expect(solution[half] == 160)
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
                #expect(reused.values == fresh.values && reused.conflicts == fresh.conflicts, "seed \(seed)")
                if edit > 5 { #expect(reused.statistics.reusedReduction) }
            }
        }
    }
}
