/// Rewrites a sum in which some variables are defined in terms of earlier ones.
///
/// The latest definition is always expanded first, so each is visited once and terms cancel early.
struct Expansion {
    private(set) var sum: Accumulator
    /// The number of each variable's definition, or -1.
    private let definitions: [Int32]
    /// The sum's defined variables, each as its definition's number above its own.
    private var heap = MaxHeap()

    init(definitions: [Int32]) {
        self.definitions = definitions
        sum = Accumulator(variables: definitions.count)
    }

    init(pivots: [Pivot], in matrix: SparseRows, variables: Int) {
        var definitions = [Int32](repeating: -1, count: variables)
        for (number, pivot) in pivots.enumerated() {
            definitions[matrix.variable(Int(pivot.term))] = Int32(number)
        }
        self.init(definitions: definitions)
    }

    @inline(__always)
    mutating func add(_ variable: Int, _ coefficient: Double) {
        if sum.add(variable, coefficient) && definitions[variable] >= 0 {
            heap.push(Int(definitions[variable]) << 32 | variable)
        }
    }

    mutating func add(_ factor: Double, timesRow row: Int, of matrix: SparseRows, except skipped: Int32 = -1)
    {
        for term in matrix.terms(of: row) where term != skipped {
            add(matrix.variable(term), factor * matrix.coefficients[term])
        }
    }

    /// Takes the latest defined variable out of the sum. The caller adds what it stands for.
    mutating func takeLatest() -> (definition: Int, coefficient: Double)? {
        while let key = heap.pop() {
            let coefficient = sum.take(key & 0xFFFF_FFFF)
            if coefficient != 0 { return (key >> 32, coefficient) }
        }
        return nil
    }

    /// Cancels the latest defined variable by adding a multiple of its pivot row.
    mutating func cancelLatest(by pivots: [Pivot], in matrix: SparseRows) -> (row: Int, factor: Double)? {
        guard let (definition, coefficient) = takeLatest() else { return nil }
        let pivot = pivots[definition]
        let factor = -coefficient / matrix.coefficients[Int(pivot.term)]
        add(factor, timesRow: Int(pivot.row), of: matrix, except: pivot.term)
        return (Int(pivot.row), factor)
    }

    mutating func clear() {
        sum.clear()
        heap.removeAll()
    }
}
