extension CheckedSystem {
    /// Rounds slightly negative lengths to zero, and returns the variables at fault.
    ///
    /// Those are the ones that are not finite, lengths that are clearly negative, and one from each required
    /// row that fails, or -1 if that row is empty.
    func verify(_ values: inout [Double]) -> [Int] {
        let wrong = roundLengths(&values)
        let doubtful = rowsNotClearlyMet(at: values)
        if wrong.isEmpty && doubtful.isEmpty { return [] }
        let allowance = Tolerance.verification(largestValue: values.largestSize)
        var faulty = wrong.filter { !$0.value.isFinite || $0.value < -allowance }.map(\.variable)
        for row in doubtful {
            let excess = error(ofRow: row, at: values) - allowance
            if excess <= 0 || excess <= Tolerance.verifiedShare * matrix.magnitude(ofRow: row, at: values) {
                continue
            }
            faulty.append(matrix.terms(of: row).first.map(matrix.variable) ?? -1)
        }
        return faulty
    }

    /// Gives each pivot's variable its value, and returns false if one is not finite or is a negative length.
    func evaluate(_ pivots: [Pivot], in values: inout [Double]) -> Bool {
        let (constants, kinds, least) = (constants, kinds, -Tolerance.feasibility(at: 0))
        var isSound = true
        matrix.withPointers { matrix in
            values.withUnsafeMutableBufferPointer { values in
                for pivot in pivots {
                    let variable = matrix.variable(Int(pivot.term))
                    var value = matrix.solve(pivot, constant: constants[Int(pivot.row)], at: values)
                    if _slowPath(!(value >= 0 && value < .infinity)) {
                        isSound = isSound && value.isFinite && (value >= least || kinds[variable] != .length)
                        if kinds[variable] == .length { value = 0 }
                    }
                    // Adding zero takes the sign off a zero.
                    values[variable] = value + 0
                }
            }
        }
        return isSound
    }

    /// Whether some rows hold, up to the error that is no conflict.
    func meets(_ rows: [Int32], at values: [Double]) -> Bool {
        rows.allSatisfy { error(ofRow: Int($0), at: values) <= Tolerance.feasibility(at: 0) }
    }

    /// Makes negative lengths zero. Returns what they were, and the values that are not finite.
    private func roundLengths(_ values: inout [Double]) -> [(variable: Int, value: Double)] {
        var wrong: [(variable: Int, value: Double)] = []
        values.withUnsafeMutableBufferPointer { values in
            for variable in values.indices {
                // Adding zero takes the sign off a zero.
                let value = values[variable] + 0
                values[variable] = value
                if value.isFinite && (value >= 0 || kinds[variable] != .length) { continue }
                wrong.append((variable, value))
                if value.isFinite { values[variable] = 0 }
            }
        }
        return wrong
    }

    /// The required rows that are further off than is allowed however small the values are.
    private func rowsNotClearlyMet(at values: [Double]) -> [Int] {
        let least = Tolerance.verification(largestValue: 0)
        var rows: [Int] = []
        matrix.withPointers { matrix in
            values.withUnsafeBufferPointer { values in
                for row in 0..<matrix.count where levels[row] == Self.requiredLevel {
                    let excess = matrix.sum(ofRow: row, at: values) - constants[row]
                    if abs(excess) <= least || relations[row].error(excess: excess) <= least { continue }
                    rows.append(row)
                }
            }
        }
        return rows
    }
}
