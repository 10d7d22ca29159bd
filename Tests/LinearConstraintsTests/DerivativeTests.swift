import TestSupport
import Testing

@testable import LinearConstraints

/// Two labels share a width. The name wants 100 and gives way first; the time wants 40 and is at least 10.
@Suite struct DerivativeTests {
    private var system = LinearSystem()
    private let name: Variable
    private let time: Variable
    private let width: ConstraintID

    init() {
        name = system.addVariable("name", nonNegative: true)
        time = system.addVariable("time", nonNegative: true)
        width = system.add(name + time <= 0)
        system.add(time >= 10)
        system.add((name == 100).priority(.low).weight(3))
        system.add((time == 40).priority(.high))
    }

    private func solution(at points: Double) throws -> Solution {
        var copy = system
        copy.setConstant(points, of: width)
        return try copy.solve()
    }

    /// The breakpoints are at 10, 40 and 140.
    @Test(arguments: [(5.0, 0.0, 1.0), (10, 0, 1), (39, 0, 1), (40, 1, 0), (139.99, 1, 0), (140, 0, 0)])
    func aDerivativeIsTheSlopeToTheRight(points: Double, ofName: Double, ofTime: Double) throws {
        let solution = try solution(at: points)
        #expect(try solution.derivative(of: name, by: width) == ofName)
        #expect(try solution.derivative(of: 2 * name - time + 5, by: width) == 2 * ofName - ofTime)
    }

    @Test func aShadowPriceIsTheSlopeOfEachPrioritysError() throws {
        #expect(try solution(at: 5).shadowPrices(of: width) == [.required: -1, .high: -1, .low: 0])
        #expect(try solution(at: 10).shadowPrices(of: width) == [.required: 0, .high: -1, .low: 0])
        #expect(try solution(at: 40).shadowPrices(of: width) == [.required: 0, .high: 0, .low: -3])
        #expect(try solution(at: 140).shadowPrices(of: width) == [.required: 0, .high: 0, .low: 0])
    }

    @Test func derivativesAndGradientsAreTheDifferencesOfDirectSolves() throws {
        var (moving, breakpoints) = (0, 0)
        for seed in 0..<90 {
            let plain =
                seed % 3 == 0
                ? RandomSystem(seed: seed, variables: 3...10, conflictPercent: 25)
                : .list(seed: seed, cells: 2...4)
            let (start, last) = (try plain.solve(), Variable(index: Int32(plain.kinds.count - 1)))
            let gradient = try start.gradient(
                of: last + 2 * Variable(index: 1),
                by: plain.rows.indices.map { ConstraintID(index: Int32($0)) })
            for row in plain.rows.indices {
                func values(at distance: Double) throws -> [Double] {
                    var moved = plain
                    moved.rows[row].constant += distance
                    return try moved.solve(.direct).values
                }
                let (id, near) = (ConstraintID(index: Int32(row)), try values(at: 0.001))
                let expected = zip(try values(at: 0.002), near).map { ($0 - $1) / 0.001 }
                let place: Comment = "seed \(seed), row \(row)"
                #expect(isClose(try start.derivatives(by: id).slopes, expected), place)
                #expect(isClose(gradient[row], expected[expected.count - 1] + 2 * expected[1]), place)
                moving += gradient[row] == 0 ? 0 : 1
                breakpoints +=
                    isClose(zip(start.values, try values(at: -0.001)).map { ($0 - $1) / 0.001 }, expected)
                    ? 0 : 1
            }
        }
        #expect(moving > 100 && breakpoints > 50)
    }

    @Test func anotherSystemsConstraintIsAnError() throws {
        var other = LinearSystem()
        let foreign = other.add(other.addVariable("x") == 1)
        let solution = try solution(at: 50)
        #expect(throws: SolverError.self) { try solution.derivative(of: name, by: foreign) }
        #expect(solution[2 * name + time - 1] == 59)
    }
}
