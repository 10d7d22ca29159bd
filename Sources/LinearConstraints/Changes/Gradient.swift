/// How a few sums of variables move with each of many constants, each from one replay of the pattern backwards.
///
/// That is exact for a constant that the pattern survives. Where more rows are tight than the values need, it does not:
/// such a row is at a breakpoint, and takes a trend. That of its own part will mostly do, and serves every part like it.
struct Gradient {
    private struct Breakpoint: Hashable {
        let shape: Int32
        let row: Int
        /// The side of each of the part's rows and variables.
        let sides: [Int8]
    }

    let search: TrendSearch
    /// For each sum, the coefficient of each variable.
    let sums: [[Double]]
    let meter: Meter

    /// For each sum, its slope by each of the rows.
    func slopes(by rows: [Int]) throws(SolverError) -> [[Double]] {
        let count = search.start.constants.count
        var slopes = sums.map { _ in [Double](repeating: 0, count: count) }
        var doubtful = rows
        if let pattern = search.pattern {
            for sum in sums.indices {
                for (source, weight) in zip(pattern.sources, sums[sum]) {
                    slopes[sum][Int(source.register)] += weight / source.divisor
                }
                pattern.runBackwards(on: &slopes[sum])
            }
            // Irregular weights on the spare tight rows, which cannot cancel, show every constant that moves one.
            var strain = (0..<count).map { pattern.ranges[$0].width == 0 ? 1 + Digest.fraction(for: $0) : 0 }
            pattern.runBackwards(on: &strain)
            let noise = Noise.slope(among: strain)
            doubtful = rows.filter { abs(strain[$0]) > noise }
        }
        let local = doubtful.isEmpty ? [:] : try slopesWithinParts(by: Set(doubtful))
        for row in doubtful {
            let whole = local[row] == nil ? try search.trend(by: row, meter: meter).slopes : []
            for sum in sums.indices {
                slopes[sum][row] = local[row]?[sum] ?? zip(sums[sum], whole).reduce(0) { $0 + $1.0 * $1.1 }
            }
        }
        return slopes.map { slopes in rows.map { slopes[$0] + 0 } }
    }

    /// The slopes by those of the rows whose effect stays within a part and what is derived from it.
    private func slopesWithinParts(by rows: Set<Int>) throws(SolverError) -> [Int: [Double]] {
        let (problem, values, matrix) = (search.start, search.values, search.start.matrix)
        let noise = Noise.distance(among: values)
        var library = ShapeLibrary()
        var partition = Partition(problem, derives: !search.mayHaveTie, library: &library)
        let derived = partition.whole.derived.lazy.map { matrix.variable(Int($0.term)) }
        if derived.contains(where: { problem.kinds[$0] == .length && values[$0] <= noise }) {
            partition = Partition(problem, derives: false, library: &library)
        }
        // The same sums, with each derived variable written out.
        let sums = sums.map { sum in
            partition.whole.derived.reversed().reduce(into: sum) { sum, pivot in
                let share = sum[matrix.variable(Int(pivot.term))] / matrix.coefficients[Int(pivot.term)]
                for term in matrix.terms(of: Int(pivot.row)) {
                    sum[matrix.variable(term)] -= share * matrix.coefficients[term]
                }
            }
        }
        var (settled, constants) = (values, [Double](repeating: 0, count: partition.rows.members.count))
        partition.gather(partition.whole.parts, of: problem, values: &settled, into: &constants)
        var (slopes, trends) = ([Int: [Double]](), [Breakpoint: Trend]())
        for part in partition.whole.parts {
            let members = partition.rows.members[partition.rows.places(of: Int(part))].map(Int.init)
            guard members.contains(where: rows.contains) else { continue }
            let (own, variables) = partition.extract([part], from: problem, constants: constants)
            guard own.brokenRows.isEmpty else { continue }
            let point = variables.map { values[Int($0)] }
            let sides = (members.indices.map { own.excess(ofRow: $0, at: point) } + point).map {
                Int8($0 > noise ? 1 : $0 < -noise ? -1 : 0)
            }
            for (place, row) in members.enumerated() where rows.contains(row) {
                let breakpoint = Breakpoint(shape: partition.shapes[Int(part)], row: place, sides: sides)
                let trend =
                    if let known = trends[breakpoint], !known.mayHaveTie { known } else {
                        try TrendSearch(own, at: point, mayHaveTie: search.mayHaveTie).trend(
                            by: place, meter: meter)
                    }
                trends[breakpoint] = trend
                guard trend.brokenRows.isEmpty, !trend.mayHaveTie || partition.whole.derived.isEmpty else {
                    continue
                }
                slopes[row] = sums.map { sum in
                    zip(variables, trend.slopes).reduce(0) { $0 + sum[Int($1.0)] * $1.1 }
                }
            }
        }
        return slopes
    }
}
