/// Finds how far each variable of a program can move from the origin, which must be feasible.
///
/// After reduction, the core's components move independently and every other variable is a sum of earlier
/// ones. Where the terms of such a sum share no component, their spans add up. Where they do, definitions
/// are expanded until only core variables share one, and those are ranged together. A chain of n views
/// therefore takes n additions, not n linear programs.
struct Freedom {
    /// The core's components are numbered in an order, their *ranks*. A variable's support is the least and the
    /// greatest rank that it depends on. Variables whose supports do not overlap move independently.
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

    static func spans(in program: HingeProgram, meter: Meter) throws(SolverError) -> [Span] {
        var presolve = try reduce(program, meter: meter)
        if let hub = try pinnedHub(in: presolve, meter: meter) {
            var pinned = program
            pinned.fix(hub, at: 0)
            presolve = try reduce(pinned, meter: meter)
        }
        var freedom = try Freedom(presolve, variables: program.variableCount, meter: meter)
        return try freedom.spans(meter: meter)
    }

    /// The core's hub, if it cannot move. Fixing it takes a star apart.
    private static func pinnedHub(in presolve: Presolve, meter: Meter) throws(SolverError) -> Int? {
        guard let hub = presolve.core.matrix.hub(among: presolve.core.variableCount) else { return nil }
        for target in [-1.0, 1] {
            var pulled = presolve.core
            pulled.hinges = [
                Hinge(variable: Int32(hub), level: 0, position: target, slopeBelow: -1, slopeAbove: 1)
            ]
            let moved = try pulled.narrow(knownFeasible: true, meter: meter)[hub]
            guard abs(moved) <= Tolerance.rounding(at: 0) else { return nil }
        }
        return presolve.layers.reversed().reduce(hub) { Int($1.kept[$0]) }
    }

    /// Reduces twice. The first pass finds redundant bounds, and without them chains unravel from their ends.
    private static func reduce(_ program: HingeProgram, meter: Meter) throws(SolverError) -> Presolve {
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

    private init(_ presolve: Presolve, variables: Int, meter: Meter) throws(SolverError) {
        core = try CoreRanges(presolve.core, meter: meter)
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
        let alongLongRow = try spansAlongLongRow(meter: meter)
        for index in defined.indices {
            if index % 64 == 0 { try meter.checkTime() }
            if alongLongRow[index] != nil {
                keepUnexpanded(index)
                independent.endRow()
                questionEnds.append(core.questionCount)
                continue
            }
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
            var span = stretches[variable].map(core.span) ?? alongLongRow[index] ?? Span()
            for term in independent.terms(of: index) {
                span += spans[independent.variable(term)].scaled(by: independent.coefficients[term])
            }
            for question in questionEnds[index]..<questionEnds[index + 1] { span += answers[question] }
            spans[variable] = span
        }
        return spans
    }

    /// The spans of the definitions that depend on the core's long row and on nothing else, by their numbers.
    private func spansAlongLongRow(meter: Meter) throws(SolverError) -> [Int: Span] {
        guard let longRow = core.longRow else { return [:] }
        // Nil for a variable that depends on anything else.
        var sums: [LongRowRanges.Sum?] = coreNumbers.map { number in
            number < 0 ? .init() : longRow.contains(Int(number)) ? .init(terms: [Int(number): 1]) : nil
        }
        var spans: [Int: Span] = [:]
        for (index, variable) in defined.enumerated() {
            var (sum, isSum, moving) = (LongRowRanges.Sum(), true, 0)
            for term in definitions.terms(of: index) where isSum {
                let part = sums[definitions.variable(term)]
                isSum = part.map { sum.add($0, times: definitions.coefficients[term]) } ?? false
                if part?.factor != 0 || part?.terms.isEmpty == false { moving += 1 }
            }
            if isSum { longRow.simplify(&sum) }
            sums[variable] = isSum ? sum : nil
            // A multiple of one variable takes its span from that one.
            if isSum && moving > 1 { spans[index] = try longRow.span(of: sum, meter: meter) }
        }
        return spans
    }

    /// Records a definition whose span is known, for later ones that may have to expand it.
    private mutating func keepUnexpanded(_ index: Int) {
        for term in definitions.terms(of: index) where supports[definitions.variable(term)].first != .max {
            supports[defined[index]] = supports[definitions.variable(term)]
            expanded.append(definitions.variable(term), definitions.coefficients[term])
        }
        expanded.endRow()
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
