/// How one sum of variables moves with each of many constants, from one replay of the pattern backwards.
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

    private let search: TrendSearch
    private let meter: Meter
    /// The coefficient of each variable in the sum.
    private let weights: [Double]

    init(of weights: [Double], in search: TrendSearch, meter: Meter) {
        (self.weights, self.search, self.meter) = (weights, search, meter)
    }

    func slopes(by rows: [Int]) throws(SolverError) -> [Double] {
        var slopes = [Double](repeating: 0, count: search.start.constants.count)
        var isAtBreakpoint = [Bool](repeating: true, count: slopes.count)
        if let pattern = search.pattern {
            for (source, weight) in zip(pattern.sources, weights) {
                slopes[Int(source.register)] += weight / source.divisor
            }
            pattern.runBackwards(on: &slopes)
            // Irregular weights on the spare tight rows, which cannot cancel, show every constant that moves one.
            var strain = pattern.ranges.indices.map { pattern.ranges[$0].width == 0 ? 1 + Digest.fraction(for: $0) : 0 }
            pattern.runBackwards(on: &strain)
            let noise = Noise.slope(among: strain)
            isAtBreakpoint = strain.map { abs($0) > noise }
        }
        let doubtful = rows.filter { isAtBreakpoint[$0] }
        let local = doubtful.isEmpty ? [:] : try slopesWithinParts(by: Set(doubtful))
        for row in doubtful {
            if let slope = local[row] {
                slopes[row] = slope
            } else {
                slopes[row] = zip(weights, try search.trend(by: row, meter: meter).slopes).reduce(0) { $0 + $1.0 * $1.1 }
            }
        }
        return rows.map { slopes[$0] + 0 }
    }

    /// The slopes by those of the rows whose effect stays within a part and what is derived from it.
    private func slopesWithinParts(by rows: Set<Int>) throws(SolverError) -> [Int: Double] {
        let (problem, values, matrix) = (search.start, search.values, search.start.matrix)
        let noise = Noise.distance(among: values)
        var library = ShapeLibrary()
        var partition = Partition(problem, derives: !search.mayHaveTie, library: &library)
        let derived = partition.whole.derived.lazy.map { matrix.variable(Int($0.term)) }
        if derived.contains(where: { problem.kinds[$0] == .length && values[$0] <= noise }) {
            partition = Partition(problem, derives: false, library: &library)
        }
        var weights = weights
        for pivot in partition.whole.derived.reversed() {
            let share = weights[matrix.variable(Int(pivot.term))] / matrix.coefficients[Int(pivot.term)]
            for term in matrix.terms(of: Int(pivot.row)) { weights[matrix.variable(term)] -= share * matrix.coefficients[term] }
        }
        var (settled, constants) = (values, [Double](repeating: 0, count: partition.rows.members.count))
        partition.gather(partition.whole.parts, of: problem, values: &settled, into: &constants)
        var (slopes, trends) = ([Int: Double](), [Breakpoint: Trend]())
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
                        try TrendSearch(own, at: point, mayHaveTie: search.mayHaveTie).trend(by: place, meter: meter)
                    }
                trends[breakpoint] = trend
                guard trend.brokenRows.isEmpty, !trend.mayHaveTie || partition.whole.derived.isEmpty else { continue }
                slopes[row] = zip(variables, trend.slopes).reduce(0) { $0 + weights[Int($1.0)] * $1.1 }
            }
        }
        return slopes
    }
}
