import LinearConstraints
import Testing

@Suite struct PriorityTests {
    @Test(arguments: SolverStrategy.allCases)
    func weakPrioritiesDoNotGangUp(strategy: SolverStrategy) throws {
        var system = LinearSystem()
        let width = system.addVariable("width")
        let strong = system.add((width >= 100).priority(501))
        let middle = system.add((width == 90).priority(500))
        system.add((width == 10).priority(10))
        let solution = try system.solve(SolverOptions(strategy: strategy))
        #expect(solution[width] == 100)
        #expect(solution.error(of: strong) == 0)
        #expect(solution.error(of: middle) == 10)
        #expect(try solution.ambiguities().isEmpty)
    }

    @Test(arguments: SolverStrategy.allCases)
    func aLargeCoefficientDoesNotOutweighAPriority(strategy: SolverStrategy) throws {
        var system = LinearSystem()
        let (left, right) = (system.addVariable("left"), system.addVariable("right"))
        let gap = system.addVariable("gap", nonNegative: true)
        system.add(left + gap + right == 300)
        system.add((left == 100).priority(750))
        system.add((1e6 * right == 250e6).priority(749.5))
        let solution = try system.solve(SolverOptions(strategy: strategy))
        #expect(isClose([solution[left], solution[gap], solution[right]], [100, 0, 200]))
    }

    @Test(arguments: SolverStrategy.allCases)
    func errorsAtOnePriorityAreSummed(strategy: SolverStrategy) throws {
        var system = LinearSystem()
        let width = system.addVariable("width")
        for wish in [10.0, 500, 40, 20, 30] { system.add((width == wish).priority(.low)) }
        #expect(try system.solve(SolverOptions(strategy: strategy))[width] == 30)
    }

    @Test func operatorsMeanWhatTheySay() throws {
        var system = LinearSystem()
        let (x, y, z) = (system.addVariable("x"), system.addVariable("y"), system.addVariable("z"))
        system.add(10 - x / 2 == 4)
        system.add(-y + 1 <= 2 * x - x * 3)
        system.add(13 >= y)
        system.add(z == y)
        let solution = try system.solve()
        #expect([solution[x], solution[y], solution[z]] == [12, 13, 13])
        #expect(system.name(of: y) == "y")
    }

    /// A row of labels 100 wide that must lose `missing` points: the weakest shrink to 20, one after another.
    @Test(arguments: [false, true], SolverStrategy.allCases)
    func labelsGiveWayInOrder(areCoupled: Bool, strategy: SolverStrategy) throws {
        let (count, missing) = (90, 40 * 80 + 30.0)
        var system = LinearSystem()
        var edge = LinearExpression(0)
        var widths: [Variable] = []
        for index in 0..<count {
            let (x, width) = (system.addVariable("x"), system.addVariable("width", nonNegative: true))
            system.add(x >= edge)
            system.add(width >= 20)
            system.add((width >= 100).priority(Priority(Double(700 + index))))
            if areCoupled, let last = widths.last { system.add((width == last).priority(100)) }
            widths.append(width)
            edge = x + width
        }
        system.add(edge == Double(100 * count) - missing)
        let solution = try system.solve(SolverOptions(strategy: strategy))
        #expect(isClose(widths.map { solution[$0] }, (0..<count).map { $0 < 40 ? 20 : $0 == 40 ? 70 : 100 }))
        #expect(try solution.ambiguities().isEmpty)
    }
}
