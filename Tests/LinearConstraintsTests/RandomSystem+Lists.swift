import LinearConstraints
import TestSupport

extension RandomSystem {
    /// A list of cells of one to three random shapes, each cell with constants of its own. All depend on one shared
    /// width, whose row is the first, and a chain of tops may run through them.
    static func list(seed: Int, cells: ClosedRange<Int>) -> RandomSystem {
        var random = SeededGenerator(seed: seed)
        var whole = RandomSystem(
            kinds: [.length], rows: [Row(terms: [(0, 1)], relation: .equal, constant: 100)])
        let hasTies = random.chance(percent: 35)
        let shapes = (0..<random.integer(1...3)).map { number in
            var shape = RandomSystem(seed: 10 * seed + number, variables: 1...5, conflictPercent: 0)
            // A wish for each variable, at a priority of its own, leaves no tie.
            for variable in shape.kinds.indices where !hasTies {
                let wish = Double(5 * random.integer(0...20))
                shape.rows.append(
                    Row(
                        terms: [(variable, 1)], relation: .equal, constant: wish,
                        priority: Double(2 + variable)))
            }
            let shares = shape.rows.map { row in
                random.chance(percent: row.priority < 1000 ? 50 : 5) ? random.pick([1, -1, 0.5]) : 0
            }
            return (shape, shares)
        }
        let topKind: VariableKind? = random.pick([nil, .position, .position, .length])
        var top = 0
        for _ in 0..<random.integer(cells) {
            let ((shape, shares), first) = (random.pick(shapes), whole.kinds.count)
            for (var row, share) in zip(shape.rows, shares) {
                row.terms = row.terms.map { ($0 + first, $1) } + (share == 0 ? [] : [(0, share)])
                row.constant += 100 * share + (row.priority < 1000 ? Double(5 * random.integer(-3...3)) : 0)
                whole.rows.append(row)
            }
            whole.kinds += shape.kinds
            guard let topKind else { continue }
            let terms: [(Int, Double)] = [(whole.kinds.count, 1), (top, -1), (first, -1)]
            whole.rows.append(Row(terms: terms, relation: .equal, constant: 8))
            top = whole.kinds.count
            whole.kinds.append(topKind)
        }
        return whole
    }
}
