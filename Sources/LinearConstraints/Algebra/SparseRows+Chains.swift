extension SparseRows {
    /// Whether the extreme coefficients, one from each row, multiply to a factor that GLPK may not resolve.
    var hasExtremeRows: Bool {
        guard coefficients.contains(where: Tolerance.isExtreme) else { return false }
        var product = 1.0
        for row in 0..<count {
            let extremes = coefficients[terms(of: row)].lazy.filter(Tolerance.isExtreme)
            product *= extremes.reduce(1) { max($0, abs($1), 1 / abs($1)) }
        }
        return product >= Tolerance.steepness
    }

    /// Whether rows of two terms, one after another, multiply to `steep` or more.
    func hasChain(reaching steep: Double, variables count: Int) -> Bool {
        func ratio(_ row: Int) -> Double? {
            let terms = terms(of: row)
            guard terms.count == 2 else { return nil }
            return abs(coefficients[terms.lowerBound] / coefficients[terms.lowerBound + 1])
        }
        var product = 1.0
        for row in 0..<self.count { if let ratio = ratio(row) { product *= max(ratio, 1 / ratio) } }
        guard product >= steep else { return false }

        let uses = Grouping(groups: count) { add in
            for row in 0..<self.count where ratio(row) != nil {
                for term in terms(of: row) { add(row, variable(term)) }
            }
        }
        // Each variable's size relative to the first of its chain, or zero until it is reached.
        var sizes = [Double](repeating: 0, count: count)
        for start in 0..<count where sizes[start] == 0 {
            sizes[start] = 1
            var (pending, least, most) = ([start], 1.0, 1.0)
            while let reached = pending.popLast() {
                for row in uses.places(of: reached).lazy.map(uses.member) {
                    let first = terms(of: row).lowerBound
                    let (own, other) = variable(first) == reached ? (first, first + 1) : (first + 1, first)
                    guard sizes[variable(other)] == 0 else { continue }
                    let size = sizes[reached] * abs(coefficients[own] / coefficients[other])
                    (least, most) = (min(least, size), max(most, size))
                    if most >= steep * least { return true }
                    sizes[variable(other)] = size
                    pending.append(variable(other))
                }
            }
        }
        return false
    }
}
