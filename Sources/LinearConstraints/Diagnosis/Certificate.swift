/// A proof, after Farkas, that a program has no feasible point.
///
/// The given multiples of the rows sum to the given multiples of the variables. With each variable at its
/// lower bound if its factor is positive, and at its upper bound if not, that sum still exceeds the rows'.
struct Certificate {
    var rows: [(row: Int, factor: Double)] = []
    var bounds: [(variable: Int, factor: Double)] = []
}

extension Layer {
    /// Restates a proof about the smaller program in the parent's numbers. It still lacks the pivot rows.
    func renumber(_ certificate: Certificate) -> Certificate {
        Certificate(
            rows: certificate.rows.map { (Int(keptRows[$0.row]), $0.factor) },
            bounds: certificate.bounds.map { variable, factor in
                if scales.isEmpty { return (Int(kept[variable]), factor) }
                let source = Int(factor > 0 ? lowerSources[variable] : upperSources[variable])
                return (source, factor / scales[source])
            })
    }

    /// Adds the pivot rows and fixed variables that a proof relies on, in time proportional to their number.
    ///
    /// Pivot rows are independent, so a proof that had no needless member gains none.
    func complete(_ certificate: inout Certificate, using expansion: inout Expansion) {
        for (row, factor) in certificate.rows { expansion.add(factor, timesRow: row, of: parent.matrix) }
        for (variable, factor) in certificate.bounds { expansion.add(variable, -factor) }
        while let used = expansion.cancelLatest(by: pivots, in: parent.matrix) {
            certificate.rows.append(used)
        }
        for term in expansion.sum.terms where term.coefficient != 0 && parent.isFixed(term.variable) {
            certificate.bounds.append((term.variable, term.coefficient))
        }
        expansion.clear()
    }
}
