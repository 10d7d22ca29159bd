/// Rows of a problem that cannot all hold, and the lengths whose bound of zero takes part.
struct ConflictingRows {
    /// In order.
    let rows: [Int]
    let lengths: [Int]
    /// The row that gives way.
    var broken: Int
    /// How far the broken row is from holding if the others do.
    let gap: Double
    /// The rows' constants times these sum to minus the gap. Only `find` gives them.
    var factors: [(row: Int, factor: Double)] = []
    /// Whether the first proof had more rows.
    var isPruned = false
    /// False if needless members were left out as it was found.
    var needsPruning = true

    /// Pruning solves a set once for each row. So it takes every small set, but only the first few large ones.
    /// The others stay as their proofs gave them.
    static func prune(_ sets: inout [ConflictingRows], in problem: CheckedSystem, meter: Meter)
        throws(SolverError)
    {
        let (smallSizes, largeSizes, mostLargeSets) = (0...32, 33...256, 4)
        func places(ofSizes sizes: ClosedRange<Int>) -> [Int] {
            sets.indices.filter { sets[$0].needsPruning && sizes.contains(sets[$0].rows.count) }
        }
        for place in places(ofSizes: smallSizes) + places(ofSizes: largeSizes).prefix(mostLargeSets) {
            sets[place] = try sets[place].pruned(in: problem, meter: meter)
        }
    }

    /// The set without the rows that it needs only for a bound which its other rows have too.
    ///
    /// A proof has no needless member, but it picks its bounds. From `a <= -20` and `b == a / 2 - 8` it may
    /// conclude that `b` is negative, although `a` already is.
    func pruned(in problem: CheckedSystem, meter: Meter) throws(SolverError) -> ConflictingRows {
        var least = self
        for row in rows where row != broken && least.rows.contains(row) {
            least = try Self.find(among: least.rows.filter { $0 != row }, in: problem, meter: meter) ?? least
        }
        (least.broken, least.isPruned) = (broken, least.rows.count < rows.count)
        return least
    }

    /// A conflict among some rows, all taken as required.
    static func find(among rows: [Int], in problem: CheckedSystem, meter: Meter) throws(SolverError)
        -> ConflictingRows?
    {
        var table = RowTable()
        var (variables, places) = ([Int](), [Int: Int32]())
        for row in rows {
            for term in problem.matrix.terms(of: row) {
                let variable = problem.matrix.variable(term)
                let place = places[variable] ?? Int32(variables.count)
                if places.updateValue(place, forKey: variable) == nil { variables.append(variable) }
                table.variables.append(place)
                table.coefficients.append(problem.matrix.coefficients[term])
            }
            table.starts.append(Int32(table.variables.count))
            table.relations.append(problem.relations[row])
            table.constants.append(problem.constants[row])
            table.priorities.append(Priority.required.rawValue)
            table.firmness.append(problem.firmness[row])
        }
        let part = LinearSystem(kinds: variables.map { problem.kinds[$0] }, rows: table) { _ in "" }
        let found: ConflictingRows?
        do throws(SolverError) {
            found = try ConflictSearch.anyConflict(in: CheckedSystem(part), meter: meter)
        } catch {
            // The larger set is a conflict all the same.
            if error.isTimeLimit { throw error }
            return nil
        }
        return found.map { found in
            ConflictingRows(
                rows: found.rows.map { rows[$0] }, lengths: found.lengths.map { variables[$0] }.sorted(),
                broken: rows[found.broken], gap: found.gap,
                factors: found.factors.map { (rows[$0.row], $0.factor) })
        }
    }
}
