extension SparseRows {
    /// Rows mostly come before or after those that they depend on, so later sweeps find little.
    private static var mostSweeps: Int { 6 }

    /// Solves equations for their one unknown, one after another, and marks those unknowns as known.
    ///
    /// - Returns: The pivots in that order, and in their own order the rows that are no pivot.
    @inline(__always)
    func settle(isKnown: inout [Bool], isEquation: (Int) -> Bool) -> (pivots: [Pivot], rest: [Int32]) {
        var (pivots, rest) = ([Pivot](), [Int32]())
        withPointers { matrix in
            isKnown.withUnsafeMutableBufferPointer { isKnown in
                pivots = [Pivot](unsafeUninitializedCapacity: min(isKnown.count, count)) { pivots, settled in
                    @inline(__always) func settles(_ row: Int) -> Bool {
                        guard isEquation(row) else { return false }
                        var (unknowns, last) = (0, 0)
                        for term in matrix.terms(of: row) where !isKnown[matrix.variable(term)] {
                            (unknowns, last) = (unknowns &+ 1, term)
                        }
                        guard unknowns == 1 else { return false }
                        isKnown[matrix.variable(last)] = true
                        pivots[settled] = Pivot(row: row, term: last)
                        settled &+= 1
                        return true
                    }
                    rest = [Int32](0..<count) { !settles($0) }
                    for sweep in 1..<Self.mostSweeps where settled < isKnown.count {
                        let before = settled
                        for step in rest.indices {
                            let place = sweep % 2 == 0 ? step : rest.count - 1 - step
                            if settles(Int(rest[place])) { rest[place] = -1 }
                        }
                        if settled == before { break }
                        rest.removeAll { $0 < 0 }
                    }
                }
            }
        }
        return (pivots, rest)
    }
}

extension [Int32] {
    /// The numbers that pass a test. Room that stays empty is never touched, and so costs no memory.
    @inline(__always)
    init(_ numbers: Range<Int>, where passes: (Int) -> Bool) {
        self.init(unsafeUninitializedCapacity: numbers.count) { buffer, count in
            var kept = 0
            for number in numbers where passes(number) {
                buffer[kept] = Int32(truncatingIfNeeded: number)
                kept &+= 1
            }
            count = kept
        }
    }
}
