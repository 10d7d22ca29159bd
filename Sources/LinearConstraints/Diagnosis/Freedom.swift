/// Finds how far each variable of a program can move from the origin, which must be feasible.
///
/// After reduction, the core's components move independently and every other variable is a sum of earlier
/// ones. Where the terms of such a sum share no component, their spans add up. Where they do, definitions
/// are expanded until only core variables share one, and those are ranged together. A chain of n views
/// therefore takes n additions, not n linear programs.
struct Freedom {
    /// A run of ranks that holds those of all the components that a variable depends on.
    private struct Support {
        var first = Int32.max
        var last = Int32.min
    }

    private var core: CoreRanges
    /// The core's number for each variable, or -1.
    private var coreNumbers: [Int32]
    /// The removed variables in order of evaluation, and a sum for each.
    private var defined: [Int] = []
    private var definitions = SparseRows()
    /// The same sums, expanded as far as they had to be.
    private var expanded = SparseRows()
    private var supports: [Support]
    private var stretches: [CoreRanges.Stretch?]

    static func spans(in program: Program, meter: Meter) throws(SolverError) -> [Span] {
        var freedom = Freedom(try reduce(program, meter: meter), variables: program.variableCount)
        return try freedom.spans(meter: meter)
    }

    /// Reduces twice. The first pass finds redundant bounds, and without them chains unravel from their ends.
    private static func reduce(_ program: Program, meter: Meter) throws(SolverError) -> Presolve {
        var first = Presolve(program)
        while first.reduceOnce() { try meter.checkTime() }
        var needsBounds = [Bool](repeating: true, count: first.core.variableCount)
        for layer in first.layers.reversed() {
            let child = needsBounds
            if layer.roots.isEmpty {
                needsBounds = [Bool](repeating: false, count: layer.parent.variableCount)
                for (variable, original) in layer.kept.enumerated() {
                    needsBounds[Int(original)] = child[variable]
                }
            } else {
                needsBounds = layer.roots.map { $0 < 0 || child[Int($0)] }
            }
        }
        var relaxed = program
        for variable in needsBounds.indices where !needsBounds[variable] {
            (relaxed.lower[variable], relaxed.upper[variable]) = (-.infinity, .infinity)
        }
        if relaxed.lower == program.lower && relaxed.upper == program.upper { return first }
        var second = Presolve(relaxed)
        while second.reduceOnce() { try meter.checkTime() }
        return second
    }

    private init(_ presolve: Presolve, variables: Int) {
        core = CoreRanges(presolve.core)
        supports = [Support](repeating: Support(), count: variables)
        stretches = [CoreRanges.Stretch?](repeating: nil, count: variables)
        coreNumbers = [Int32](repeating: -1, count: variables)
        var originals = [(0..<variables).map(Int32.init)]
        for (depth, layer) in presolve.layers.enumerated() {
            originals.append(layer.kept.map { originals[depth][Int($0)] })
        }
        for (number, variable) in originals[presolve.layers.count].enumerated()
        where !presolve.core.isFixed(number) || core.isInRow(number) {
            coreNumbers[Int(variable)] = Int32(number)
            stretches[Int(variable)] = core.stretch(of: number)
        }
        for (layer, names) in zip(presolve.layers, originals).reversed() {
            let matrix = layer.parent.matrix
            for pivot in layer.pivots {
                defined.append(Int(names[matrix.variable(Int(pivot.term))]))
                for term in matrix.terms(of: Int(pivot.row)) where term != pivot.term {
                    let coefficient = -matrix.coefficients[term] / matrix.coefficients[Int(pivot.term)]
                    definitions.append(Int(names[matrix.variable(term)]), coefficient)
                }
                definitions.endRow()
            }
        }
        rankComponents()
    }

    /// Ranks components by the longest chain of definitions that hangs from them, so that each link of a
    /// chain brings in ranks that its predecessors do not have.
    private mutating func rankComponents() {
        var heights = [Int32](repeating: 0, count: supports.count)
        for index in defined.indices.reversed() {
            for term in definitions.terms(of: index) {
                let variable = definitions.variable(term)
                heights[variable] = max(heights[variable], heights[defined[index]] + 1)
            }
        }
        let members = coreNumbers.indices.filter { coreNumbers[$0] >= 0 }
        var partHeights = [Int32](repeating: 0, count: core.partCount)
        for variable in members {
            let part = core.part(of: Int(coreNumbers[variable]))
            partHeights[part] = max(partHeights[part], heights[variable])
        }
        let byHeight = Grouping(groups: defined.count + 1) { add in
            for (part, height) in partHeights.enumerated() { add(part, Int(height)) }
        }
        var ranks = partHeights
        for (rank, part) in byHeight.members.enumerated() { ranks[Int(part)] = Int32(rank) }
        for variable in members {
            let rank = ranks[core.part(of: Int(coreNumbers[variable]))]
            supports[variable] = Support(first: rank, last: rank)
        }
    }

    private mutating func spans(meter: Meter) throws(SolverError) -> [Span] {
        var numbers = [Int32](repeating: -1, count: supports.count)
        for (index, variable) in defined.enumerated() { numbers[variable] = Int32(index) }
        var expansion = Expansion(definitions: numbers)
        // For each defined variable: the terms whose spans add up, and the questions put to the core.
        var independent = SparseRows()
        var questionEnds = [0]
        for index in defined.indices {
            if index % 64 == 0 { try meter.checkTime() }
            let terms = separate(index, using: &expansion)
            var start = 0
            while start < terms.count && stretches[defined[index]] == nil {
                var end = start + 1
                while end < terms.count
                    && supports[terms[end].variable].first == supports[terms[start].variable].first
                {
                    end += 1
                }
                if end == start + 1 {
                    independent.append(terms[start].variable, terms[start].coefficient)
                } else {
                    core.ask(terms[start..<end].map { (Int(coreNumbers[$0.variable]), $0.coefficient) })
                }
                start = end
            }
            independent.endRow()
            questionEnds.append(core.questionCount)
        }

        let (coreSpans, answers) = try core.solve(meter: meter)
        var spans = coreNumbers.map { $0 < 0 ? Span() : coreSpans[Int($0)] }
        for (index, variable) in defined.enumerated() {
            var span = stretches[variable].map(core.span) ?? Span()
            for term in independent.terms(of: index) {
                span += spans[independent.variable(term)].scaled(by: independent.coefficients[term])
            }
            for question in questionEnds[index]..<questionEnds[index + 1] { span += answers[question] }
            spans[variable] = span
        }
        return spans
    }

    /// Expands a definition until it is a stretch or only its core terms overlap. Returns the terms by rank.
    private mutating func separate(_ index: Int, using expansion: inout Expansion) -> [Accumulator.Term] {
        for term in definitions.terms(of: index) {
            let variable = definitions.variable(term)
            if supports[variable].first != .max { expansion.add(variable, definitions.coefficients[term]) }
        }
        defer { expansion.clear() }
        // Each check sorts the terms, so twice as many definitions are expanded before the next.
        var steps = 1
        while true {
            var terms = expansion.sum.terms.filter { $0.coefficient != 0 }
            terms.sort { supports[$0.variable].first < supports[$1.variable].first }
            let stretch = core.joining(terms, stretches: stretches)
            let overlaps = zip(terms, terms.dropFirst()).contains { left, right in
                supports[left.variable].last >= supports[right.variable].first
                    && (coreNumbers[left.variable] < 0 || coreNumbers[right.variable] < 0)
            }
            if stretch != nil || !overlaps {
                stretches[defined[index]] = stretch
                if let first = terms.first, let last = terms.last {
                    supports[defined[index]] = Support(
                        first: supports[first.variable].first, last: supports[last.variable].last)
                }
                for term in terms { expanded.append(term.variable, term.coefficient) }
                expanded.endRow()
                return terms
            }
            for _ in 0..<steps {
                guard let (definition, factor) = expansion.takeLatest() else { break }
                expansion.add(factor, timesRow: definition, of: expanded)
            }
            steps *= 2
        }
    }
}
