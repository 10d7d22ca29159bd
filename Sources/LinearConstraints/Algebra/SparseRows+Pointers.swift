extension SparseRows {
    /// The matrix without checks of its indices, for the few loops that every row of every solve goes through.
    struct Pointers {
        let count: Int
        fileprivate let starts: UnsafeBufferPointer<Int32>
        fileprivate let variables: UnsafeBufferPointer<Int32>
        let coefficients: UnsafeBufferPointer<Double>

        @inline(__always)
        func terms(of row: Int) -> Range<Int> {
            Range(uncheckedBounds: (Int(starts[row]), Int(starts[row &+ 1])))
        }

        @inline(__always)
        func variable(_ term: Int) -> Int { Int(variables[term]) }

        @inline(__always)
        func sum(ofRow row: Int, at values: UnsafeBufferPointer<Double>) -> Double {
            var sum = 0.0
            for term in terms(of: row) { sum += coefficients[term] * values[variable(term)] }
            return sum
        }

        /// The value of a pivot's variable at which its row sums to `constant`.
        @inline(__always)
        func solve(_ pivot: Pivot, constant: Double, at values: UnsafeMutableBufferPointer<Double>) -> Double
        {
            var rest = constant
            for term in terms(of: Int(pivot.row)) where term != pivot.term {
                rest -= coefficients[term] * values[variable(term)]
            }
            // Each row waits for the one before, and a division would be most of that wait.
            let coefficient = coefficients[Int(pivot.term)]
            return _fastPath(abs(coefficient) == 1) ? rest * coefficient : rest / coefficient
        }
    }

    @inline(__always)
    func withPointers(_ body: (Pointers) -> Void) {
        starts.withUnsafeBufferPointer { starts in
            variables.withUnsafeBufferPointer { variables in
                coefficients.withUnsafeBufferPointer {
                    body(Pointers(count: count, starts: starts, variables: variables, coefficients: $0))
                }
            }
        }
    }
}
