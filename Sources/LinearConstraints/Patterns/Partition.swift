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
    private(set) var hasLooseVariable = false

    /// A derived variable has no say in its parts, although its bound or the tie rule may give it one. For such a
    /// system, `derives` must be false.
    init(_ problem: CheckedSystem, derives: Bool, library: inout ShapeLibrary) {
        let (matrix, levels, relations) = (problem.matrix, problem.levels, problem.relations)
        var isKnown = [Bool](repeating: false, count: problem.kinds.count)
        var rest: [Int32]
        (whole.settled, rest) = matrix.settle(isKnown: &isKnown) {
            levels[$0] == CheckedSystem.requiredLevel && relations[$0] == .equal
        }
        if whole.settled.count < isKnown.count {
            if derives { whole.derived = Self.derive(from: &rest, of: problem, isKnown: isKnown) }
            group(&rest, of: matrix, isKnown: isKnown)
            findShapes(in: problem, isKnown: isKnown, library: &library)
            hasLooseVariable = whole.settled.count + whole.derived.count + variables.members.count < isKnown.count
        }
        whole.checks = rest.filter { levels[Int($0)] == CheckedSystem.requiredLevel }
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
    private mutating func group(_ rest: inout [Int32], of matrix: SparseRows, isKnown: [Bool]) {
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
        rows = Grouping(groups: Int(count)) { [rest] add in
            for place in rest.indices where parents[place] >= 0 { add(Int(rest[place]), Int(parents[place])) }
        }
        rest = [Int32](rest.indices) { parents[$0] < 0 }.map { rest[Int($0)] }
    }

    /// Numbers each part's variables, and looks up its shape.
    private mutating func findShapes(in problem: CheckedSystem, isKnown: [Bool], library: inout ShapeLibrary) {
        var places = [Int32](repeating: -1, count: isKnown.count)
        var (starts, shapes) = ([Int32](repeating: 0, count: rows.count + 1), [Int32]())
        shapes.reserveCapacity(rows.count)
        let (rows, kinds, levels, relations) = (rows, problem.kinds, problem.levels, problem.relations)
        // A level's number changes when another priority comes or goes, so a shape has the priority itself.
        let (priorities, isWeighted) = ([1000, 1001] + problem.priorities, !problem.weights.listed.isEmpty)
        let members = [Int32](unsafeUninitializedCapacity: isKnown.count) { members, count in
            withUnsafeTemporaryAllocation(of: UInt64.self, capacity: ShapeLibrary.mostWords + 1) { words in
                problem.matrix.withPointers { matrix in
                    places.withUnsafeMutableBufferPointer { places in
                        for part in 0..<rows.count {
                            var (length, first) = (0, count)
                            @inline(__always) func write(_ word: UInt64) {
                                words[min(length, ShapeLibrary.mostWords)] = word
                                length &+= 1
                            }
                            for place in rows.places(of: part) {
                                let row = rows.member(place)
                                for term in matrix.terms(of: row) where !isKnown[matrix.variable(term)] {
                                    let variable = matrix.variable(term)
                                    if places[variable] < 0 {
                                        places[variable] = Int32(truncatingIfNeeded: count &- first)
                                        members[count] = Int32(truncatingIfNeeded: variable)
                                        count &+= 1
                                    }
                                    write(UInt64(places[variable]) << 8 | UInt64(kinds[variable].rawValue))
                                    write(matrix.coefficients[term].bitPattern)
                                }
                                // No term starts with a word as large as these.
                                write(priorities[Int(levels[row]) + 1].bitPattern)
                                write(UInt64(truncatingIfNeeded: relations[row].rawValue))
                                if isWeighted { write(problem.weights[row].bitPattern) }
                            }
                            starts[part + 1] = Int32(count)
                            shapes.append(library.number(of: UnsafeBufferPointer(rebasing: words.prefix(length))))
                        }
                    }
                }
            }
        }
        (self.places, self.shapes, variables) = (places, shapes, Grouping(starts: starts, members: members))
        whole.parts = Grouping(groups: library.shapes.count) { add in
            for part in shapes.indices { add(part, Int(shapes[part])) }
        }.members
    }
}
