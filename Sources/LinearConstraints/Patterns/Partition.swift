/// A system taken apart by its structure, whatever its constants.
///
/// Required equalities alone decide some variables, such as a window's width: those are *settled*. Others are in
/// no row but the equality that gives them, such as the top of a cell in a list: those are *derived* at the end. The
/// rest fall into *parts* that share no row, such as the labels of each cell.
struct Partition {
    /// The work of one solve, in order.
    struct Schedule {
        var settled: [Pivot] = []
        /// The required rows that have only settled variables.
        var checks: [Int32] = []
        /// Those of one shape are neighbours.
        var parts: [Int32] = []
        var derived: [Pivot] = []
    }

    private(set) var whole = Schedule()
    /// Each part's rows in order, and its variables as those rows first mention them.
    private(set) var rows = Grouping()
    private(set) var variables = Grouping()
    /// Each variable's place among those of its part, or -1.
    private(set) var places: [Int32] = []
    /// Each part's number in the library of shapes.
    private(set) var shapes: [Int32] = []
    /// Whether some variable is in no row that could decide it.
    var hasLooseVariable: Bool { whole.settled.count + whole.derived.count + variablesInParts < isKnown.count }

    /// Whether each variable is settled.
    private var isKnown: [Bool]
    /// The part that each variable is in, or -1.
    private var owners: [Int32] = []
    private var variablesInParts = 0

    /// A derived variable has no say in its parts, although its bound or the tie rule may give it one. For such a
    /// system, `derives` must be false.
    init(_ problem: CheckedSystem, derives: Bool, library: inout ShapeLibrary) {
        let (matrix, levels, relations) = (problem.matrix, problem.levels, problem.relations)
        var isKnown = [Bool](repeating: false, count: problem.kinds.count)
        var rest: [Int32]
        (whole.settled, rest) = matrix.settle(isKnown: &isKnown) {
            levels[$0] == CheckedSystem.requiredLevel && relations[$0] == .equal
        }
        self.isKnown = isKnown
        if whole.settled.count < isKnown.count {
            if derives { whole.derived = Self.derive(from: &rest, of: problem, isKnown: isKnown) }
            places = [Int32](repeating: -1, count: isKnown.count)
            owners = places
        }
        _ = add(rest, of: problem, library: &library)
    }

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
                for variable in matrix.terms(of: Int(row)).lazy.map(matrix.variable) where !isKnown[variable] {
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

    /// Makes parts and checks of some rows, and returns the parts' numbers.
    private mutating func add(_ rest: consuming [Int32], of problem: CheckedSystem, library: inout ShapeLibrary)
        -> Range<Int32>
    {
        var rest = consume rest
        let first = rows.count
        if !places.isEmpty {
            rows.append(group(&rest, of: problem.matrix))
            findShapes(from: first, in: problem, library: &library)
        }
        whole.checks += rest.lazy.filter { [levels = problem.levels] in levels[Int($0)] == CheckedSystem.requiredLevel }
        return Int32(first)..<Int32(rows.count)
    }

    /// Takes out each equality that has a variable to itself, until there is none.
    private static func derive(from rest: inout [Int32], of problem: CheckedSystem, isKnown: [Bool]) -> [Pivot] {
        // How many rows a variable is in, and their places in `rest` xor-ed together, which names the last one.
        var uses = [(count: Int32, places: Int32)](repeating: (0, 0), count: isKnown.count)
        var derived: [Pivot] = []
        problem.matrix.withPointers { matrix in
            uses.withUnsafeMutableBufferPointer { uses in
                @inline(__always) func count(_ place: Int32, by change: Int32) {
                    for term in matrix.terms(of: Int(rest[Int(place)])) {
                        uses[matrix.variable(term)].count &+= change
                        uses[matrix.variable(term)].places ^= place
                    }
                }
                for place in 0..<Int32(rest.count) { count(place, by: 1) }
                var lone = [Int32](isKnown.indices) { uses[$0].count == 1 && !isKnown[$0] }
                while let variable = lone.popLast().map(Int.init) {
                    let (remaining, place) = uses[variable]
                    guard remaining == 1, problem.isRequiredEquality(Int(rest[Int(place)])) else { continue }
                    count(place, by: -1)
                    for term in matrix.terms(of: Int(rest[Int(place)])) {
                        let other = matrix.variable(term)
                        if other == variable { derived.append(Pivot(row: Int(rest[Int(place)]), term: term)) }
                        if uses[other].count == 1 && !isKnown[other] { lone.append(Int32(other)) }
                    }
                    rest[Int(place)] = -1
                }
            }
        }
        if !derived.isEmpty { rest.removeAll { $0 < 0 } }
        derived.reverse()
        return derived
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
    private mutating func findShapes(from firstPart: Int, in problem: CheckedSystem, library: inout ShapeLibrary) {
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
                                write(UInt64(truncatingIfNeeded: places[variable]) << 8 | UInt64(kinds[variable].rawValue))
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
        whole.parts = Grouping(groups: library.shapes.count) { [old = whole.parts] add in
            for part in old { add(Int(part), Int(shapes[Int(part)])) }
            for part in firstPart..<shapes.count { add(part, Int(shapes[part])) }
        }.members
    }
}
