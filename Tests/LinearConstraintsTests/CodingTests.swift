import Foundation
import LinearConstraints
import TestSupport
import Testing

@Suite struct CodingTests {
    private func decoded<Value: Codable>(_ value: Value) throws -> Value {
        try JSONDecoder().decode(Value.self, from: JSONEncoder().encode(value))
    }

    /// A system with orders of its own for ties and conflicts, as a layout's has, less two of its rows.
    private func ranked(seed: Int) -> LinearSystem {
        var random = SeededGenerator(seed: seed)
        let plain = RandomSystem(seed: seed, variables: 4...10, conflictPercent: 40)
        var system = plain.system
        let ranks = Array(0..<Int32(plain.rows.count)).shuffled(using: &random)
        system.rows.precedence.conflicts = { ranks }
        system.rows.precedence.ties = Array(0..<Int32(plain.kinds.count)).shuffled(using: &random)
        for _ in 0..<2 { system.remove(ConstraintID(index: Int32(random.integer(0...plain.rows.count - 1)))) }
        return system
    }

    @Test func aDecodedOrRebuiltSystemHasTheSameSolution() throws {
        for seed in 0..<100 {
            let system = ranked(seed: seed)
            let (expected, read) = (try system.solve(), try decoded(system).solve())
            #expect(isClose(read.values, expected.values), "seed \(seed)")
            #expect(read.conflicts.map(\.broken) == expected.conflicts.map(\.broken), "seed \(seed)")
            #expect(try decoded(expected.conflicts) == expected.conflicts)

            var (rebuilt, twins) = (LinearSystem(), [Variable: Variable]())
            for variable in system.variables {
                twins[variable] = rebuilt.addVariable("twin", nonNegative: system.isNonNegative(variable))
            }
            for row in system.constraints() {
                var sum = LinearExpression()
                for (variable, coefficient) in row.terms {
                    sum += coefficient * (try #require(twins[variable]))
                }
                rebuilt.add(
                    LinearConstraint(sum, row.relation, LinearExpression(row.constant)).priority(row.priority)
                )
            }
            let solution = try rebuilt.solve()
            #expect(twins.allSatisfy { isClose(expected[$0], solution[$1]) }, "seed \(seed)")
        }
    }

    @Test func aDecodedSystemKeepsItsIdentifiersEditsStaysAndWeights() throws {
        var system = LinearSystem()
        let (x, y) = (system.addVariable("x"), system.addVariable("y"))
        let gone = system.add(x == 1)
        let gap = system.add(y >= x + 10)
        system.addEditVariable(x)
        system.addStay(y, at: 0)
        system.add((y == 0).priority(1).weight(0.5))
        system.remove(gone)
        var read = try decoded(system)
        #expect(
            [read.remove(gone), read.setConstant(20, of: gap), read.suggest(5, for: x)] == [
                false, true, true,
            ])
        read.updateStays(from: try read.solve())
        read.suggest(-50, for: x)
        #expect(try read.solve().values == [-50, 25])
    }

    @Test(arguments: [
        (#""format": 2, "nextID": 1"#, "format"), (#""format": 1, "nextID": 0"#, "nextID"),
        (#""format": 1, "nextID": 1, "tieOrder": [7]"#, "tieOrder"),
        (#""format": 1, "nextID": 1, "conflictOrder": [0, 0]"#, "conflictOrder"),
    ])
    func damageIsRefused(keys: String, word: String) {
        let text = """
            {\(keys), "variables": [{"name": "x", "nonNegative": false}],
             "constraints": [{"id": 0, "terms": [], "relation": "<=", "constant": 1, "priority": 1000}]}
            """
        let error = #expect(throws: DecodingError.self) {
            try JSONDecoder().decode(LinearSystem.self, from: Data(text.utf8))
        }
        #expect(String(describing: error).contains(word))
    }

    @Test func descriptionsReadAsEquations() throws {
        var system = LinearSystem()
        let (left, width) = (system.addVariable("left"), system.addVariable("width", nonNegative: true))
        system.add(left == 30)
        system.add(left + 2 * width <= 20)
        system.add((-left >= 0.5 - width).priority(.high).weight(2))
        #expect(
            "\(system)" == """
                c0: left == 30
                c1: left + 2 * width <= 20
                c2: -left + width >= 0.5 @750 weight 2
                width >= 0
                """)
        #expect("\(8 - 2 * left); \(left <= width + 1)" == "-2 * v0 + 8; v0 - v1 <= 1")
        let solution = try system.solve()
        #expect("\(solution)" == "left = 30\nwidth = 0\nc0, c1 and v1 >= 0 conflict; c1 is broken by 10")
        #expect(
            solution.conflicts.map(system.description(of:))
                == ["c0: left == 30\nc1: left + 2 * width <= 20 (broken by 10)\nwidth >= 0"])
    }
}
