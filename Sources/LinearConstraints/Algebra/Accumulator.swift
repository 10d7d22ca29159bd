/// Sums sparse rows in time proportional to their terms, and recognises terms that cancel.
struct Accumulator {
    struct Term {
        let variable: Int
        fileprivate var total: Double
        fileprivate var peak: Double

        /// The sum, or zero if only rounding error is left of it.
        var coefficient: Double { abs(total) <= Tolerance.cancellation * peak ? 0 : total }
    }

    /// In order of first appearance, cancelled ones included.
    private(set) var terms: [Term] = []
    private var slots: [Int32]

    init(variables: Int) {
        slots = [Int32](repeating: -1, count: variables)
        terms.reserveCapacity(8)
    }

    /// Returns whether the variable is new to the sum.
    @inline(__always) @discardableResult
    mutating func add(_ variable: Int, _ coefficient: Double) -> Bool {
        let slot = Int(slots[variable])
        if slot < 0 {
            slots[variable] = Int32(terms.count)
            terms.append(Term(variable: variable, total: coefficient, peak: abs(coefficient)))
        } else {
            terms[slot].total += coefficient
            terms[slot].peak = max(terms[slot].peak, abs(coefficient))
        }
        return slot < 0
    }

    func coefficient(of variable: Int) -> Double {
        slots[variable] < 0 ? 0 : terms[Int(slots[variable])].coefficient
    }

    /// Takes a variable that is in the sum out of it, and returns its coefficient.
    mutating func take(_ variable: Int) -> Double {
        let slot = Int(slots[variable])
        defer { terms[slot].total = 0 }
        return terms[slot].coefficient
    }

    mutating func clear() {
        while let term = terms.popLast() { slots[term.variable] = -1 }
    }

    /// Appends the sum to the row being written, and returns how many terms it has.
    @discardableResult
    func write(to matrix: inout SparseRows) -> Int {
        let before = matrix.variables.count
        for term in terms where term.coefficient != 0 { matrix.append(term.variable, term.coefficient) }
        return matrix.variables.count - before
    }
}
