import Pantograph
import TestSupport
import Testing

/// The samples of `Docs/Research.md`, which works their numbers out.
struct SolverGuideTests {
    @Test func aNameAndATimeShareAWindow() throws {
        var system = LinearSystem()
        let window = system.addVariable("window", nonNegative: true)
        let name = system.addVariable("name", nonNegative: true)
        let time = system.addVariable("time", nonNegative: true)
        let timeX = system.addVariable("timeX")
        let size = system.add(window == 300)
        system.add(timeX + time == window - 16)
        system.add(timeX >= 16 + name + 8)
        let whole = system.add((name >= 220).priority(750))
        system.add((time >= 60).priority(751))
        let solution = try system.solve()  // name 200, time 60, timeX 224
        #expect(([name, time, timeX].map { solution[$0] }).elementsEqual([200, 60, 224], by: ~=))
        #expect(solution.statistics.glpkRows == 1)

        let both = solution[name + time]  // 260
        let lost = solution.error(of: whole)  // 20
        let growth = try solution.derivative(of: name, by: size)  // 1
        let prices = try solution.shadowPrices(of: size)  // -1 at priority 750
        #expect([both, lost, growth, prices[750] ?? 0].elementsEqual([260, 20, 1, -1], by: ~=))

        let solver = LinearSolver()
        system.remove(size)
        system.addEditVariable(window, at: 300)
        system.addStay(timeX, at: 224)
        var widths: [Double] = []
        for width in [280.0, 340, 400] {
            system.suggest(width, for: window)
            let step = try solver.solve(system)
            system.updateStays(from: step)
            widths.append(step[name])  // 180, 220, 220
        }
        #expect(widths.elementsEqual([180, 220, 220], by: ~=))

        system.suggest(300, for: window)
        system.setPriority(751, of: whole)
        system.setWeight(2, of: whole)
        let traded = try solver.solve(system)  // name 220, time 40
        #expect([traded[name], traded[time]].elementsEqual([220, 40], by: ~=))
    }
}
