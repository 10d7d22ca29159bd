/// Writes each variable as a constant or as `scale * root + offset`, as far as equality rows allow.
///
/// A row defines its last unknown once the others have at most one root between them. When no row can, the
/// earliest unknown becomes a root. Only the offsets depend on the rows' constants.
struct Substitution {
    static var constant: Int32 { -1 }
    private static var unknown: Int32 { -2 }
    /// A row that would give a scale outside this range stays a row.
    private static var safeScales: ClosedRange<Double> { 1e-4...1e4 }

    /// The number of each variable's root in `kept`, or `constant`.
    private(set) var roots: [Int32]
    private(set) var scales: [Double]
    /// The variables that became roots.
    private(set) var kept: [Int32] = []
    /// The rows that define variables, in an order in which they can be evaluated.
    private(set) var pivots: [Pivot] = []
    private(set) var isPivot: [Bool]

    /// With `inRowOrder`, no row is used before the earlier ones have had their turn. That leaves more rows,
    /// but a contradiction then shows in the latest row involved instead of spreading from it.
    @inline(__always)
    init(
        _ matrix: SparseRows, variables: Int, inRowOrder: Bool = false, isKnown: (Int) -> Bool,
        isEquality: (Int) -> Bool
    ) {
        var roots = [Int32](repeating: Self.unknown, count: variables)
        for variable in roots.indices where isKnown(variable) { roots[variable] = Self.constant }
        var isPivot = [Bool](repeating: false, count: matrix.count)
        var pivots = [Pivot](repeating: Pivot(row: 0, term: 0), count: min(variables, matrix.count))
        // Rows mostly come after the rows they depend on, and one sweep settles those without an index.
        var (waiting, settled) = ([Int32](), 0)
        matrix.withPointers { matrix in
            roots.withUnsafeMutableBufferPointer { roots in
                pivots.withUnsafeMutableBufferPointer { pivots in
                    for row in 0..<matrix.count where isEquality(row) {
                        var (unknowns, last) = (0, 0)
                        for term in matrix.terms(of: row) where roots[matrix.variable(term)] == Self.unknown {
                            (unknowns, last) = (unknowns &+ 1, term)
                        }
                        if unknowns == 1 && !inRowOrder {
                            roots[matrix.variable(last)] = Self.constant
                            pivots[settled] = Pivot(row: row, term: last)
                            settled += 1
                        } else if unknowns > 0 {
                            waiting.append(Int32(row))
                        }
                    }
                }
            }
        }
        pivots.removeLast(pivots.count - settled)
        isPivot.withUnsafeMutableBufferPointer { for pivot in pivots { $0[Int(pivot.row)] = true } }
        (self.roots, self.pivots, self.isPivot) = (consume roots, consume pivots, consume isPivot)
        scales = [Double](repeating: 1, count: variables)
        if settled < variables { propagate(through: waiting, of: matrix, inRowOrder: inRowOrder) }
    }

    /// Completes `values`, in which the known variables are set and the roots are zero, to the offsets.
    func computeOffsets(in values: inout [Double], matrix: SparseRows, constants: [Double]) {
        matrix.withPointers { matrix in
            values.withUnsafeMutableBufferPointer { values in
                for pivot in pivots {
                    values[matrix.variable(Int(pivot.term))] = matrix.solve(
                        pivot, constant: constants[Int(pivot.row)], at: values)
                }
            }
        }
    }

    /// Adds a row, written in roots, to `sum`.
    @inline(__always)
    func rewrite(row: Int, of matrix: SparseRows, into sum: inout Accumulator) {
        for term in matrix.terms(of: row) {
            let variable = matrix.variable(term)
            if roots[variable] >= 0 {
                sum.add(Int(roots[variable]), matrix.coefficients[term] * scales[variable])
            }
        }
    }

    private mutating func propagate(through waiting: [Int32], of matrix: SparseRows, inRowOrder: Bool) {
        let uses = Grouping(groups: roots.count) { [roots] add in
            for (place, row) in waiting.enumerated() {
                for term in matrix.terms(of: Int(row)) where roots[matrix.variable(term)] == Self.unknown {
                    add(place, matrix.variable(term))
                }
            }
        }
        var unknowns = [Int32](repeating: 0, count: waiting.count)
        for place in uses.members { unknowns[Int(place)] += 1 }
        var admitted = inRowOrder ? 0 : waiting.count
        // Negated places. The earliest row goes first, so the work sweeps through memory and does not spread.
        var ready = MaxHeap()
        for place in 0..<admitted where unknowns[place] == 1 { ready.push(-place) }
        var candidate = 0
        while true {
            let settled: Int
            if let key = ready.pop() {
                guard let defined = define(by: Int(waiting[-key]), of: matrix) else { continue }
                settled = defined
            } else if admitted < waiting.count {
                if unknowns[admitted] == 1 { ready.push(-admitted) }
                admitted += 1
                guard unknowns[admitted - 1] == 2 else { continue }
                let variables = matrix.variables[matrix.terms(of: Int(waiting[admitted - 1]))].lazy.map(
                    Int.init)
                guard variables.allSatisfy({ roots[$0] < 0 }),
                    let earliest = variables.filter({ [roots] in roots[$0] == Self.unknown }).min()
                else { continue }
                settled = makeRoot(earliest)
            } else {
                while candidate < roots.count && roots[candidate] != Self.unknown { candidate += 1 }
                if candidate == roots.count { return }
                settled = makeRoot(candidate)
            }
            for use in uses.places(of: settled) {
                let place = uses.member(use)
                unknowns[place] -= 1
                if unknowns[place] == 1 && place < admitted { ready.push(-place) }
            }
        }
    }

    private mutating func makeRoot(_ variable: Int) -> Int {
        roots[variable] = Int32(kept.count)
        kept.append(Int32(variable))
        return variable
    }

    /// Defines the one unknown of a row and returns it, unless the row has none left or several roots.
    @inline(__always)
    private mutating func define(by row: Int, of matrix: SparseRows) -> Int? {
        var (root, sum, peak, pivot) = (Self.constant, 0.0, 0.0, -1)
        for term in matrix.terms(of: row) {
            let variable = matrix.variable(term)
            if roots[variable] == Self.unknown {
                pivot = term
            } else if roots[variable] != Self.constant {
                guard root == Self.constant || root == roots[variable] else { return nil }
                root = roots[variable]
                sum += matrix.coefficients[term] * scales[variable]
                peak = max(peak, abs(matrix.coefficients[term] * scales[variable]))
            }
        }
        guard pivot >= 0 else { return nil }
        let variable = matrix.variable(pivot)
        if abs(sum) <= Tolerance.cancellation * peak {
            roots[variable] = Self.constant
        } else {
            let scale = -sum / matrix.coefficients[pivot]
            guard Self.safeScales.contains(abs(scale)) else { return nil }
            roots[variable] = root
            scales[variable] = scale
        }
        pivots.append(Pivot(row: row, term: pivot))
        isPivot[row] = true
        return variable
    }
}
