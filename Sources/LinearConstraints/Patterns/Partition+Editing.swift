extension Partition {
    /// Follows a change of a few rows, which are in order, by making anew the parts that they touch.
    ///
    /// - Returns: The new parts, or nil if the change reaches a row that gives a variable, or a variable that is in no part.
    mutating func update(
        rows changed: [Int32], from old: CheckedSystem, to problem: CheckedSystem, library: inout ShapeLibrary
    ) -> (retired: [Int32], added: Range<Int32>)? {
        // Retired parts stay in the arrays, so those are made anew now and then.
        guard rows.members.count <= 2 * problem.matrix.count + 64 else { return nil }
        var retired: [Int32] = []
        for matrix in [old.matrix, problem.matrix] {
            for row in changed where row < matrix.count {
                for variable in matrix.terms(of: Int(row)).lazy.map(matrix.variable) where !isKnown[variable]
                {
                    guard owners[variable] >= 0 else { return nil }
                    if !retired.contains(owners[variable]) { retired.append(owners[variable]) }
                }
            }
        }
        guard Self.move(&whole.settled, from: old.matrix, to: problem.matrix, unlessAmong: changed),
            Self.move(&whole.derived, from: old.matrix, to: problem.matrix, unlessAmong: changed)
        else { return nil }
        var rest = changed
        for part in retired.lazy.map(Int.init) {
            rest += rows.members[rows.places(of: part)].lazy.filter { !changed.contains($0) }
            for variable in variables.members[variables.places(of: part)] {
                (places[Int(variable)], owners[Int(variable)]) = (-1, -1)
            }
            variablesInParts -= variables.places(of: part).count
        }
        rest.sort()
        rest.removeLast(rest.count { $0 >= problem.matrix.count })
        whole.parts.removeAll(where: retired.contains)
        whole.checks.removeAll(where: changed.contains)
        return (retired, add(rest, of: problem, library: &library))
    }

    /// Finds the pivots' terms in a matrix in which other rows have changed. False if one of their own has.
    private static func move(
        _ pivots: inout [Pivot], from old: SparseRows, to new: SparseRows, unlessAmong changed: [Int32]
    ) -> Bool {
        let first = changed.first ?? .max
        for place in pivots.indices where pivots[place].row >= first {
            let (row, term) = (Int(pivots[place].row), pivots[place].term)
            if changed.contains(Int32(row)) { return false }
            pivots[place] = Pivot(row: row, term: Int(term + new.starts[row] - old.starts[row]))
        }
        return true
    }
}
