import CGLPK
import Testing

@testable import LinearConstraints

@Suite struct FailureTests {
    @Test func malformedConstraintsAreNamed() throws {
        var foreign = LinearSystem()
        let strangers = [foreign.addVariable("other"), foreign.addVariable("beyond")]
        var base = LinearSystem()
        let x = base.addVariable("x")
        base.add(x >= 0)
        let faults: [(LinearConstraint, String)] = [
            (x == Double.nan, "nan"), (x <= Double.infinity, "inf"), (x / 0 == 1, "multiplies x by inf"),
            (x == 1e300, "1e+300"), ((x == 1).priority(0), "priority 0"),
            ((x == 1).priority(1001), "priority 1001"),
            ((x == 1).priority(Priority(.nan)), "priority nan"), (strangers[0] == 1, "another system"),
            (strangers[1] == 1, "another system"),
        ]
        for (constraint, words) in faults {
            var system = base
            let id = system.add(constraint)
            let error = try #require(throws: SolverError.self) { try system.solve() }
            #expect(error.message.contains(words) && error.constraint == id && !error.isTimeLimit)
            #expect(system.lpText().hasPrefix("\\ Not written"))
            system.remove(id)
            #expect(try system.solve()[x] == 0)
        }
    }

    @Test func aSolverSurvivesABadConstant() throws {
        let solver = LinearSolver()
        var system = LinearSystem()
        let x = system.addVariable("x")
        let pin = system.add(x == 1)
        _ = try solver.solve(system)
        system.setConstant(.nan, of: pin)
        #expect(throws: SolverError.self) { try solver.solve(system) }
        system.setConstant(3, of: pin)
        let solution = try solver.solve(system)
        #expect(solution[x] == 3)
        #expect(solution[Variable(index: 9)].isNaN && solution.error(of: ConstraintID(index: 9)).isNaN)
    }

    @Test func anotherSystemsIdentifierChangesNothing() throws {
        var first = LinearSystem()
        let x = first.addVariable("x")
        let shared = first.add(x >= 1)
        var second = first
        let (own, foreign) = (first.add(x == 5), second.add(x == 5))
        let conflicting = second.add(x == 6)
        first.add(x <= 9)
        let broken = try second.solve().conflicts[0].broken
        let results = [foreign, broken, second.constraints()[1].id].map {
            first.remove($0) || first.setConstant(7, of: $0)
        }
        #expect(results == [false, false, false] && broken == conflicting)
        #expect(try first.solve()[x] == 5 && first.solve().error(of: foreign).isNaN)
        #expect([first.remove(own), second.remove(shared), second.remove(broken)] == [true, true, true])
    }

    @Test func retriesKeepTolerancesInGLPKsRange() {
        var settings = glp_smcp()
        glp_init_smcp(&settings)
        for round in 0..<40 { settings.loosen(forFeasibility: round % 2 == 0) }
        #expect(settings.tol_bnd == 1e-2 && settings.tol_dj == 1e-2)
    }

    @Test func callsOfGLPKShareOneBudget() throws {
        let (settings, meter) = (glp_smcp(), Meter(timeLimit: 1000))
        var limits: [Int32] = []
        for _ in 1...2 {
            _ = try settings.run(within: meter) { settings, _ in
                limits.append(settings.pointee.tm_lim)
                let start = meter.elapsed
                while meter.elapsed < start + 0.01 {}
            }
        }
        #expect(limits[1] <= limits[0] - 9)
    }

    @Test func aRaggedTableIsRefused() {
        var table = RowTable()
        table.relations = [.equal]
        #expect(throws: SolverError.self) { try LinearSystem(kinds: [], rows: table) { _ in "" }.solve() }
    }

    @Test(arguments: SolverStrategy.allCases)
    func theTimeLimitIsAnError(strategy: SolverStrategy) throws {
        let system = RandomSystem(seed: 1).system
        for (limit, isTimeLimit) in [(0, true), (-1, false), (Double.nan, false)] {
            let options = SolverOptions(strategy: strategy, timeLimit: limit)
            #expect(
                #expect(throws: SolverError.self) { try system.solve(options) }?.isTimeLimit == isTimeLimit)
        }
        let unlimited = try system.solve(SolverOptions(strategy: strategy, timeLimit: .infinity))
        #expect(try isClose(unlimited.values, system.solve().values))
    }

    @Test func anAbortInGLPKBecomesAnError() throws {
        var twice = GLPKInput(rowLower: [1], rowUpper: [1])
        twice.columns.append(0, 1)
        twice.columns.append(0, 1)
        twice.endColumn(lower: 0, upper: 1)
        let error = #expect(throws: SolverError.self) {
            try GLPKProblem(twice, knownFeasible: false, meter: Meter(timeLimit: nil)).close()
        }
        #expect(error?.message.contains("GLPK stopped") == true)
        let pinned = RandomSystem(
            kinds: [.length], rows: [Row(terms: [(0, 2)], relation: .equal, constant: 8)])
        #expect(try pinned.solve(.direct).values == [4])
    }

    /// Other tests may run on other threads, which share GLPK's state if it has no thread-local storage.
    @Test(.enabled(if: glp_config("TLS") != nil))
    func glpkIsLeftAsItWasFound() throws {
        let random = RandomSystem(seed: 3, variables: 20...20, conflictPercent: 100)
        _ = try random.solve(.direct).ambiguities()
        #expect(glp_init_env() == 0)
        defer { glp_free_env() }
        let hostProblem = glp_create_prob()
        var (before, after): (Int32, Int32) = (0, 0)
        glp_mem_usage(&before, nil, nil, nil)
        _ = try random.solve(.direct).ambiguities()
        glp_mem_usage(&after, nil, nil, nil)
        #expect(before > 0 && after == before)
        #expect(glp_get_num_rows(hostProblem) == 0)
    }

    @Test func tasksDoNotDisturbEachOther() async throws {
        let systems = (0..<48).map { RandomSystem(seed: $0, variables: 10...20) }
        let expected = try systems.map { try $0.solve().values }
        try await withThrowingTaskGroup(of: Void.self) { group in
            for (index, random) in systems.enumerated() {
                group.addTask {
                    if index % 4 == 0 { try anAbortInGLPKBecomesAnError() }
                    #expect(throws: SolverError.self) { try random.scaled(by: .nan).solve() }
                    for strategy in SolverStrategy.allCases {
                        await Task.yield()
                        #expect(try isClose(random.solve(strategy).values, expected[index]))
                    }
                }
            }
            try await group.waitForAll()
        }
    }
}
