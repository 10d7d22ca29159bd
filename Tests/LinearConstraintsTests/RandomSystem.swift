import LinearConstraints
import TestSupport

struct Row {
    var terms: [(variable: Int, coefficient: Double)]
    var relation: Relation
    var constant: Double
    var priority = 1000.0
    var firmness: UInt8 = 0

    func error(at values: [Double]) -> Double {
        let excess = terms.reduce(-constant) { $0 + $1.coefficient * values[$1.variable] }
        return relation == .equal ? abs(excess) : max(0, -Double(relation.rawValue) * excess)
    }
}

/// A system as plain data that a test can take apart.
struct RandomSystem {
    var kinds: [VariableKind]
    var rows: [Row] = []

    var system: LinearSystem {
        var table = RowTable()
        for row in rows {
            table.variables += row.terms.map { Int32($0.variable) }
            table.coefficients += row.terms.map(\.coefficient)
            table.starts.append(Int32(table.variables.count))
            table.relations.append(row.relation)
            table.constants.append(row.constant)
            table.priorities.append(row.priority)
            table.firmness.append(row.firmness)
        }
        return LinearSystem(kinds: kinds, rows: table) { "x\($0)" }
    }

    func solve(_ strategy: SolverStrategy = .reduced) throws -> Solution {
        try system.solve(SolverOptions(strategy: strategy))
    }

    /// The summed error at each priority. Broken rows count as priority 1001.
    func errors(of solution: Solution) -> [Double: Double] {
        let broken = Set(solution.conflicts.map { Int($0.broken.index) })
        return rows.enumerated().reduce(into: [:]) { sums, row in
            sums[broken.contains(row.offset) ? 1001 : row.element.priority, default: 0] += row.element.error(
                at: solution.values)
        }
    }

    func scaled(by factor: Double) -> RandomSystem {
        var copy = self
        for row in rows.indices { copy.rows[row].constant *= factor }
        return copy
    }
}

extension RandomSystem {
    /// Rows around a random point. Round numbers make ties and degenerate corners common.
    init(seed: Int, variables: ClosedRange<Int> = 1...12, conflictPercent: Int = 10) {
        var random = SeededGenerator(seed: seed)
        let count = random.integer(variables)
        let kinds: [VariableKind] = (0..<count).map { _ in random.pick([.length, .position]) }
        let point = kinds.map { Double(5 * random.integer(($0 == .length ? 0 : -10)...20)) }
        let requiredPercent = random.pick([20, 50, 80])
        self.init(kinds: kinds)
        for _ in 0..<random.integer(count / 2...count * 5 / 2) {
            let near = random.integer(0...count - 1)
            let terms = (0..<random.pick([0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4])).map { _ in
                (
                    (near + random.integer(0...6)) % count,
                    random.pick([1, 1, 1, 1, -1, -1, -1, 0.5, 2, 1.0 / 3, -1.5, 0])
                )
            }
            var row = Row(
                terms: terms, relation: random.pick([.lessThanOrEqual, .equal, .greaterThanOrEqual]),
                constant: terms.reduce(0) { $0 + point[$1.0] * $1.1 }, firmness: random.pick([0, 0, 1, 255]))
            if random.integer(1...100) > requiredPercent {
                row.priority = random.pick([999.5, 750, 750, 251, 250, 250, 50])
            }
            if row.priority < 1000 || random.integer(1...100) <= conflictPercent {
                row.constant += Double(5 * random.integer(-6...6))
            } else {
                row.constant -= Double(row.relation.rawValue) * random.pick([0, 0, 5, 30])
            }
            rows.append(row)
        }
    }
}

func isClose(_ first: Double?, _ second: Double?, within tolerance: Double = 1e-6) -> Bool {
    guard let first, let second else { return first == second }
    return abs(first - second) <= tolerance
}

func isClose(_ first: [Double], _ second: [Double]) -> Bool {
    first.elementsEqual(second) { isClose($0, $1) }
}
