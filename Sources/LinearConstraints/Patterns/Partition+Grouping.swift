extension Partition {
    /// Makes parts and checks of some rows, and returns the parts' numbers.
    mutating func add(_ rest: consuming [Int32], of problem: CheckedSystem, library: inout ShapeLibrary)
        -> Range<Int32>
    {
        var rest = consume rest
        let first = rows.count
        if !places.isEmpty {
            rows.append(group(&rest, of: problem.matrix))
            findShapes(from: first, in: problem, library: &library)
        }
        whole.checks += rest.lazy.filter { [levels = problem.levels] in
            levels[Int($0)] == CheckedSystem.requiredLevel
        }
        return Int32(first)..<Int32(rows.count)
    }

    /// Moves the rows that have an unknown from `rest` into parts.
    private func group(_ rest: inout [Int32], of matrix: SparseRows) -> Grouping {
        let isKnown = isKnown
        // A union-find over the rows, in which a row's parent precedes it. A row with no unknown has none.
        var parents = [Int32](repeating: -1, count: rest.count)
        var firstRows = [Int32](repeating: -1, count: isKnown.count)
        var count: Int32 = 0
        matrix.withPointers { matrix in
            parents.withUnsafeMutableBufferPointer { parents in
                firstRows.withUnsafeMutableBufferPointer { firstRows in
                    for place in rest.indices {
                        var own = Int32(truncatingIfNeeded: place)
                        for term in matrix.terms(of: Int(rest[place])) where !isKnown[matrix.variable(term)] {
                            if firstRows[matrix.variable(term)] < 0 { firstRows[matrix.variable(term)] = own }
                            parents[Int(own)] = own
                            var other = firstRows[matrix.variable(term)]
                            while parents[Int(other)] != other {
                                parents[Int(other)] = parents[Int(parents[Int(other)])]
                                other = parents[Int(other)]
                            }
                            parents[Int(max(own, other))] = min(own, other)
                            own = min(own, other)
                        }
                    }
                }
                for place in parents.indices where parents[place] >= 0 {
                    let isFirst = parents[place] == place
                    parents[place] = isFirst ? count : parents[Int(parents[place])]
                    if isFirst { count += 1 }
                }
            }
        }
        let parts = Grouping(groups: Int(count)) { [rest] add in
            for place in rest.indices where parents[place] >= 0 { add(Int(rest[place]), Int(parents[place])) }
        }
        rest = [Int32](rest.indices) { parents[$0] < 0 }.map { rest[Int($0)] }
        return parts
    }

    /// Numbers each part's variables, and looks up its shape.
    private mutating func findShapes(
        from firstPart: Int, in problem: CheckedSystem, library: inout ShapeLibrary
    ) {
        let (rows, isKnown, kinds) = (rows, isKnown, problem.kinds)
        let (levels, relations, weights) = (problem.levels, problem.relations, problem.weights)
        // A level's number changes when another priority comes or goes, so a shape has the priority itself.
        let priorities = [1000, 1001] + problem.priorities
        var (places, owners) = (exchange(&places, with: []), exchange(&owners, with: []))
        var (starts, shapes) = ([Int32(0)], exchange(&shapes, with: []))
        starts.reserveCapacity(rows.count - firstPart + 1)
        if firstPart == 0 { shapes.reserveCapacity(rows.count) }
        let members = [Int32](unsafeUninitializedCapacity: isKnown.count) { members, count in
            withUnsafeTemporaryAllocation(of: UInt64.self, capacity: ShapeLibrary.mostWords + 1) { words in
                problem.matrix.withPointers { matrix in
                    for part in firstPart..<rows.count {
                        var (length, end) = (0, count)
                        @inline(__always) func write(_ word: UInt64) {
                            words[min(length, ShapeLibrary.mostWords)] = word
                            length &+= 1
                        }
                        for place in rows.places(of: part) {
                            let row = rows.member(place)
                            for term in matrix.terms(of: row) where !isKnown[matrix.variable(term)] {
                                let variable = matrix.variable(term)
                                if places[variable] < 0 {
                                    places[variable] = Int32(truncatingIfNeeded: end &- count)
                                    owners[variable] = Int32(truncatingIfNeeded: part)
                                    members[end] = Int32(truncatingIfNeeded: variable)
                                    end &+= 1
                                }
                                write(
                                    UInt64(truncatingIfNeeded: places[variable]) << 8
                                        | UInt64(kinds[variable].rawValue))
                                write(matrix.coefficients[term].bitPattern)
                            }
                            // No term starts with a word as large as these, and only a weight's has the sign.
                            write(priorities[Int(levels[row]) &+ 1].bitPattern)
                            write(UInt64(truncatingIfNeeded: relations[row].rawValue))
                            if weights[row] != 1 { write(weights[row].bitPattern | 1 << 63) }
                        }
                        count = end
                        starts.append(Int32(end))
                        shapes.append(library.number(of: UnsafeBufferPointer(rebasing: words.prefix(length))))
                    }
                }
            }
        }
        (self.places, self.owners, self.shapes) = (places, owners, shapes)
        variables.append(Grouping(starts: starts, members: members))
        variablesInParts += members.count
        whole.parts =
            Grouping(groups: library.shapes.count) { [old = whole.parts] add in
                for part in old { add(Int(part), Int(shapes[Int(part)])) }
                for part in firstPart..<shapes.count { add(part, Int(shapes[part])) }
            }.members
    }
}
