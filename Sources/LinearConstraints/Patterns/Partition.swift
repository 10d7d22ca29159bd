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

    var whole = Schedule()
    /// Each part's rows in order, and its variables as those rows first mention them.
    var rows = Grouping()
    var variables = Grouping()
    /// Each variable's place among those of its part, or -1.
    var places: [Int32] = []
    /// Each part's number in the library of shapes.
    var shapes: [Int32] = []
    /// Whether some variable is in no row that could decide it.
    var hasLooseVariable: Bool {
        whole.settled.count + whole.derived.count + variablesInParts < isKnown.count
    }

    /// Whether each variable is settled.
    let isKnown: [Bool]
    /// The part that each variable is in, or -1.
    var owners: [Int32] = []
    var variablesInParts = 0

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

    /// Takes out each equality that has a variable to itself, until there is none.
    private static func derive(from rest: inout [Int32], of problem: CheckedSystem, isKnown: [Bool])
        -> [Pivot]
    {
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
}
