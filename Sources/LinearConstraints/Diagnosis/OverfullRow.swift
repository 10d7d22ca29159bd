/// Turns one long proof into all the conflicts that it stands for.
///
/// A thousand views that are each 44 high do not fit a stack on one screen, and a proof says so of all the heights
/// at once. But a length is at least zero anyway, so the proof stays one with zero in place of any of them. Taken
/// in order, the first 19 heights fit, and each later one conflicts with those.
struct OverfullRow {
    private struct Member {
        let row: Int
        let factor: Double
        /// What the row adds to the contradiction.
        let pull: Double
        /// Set if the row only keeps this length above zero.
        let length: Int?
    }

    /// The conflicts of a shorter proof are found quickly enough one at a time.
    static var fewestMembers: Int { 48 }

    /// In the order that settles conflicts.
    private var members: [Member] = []
    /// The lengths that the proof takes to be zero, and that no row keeps above it.
    private let lengths: [Int]

    /// `order` has the unbroken required rows, firmest first. Those that keep one of the proof's lengths above zero
    /// join it.
    init(
        _ proof: [(row: Int, factor: Double)], bounds: [(variable: Int, factor: Double)],
        among order: [Int32],
        in problem: CheckedSystem
    ) {
        let matrix = problem.matrix
        var factors = [Double?](repeating: nil, count: matrix.count)
        for (row, factor) in proof { factors[row] = (factors[row] ?? 0) + factor }
        var zeros: [Int: Double] = [:]
        for (variable, factor) in bounds
        where variable < problem.kinds.count && problem.kinds[variable] == .length {
            zeros[variable, default: 0] += factor
        }
        for row in order.lazy.map(Int.init) {
            let (term, constant) = (matrix.terms(of: row).lowerBound, problem.constants[row])
            let length = problem.length(keptAboveZeroBy: row)
            var factor = factors[row]
            if factor == nil, let length, let share = zeros[length], share > 0 {
                (factor, zeros[length]) = (-share / matrix.coefficients[term], nil)
            }
            guard let factor else { continue }
            let pull = -factor * constant
            members.append(Member(row: row, factor: factor, pull: pull, length: pull > 0 ? length : nil))
        }
        lengths = Array(zeros.keys)
    }

    func conflicts() -> [ConflictingRows] {
        let first = members.lastIndex { $0.length == nil } ?? 0
        let noise = Tolerance.feasibility(at: members.reduce(0) { $0 + abs($1.pull) })
        var held = Array(members[..<first])
        var gap = held.reduce(0) { $0 + $1.pull }
        let everyLength = (lengths + members.compactMap(\.length)).sorted()
        var conflicts: [ConflictingRows] = []
        for member in members[first...] {
            guard gap + member.pull > noise else {
                held.append(member)
                gap += member.pull
                continue
            }
            // A short length that the contradiction can do without is no member.
            var (excess, rows, raised) = (gap + member.pull, [member.row], member.length.map { [$0] } ?? [])
            for other in held {
                if other.length != nil && excess - other.pull > noise {
                    excess -= other.pull
                } else {
                    rows.append(other.row)
                    if let length = other.length { raised.append(length) }
                }
            }
            var (zeros, next) = (everyLength, raised.sorted()[...])
            zeros.removeAll { $0 == next.first && next.popFirst() != nil }
            conflicts.append(
                ConflictingRows(
                    rows: rows.sorted(), lengths: zeros, broken: member.row, gap: excess / abs(member.factor),
                    needsPruning: false)
            )
            // Without this row, nothing of the proof is left.
            if member.length == nil { break }
        }
        return conflicts
    }
}

extension CheckedSystem {
    /// The length that a row is about, if it has no other term and does not let that be zero.
    func length(keptAboveZeroBy row: Int) -> Int? {
        let (terms, constant) = (matrix.terms(of: row), constants[row])
        guard terms.count == 1, kinds[matrix.variable(terms.lowerBound)] == .length,
            constant / matrix.coefficients[terms.lowerBound] > 0,
            relations[row] != (constant > 0 ? .lessThanOrEqual : .greaterThanOrEqual)
        else { return nil }
        return matrix.variable(terms.lowerBound)
    }
}
