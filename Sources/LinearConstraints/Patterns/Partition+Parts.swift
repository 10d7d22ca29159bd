extension Partition {
    /// Where each part's rows and variables are, without checks of the indices.
    struct Pointers {
        fileprivate let rowStarts: UnsafeBufferPointer<Int32>
        fileprivate let variableStarts: UnsafeBufferPointer<Int32>
        fileprivate let variables: UnsafeBufferPointer<Int32>

        @inline(__always)
        func places(of part: Int) -> (firstRow: Int, variables: UnsafeBufferPointer<Int32>) {
            let range = Range(uncheckedBounds: (Int(variableStarts[part]), Int(variableStarts[part &+ 1])))
            return (Int(rowStarts[part]), UnsafeBufferPointer(rebasing: variables[range]))
        }
    }

    @inline(__always)
    func withPointers(_ body: (Pointers) -> Void) {
        rows.starts.withUnsafeBufferPointer { rowStarts in
            variables.starts.withUnsafeBufferPointer { starts in
                variables.members.withUnsafeBufferPointer {
                    body(Pointers(rowStarts: rowStarts, variableStarts: starts, variables: $0))
                }
            }
        }
    }

    /// Moves the settled terms of some parts' rows into their constants, which are in the order of `rows.members`.
    /// It leaves the parts' variables at zero.
    func gather(
        _ parts: [Int32], of problem: CheckedSystem, values: inout [Double], into constants: inout [Double]
    ) {
        let (rows, variables, given) = (rows, variables, problem.constants)
        problem.matrix.withPointers { matrix in
            values.withUnsafeMutableBufferPointer { values in
                constants.withUnsafeMutableBufferPointer { constants in
                    for part in parts {
                        for place in variables.places(of: Int(part)) { values[variables.member(place)] = 0 }
                        for place in rows.places(of: Int(part)) {
                            let row = rows.member(place)
                            constants[place] =
                                given[row] - matrix.sum(ofRow: row, at: UnsafeBufferPointer(values))
                        }
                    }
                }
            }
        }
    }

    /// Some parts as a system of their own, with the constants that were gathered, and its variables in the whole.
    func extract(_ parts: [Int32], from problem: CheckedSystem, constants: [Double]) -> (
        problem: CheckedSystem, variables: [Int32]
    ) {
        let (whole, rowCount) = (problem.matrix, parts.reduce(0) { $0 + rows.places(of: Int($1)).count })
        var (matrix, ownConstants, ownRows, ownVariables) = (SparseRows(), [Double](), [Int32](), [Int32]())
        matrix.reserve(rows: rowCount, terms: 3 * rowCount)
        ownConstants.reserveCapacity(rowCount)
        ownRows.reserveCapacity(rowCount)
        ownVariables.reserveCapacity(parts.reduce(0) { $0 + variables.places(of: Int($1)).count })
        for part in parts.lazy.map(Int.init) {
            for place in rows.places(of: part) {
                for term in whole.terms(of: rows.member(place)) where places[whole.variable(term)] >= 0 {
                    matrix.append(
                        ownVariables.count + Int(places[whole.variable(term)]), whole.coefficients[term])
                }
                matrix.endRow()
            }
            ownConstants += constants[rows.places(of: part)]
            ownRows += rows.members[rows.places(of: part)]
            ownVariables += variables.members[variables.places(of: part)]
        }
        let own = CheckedSystem(
            rows: ownRows, variables: ownVariables, of: problem, matrix: matrix, constants: ownConstants)
        return (own, ownVariables)
    }

    func looseVariables(in problem: CheckedSystem) -> [Int32] {
        var isLoose = zip(isKnown, places).map { !$0 && $1 < 0 }
        for pivot in whole.derived { isLoose[problem.matrix.variable(Int(pivot.term))] = false }
        return [Int32](isLoose.indices) { isLoose[$0] }
    }

    /// Whether the tie rule would weigh a derived variable when it settles some that are free to move.
    ///
    /// It settles every length before any position, so a length may lead to derived positions.
    func derivedHaveSay(over moving: [Int32], in problem: CheckedSystem) -> Bool {
        guard !moving.isEmpty, !whole.derived.isEmpty else { return false }
        let (matrix, kinds) = (problem.matrix, problem.kinds)
        var leads = [(toAny: Bool, toLength: Bool)](repeating: (false, false), count: kinds.count)
        for pivot in whole.derived.reversed() {
            let derived = matrix.variable(Int(pivot.term))
            let toLength = leads[derived].toLength || kinds[derived] == .length
            for term in matrix.terms(of: Int(pivot.row)) where term != pivot.term {
                leads[matrix.variable(term)] = (true, toLength || leads[matrix.variable(term)].toLength)
            }
        }
        return moving.lazy.map(Int.init).contains {
            kinds[$0] == .length ? leads[$0].toLength : leads[$0].toAny
        }
    }

    /// The work that is left when only the marked rows have new constants.
    func schedule(after isChanged: [Bool], in problem: CheckedSystem) -> Schedule {
        let matrix = problem.matrix
        var moves = [Bool](repeating: false, count: problem.kinds.count)
        func isReached(_ row: Int32) -> Bool {
            isChanged[Int(row)] || matrix.terms(of: Int(row)).contains { moves[matrix.variable($0)] }
        }
        func follow(_ pivot: Pivot) -> Bool {
            guard isReached(pivot.row) else { return false }
            moves[matrix.variable(Int(pivot.term))] = true
            return true
        }
        let settled = whole.settled.filter(follow)
        let parts = whole.parts.filter { part in
            guard rows.members[rows.places(of: Int(part))].contains(where: isReached) else { return false }
            for place in variables.places(of: Int(part)) { moves[variables.member(place)] = true }
            return true
        }
        return Schedule(
            settled: settled, checks: whole.checks.filter(isReached), parts: parts,
            derived: whole.derived.filter(follow))
    }
}
