/// Looks near each broken row for fewer rows that it conflicts with.
///
/// A height of at most 10 conflicts with a chain of equal heights that leads back to one of 44, and also with a
/// height of at least 30 on the same view. The pair is the better explanation. Which row breaks does not change.
struct ShortConflicts {
    /// The search ends with this many rows around the broken one.
    private static var mostRows: Int { 48 }

    private let problem: CheckedSystem
    /// The rows that hold, by variable, shortest first.
    private let uses: Grouping

    /// `problem` has the broken rows at their own level.
    static func shorten(_ conflicts: [ConflictingRows], in problem: CheckedSystem, meter: Meter)
        throws(SolverError) -> [ConflictingRows]
    {
        let long = conflicts.indices.filter { conflicts[$0].rows.count > 2 && conflicts[$0].needsPruning }
        if long.isEmpty { return conflicts }
        let search = ShortConflicts(problem)
        var conflicts = conflicts
        for place in long { conflicts[place] = try search.shortened(conflicts[place], meter: meter) }
        return conflicts
    }

    private init(_ problem: CheckedSystem) {
        self.problem = problem
        let matrix = problem.matrix
        let byLength = Grouping(groups: 5) { add in
            for row in 0..<matrix.count where problem.levels[row] == CheckedSystem.requiredLevel {
                add(row, min(4, matrix.terms(of: row).count))
            }
        }
        uses = Grouping(groups: problem.kinds.count) { add in
            for row in byLength.members.lazy.map(Int.init) {
                for term in matrix.terms(of: row) { add(row, matrix.variable(term)) }
            }
        }
    }

    /// Adds rows in order of their distance, and looks for a conflict each time that their number has doubled. The
    /// others hold together, so any conflict has the broken row.
    private func shortened(_ conflict: ConflictingRows, meter: Meter) throws(SolverError) -> ConflictingRows {
        var (near, visited) = ([conflict.broken], 0)
        while visited < near.count && near.count < Self.mostRows {
            let ring = near[visited...].flatMap { problem.matrix.terms(of: $0).prefix(Self.mostRows) }
                .flatMap {
                    uses.places(of: problem.matrix.variable($0)).prefix(Self.mostRows).map(uses.member)
                }
            visited = near.count
            for row in ring.sorted(by: { (length(of: $0), $0) < (length(of: $1), $1) })
            where near.count < Self.mostRows && !near.contains(row) {
                near.append(row)
            }
        }
        var count = 1
        while count < near.count {
            count = min(2 * count, near.count)
            guard
                var found = try ConflictingRows.find(
                    among: near[..<count].sorted(), in: problem, meter: meter)
            else { continue }
            found.broken = conflict.broken
            found = try found.pruned(in: problem, meter: meter)
            guard found.rows.count < conflict.rows.count,
                let own = found.factors.first(where: { $0.row == conflict.broken })
            else { break }
            return ConflictingRows(
                rows: found.rows, lengths: found.lengths, broken: conflict.broken,
                gap: found.gap / abs(own.factor), isPruned: true)
        }
        return conflict
    }

    private func length(of row: Int) -> Int { problem.matrix.terms(of: row).count }
}
