extension Pattern {
    /// The pattern of a problem's optimum. `isTied` says that the tie rule may have chosen it.
    ///
    /// Nil if the tight rows do not determine the values, which only rounding can cause, or would take too many steps.
    init?(of problem: CheckedSystem, at values: [Double], isTied: Bool) {
        let (matrix, noise) = (problem.matrix, Noise.distance(among: values))
        guard matrix.count > 0 else { return nil }
        var ranges = (0..<matrix.count).map { row in
            problem.isRequiredEquality(row)
                ? Span() : Span(sideOf: -problem.excess(ofRow: row, at: values), within: noise)
        }
        func side(of variable: Int, times factor: Double = 1) -> Span {
            isTied || problem.kinds[variable] == .length
                ? Span(sideOf: values[variable], within: noise).scaled(by: factor) : .unlimited
        }
        var isKnown = values.indices.map { side(of: $0).width == 0 }
        let (pivots, rest) = matrix.settle(isKnown: &isKnown) { ranges[$0].width == 0 }
        var code = Code(matrix: matrix, sources: [Source](repeating: Source(), count: values.count))
        code.steps.reserveCapacity(matrix.variables.count)
        for pivot in pivots {
            code.substitute(in: Int(pivot.row))
            code.sources[matrix.variable(Int(pivot.term))] = Source(
                register: pivot.row, divisor: matrix.coefficients[Int(pivot.term)])
        }
        let unknowns = isKnown.count { !$0 }
        if unknowns > 0 {
            let tight = rest.filter { ranges[Int($0)].width == 0 }
            guard code.eliminate(in: tight, isKnown: isKnown) == unknowns else { return nil }
        }
        for row in rest where unknowns == 0 || ranges[Int(row)].width > 0 { code.substitute(in: Int(row)) }
        for (variable, source) in code.sources.enumerated() where source.divisor.isFinite {
            ranges[Int(source.register)] = side(of: variable, times: source.divisor)
        }
        (steps, sources, self.ranges) = (code.steps, code.sources, ranges)
    }

    private struct Code {
        let matrix: SparseRows
        var sources: [Source]
        var steps: [Step] = []

        /// Takes the terms of the variables that have a source by now out of a row.
        mutating func substitute(in row: Int) {
            for term in matrix.terms(of: row) {
                subtract(matrix.coefficients[term], times: matrix.variable(term), from: Int32(row))
            }
        }

        private mutating func subtract(_ coefficient: Double, times variable: Int, from row: Int32) {
            let source = sources[variable]
            guard source.divisor.isFinite else { return }
            steps.append(Step(target: row, source: source.register, factor: coefficient / source.divisor))
        }

        /// Gaussian elimination of the rows that form loops, shortest first. Returns how many variables it solved for.
        mutating func eliminate(in rows: [Int32], isKnown: [Bool]) -> Int {
            var uses = [[Int]](repeating: [], count: isKnown.count)
            var (open, queue) = ([[Int: Double]](repeating: [:], count: rows.count), MaxHeap())
            func key(_ place: Int) -> Int { -(open[place].count << 32 | place) }
            for (place, row) in rows.enumerated() {
                substitute(in: Int(row))
                for term in matrix.terms(of: Int(row)) where !isKnown[matrix.variable(term)] {
                    open[place][matrix.variable(term)] = matrix.coefficients[term]
                    uses[matrix.variable(term)].append(place)
                }
                queue.push(key(place))
            }
            var solved: [(variable: Int, source: Source, others: [(key: Int, value: Double)])] = []
            var budget = 32 * matrix.variables.count + 4096
            while budget > 0, let next = queue.pop() {
                let place = -next & 0xFFFF_FFFF
                guard next == key(place) else { continue }
                // Sorted, so that the rounding is the same on every run.
                var terms = open[place].sorted { (uses[$0.key].count, $0.key) < (uses[$1.key].count, $1.key) }
                let least = terms.reduce(0) { max($0, abs($1.value)) } / 100
                guard let chosen = terms.firstIndex(where: { abs($0.value) >= least }) else { continue }
                let (variable, divisor) = terms.remove(at: chosen)
                open[place] = [:]
                for other in uses[variable] {
                    guard let coefficient = open[other].removeValue(forKey: variable) else { continue }
                    steps.append(
                        Step(target: rows[other], source: rows[place], factor: coefficient / divisor))
                    for (filled, value) in terms {
                        let (old, change) = (open[other][filled], coefficient / divisor * value)
                        let sum = (old ?? 0) - change
                        open[other][filled] = abs(sum) <= Tolerance.cancellation * abs(change) ? nil : sum
                        if old == nil { uses[filled].append(other) }
                    }
                    budget -= terms.count + 1
                    queue.push(key(other))
                }
                solved.append((variable, Source(register: rows[place], divisor: divisor), terms))
            }
            for (variable, source, others) in solved.reversed() {
                for (other, coefficient) in others {
                    subtract(coefficient, times: other, from: source.register)
                }
                sources[variable] = source
            }
            return solved.count
        }
    }
}

extension Span {
    /// Zero alone for a number within `noise` of it, or else the number's side of zero.
    init(sideOf number: Double, within noise: Double) {
        self.init(low: number < -noise ? -.infinity : 0, high: number > noise ? .infinity : 0)
    }
}
