extension HingeProgram {
    /// Narrows the bounds until only optimal points are feasible, removes the costs, and returns one such point.
    ///
    /// Variables found to have a single value end up fixed, although not all such variables are found.
    /// A *trial* counts as infeasible where GLPK would have to take a large component whole.
    mutating func narrow(knownFeasible: Bool, isTrial: Bool = false, meter: Meter) throws(SolverError)
        -> [Double]
    {
        var presolve = Presolve(exchange(&self, with: HingeProgram()))
        while presolve.reduceOnce() {
            if !knownFeasible && presolve.layers.last?.violations.isEmpty == false { throw .infeasible }
            try meter.checkTime()
        }
        var solver = ComponentSolver(&presolve.core)
        try solver.solve(knownFeasible: knownFeasible, isTrial: isTrial, meter: meter)
        presolve.core = solver.program
        let point = presolve.lift(solver.values)
        self = presolve.core
        return point
    }
}

/// Solves what the reductions leave, one independent component at a time.
private struct ComponentSolver {
    /// Above this many rows, reducing again for each level is quicker than carrying them all through GLPK.
    private static var mostRowsAtOnce: Int { 64 }
    /// Above this many rows at one level, GLPK's quadratic time makes it worth looking for a `Forest`.
    private static var mostRowsForGLPK: Int { 128 }
    /// Every segment has a slope for each level, so components with more levels also go one level at a time.
    private static var mostLevelsAtOnce: Int { 32 }

    /// Starts with each variable narrowed to its own best values, as if it were in no row.
    private(set) var program: HingeProgram
    private(set) var values: [Double]
    private let original: HingeProgram
    private let costs: CostTable

    /// Takes the costs out of `source`.
    init(_ source: inout HingeProgram) {
        costs = CostTable(source.hinges, variables: source.variableCount)
        source.hinges = []
        original = source
        program = source
        values = source.lower
        for variable in values.indices {
            let best = costs.best(
                for: variable, lower: original.lower[variable], upper: original.upper[variable])
            values[variable] = CostTable.anchor(lower: best.lower, upper: best.upper)
            program.lower[variable] = best.lower
            program.upper[variable] = best.upper
        }
    }

    mutating func solve(knownFeasible: Bool, isTrial: Bool, meter: Meter) throws(SolverError) {
        if program.matrix.count == 0 { return }
        let components = Components(of: program.matrix, variables: values.count)
        let columns = program.matrix.transposed(columns: values.count)
        var segments: SegmentPrograms?
        var variablePlaces: [Int32] = []
        var levels: [Int32] = []
        for component in 0..<components.count {
            let rows = components.rows.members[components.rows.places(of: component)]
            if settle(rows, columns: columns) { continue }
            let variables = components.variables.members[components.variables.places(of: component)]
            for variable in variables {
                let variable = Int(variable)
                values[variable] = CostTable.anchor(
                    lower: program.lower[variable], upper: program.upper[variable])
            }
            findLevels(of: variables, in: &levels)
            if rows.count > Self.mostRowsAtOnce || levels.count > Self.mostLevelsAtOnce {
                if variablePlaces.isEmpty { variablePlaces = components.variables.ranks(count: values.count) }
                var part = extract(rows, variables, places: variablePlaces)
                if let point = try Self.solveLarge(
                    &part, levels: levels, knownFeasible: knownFeasible, meter: meter)
                {
                    for (place, variable) in variables.enumerated() {
                        values[Int(variable)] = point[place]
                        program.lower[Int(variable)] = part.lower[place]
                        program.upper[Int(variable)] = part.upper[place]
                    }
                    continue
                }
                if isTrial && rows.count > Self.mostRowsForGLPK { throw .infeasible }
            }
            if segments == nil {
                segments = SegmentPrograms(original, columns: columns, costs: costs, components: components)
            }
            segments?.add(rows: rows, variables: variables, levels: levels, anchors: values)
        }
        try segments?.solve(narrowing: &program, values: &values, knownFeasible: knownFeasible, meter: meter)
    }

    /// Tries to satisfy rows with every variable at one of its own best values, which is then optimal.
    private mutating func settle(_ rows: ArraySlice<Int32>, columns: SparseRows) -> Bool {
        let matrix = program.matrix
        for row in rows.lazy.map(Int.init) {
            var missing = program.constants[row] - matrix.sum(ofRow: row, at: values)
            for term in matrix.terms(of: row) where missing != 0 {
                let variable = matrix.variable(term)
                guard columns.terms(of: variable).count == 1, !program.isFixed(variable) else { continue }
                let wanted = values[variable] + missing / matrix.coefficients[term]
                let value = min(max(wanted, program.lower[variable]), program.upper[variable])
                missing =
                    value == wanted ? 0 : missing - matrix.coefficients[term] * (value - values[variable])
                values[variable] = value
            }
            guard
                missing == 0
                    || abs(missing) <= Tolerance.rounding(at: matrix.magnitude(ofRow: row, at: values))
            else { return false }
        }
        for row in rows.lazy.map(Int.init) {
            var (open, last) = (0, 0)
            for term in matrix.terms(of: row) where !program.isFixed(matrix.variable(term)) {
                open += 1
                last = matrix.variable(term)
            }
            if open == 1 { program.fix(last, at: values[last]) }
        }
        return true
    }

    private func findLevels(of variables: ArraySlice<Int32>, in levels: inout [Int32]) {
        levels.removeAll(keepingCapacity: true)
        for variable in variables {
            for place in costs.places(of: Int(variable))
            where levels.count > Self.mostLevelsAtOnce || !levels.contains(costs[place].level) {
                levels.append(costs[place].level)
            }
        }
        if levels.count > Self.mostLevelsAtOnce { levels = Array(Set(levels)) }
        levels.sort()
    }

    private func extract(_ rows: ArraySlice<Int32>, _ variables: ArraySlice<Int32>, places: [Int32])
        -> HingeProgram
    {
        guard variables.count < original.variableCount else {
            var whole = original
            whole.hinges = costs.hinges
            return whole
        }
        var part = HingeProgram()
        part.hinges.reserveCapacity(variables.reduce(0) { $0 + costs.places(of: Int($1)).count })
        part.lower = variables.map { original.lower[Int($0)] }
        part.upper = variables.map { original.upper[Int($0)] }
        for row in rows {
            for term in original.matrix.terms(of: Int(row)) {
                part.matrix.append(
                    Int(places[original.matrix.variable(term)]), original.matrix.coefficients[term])
            }
            part.endRow(constant: original.constants[Int(row)])
        }
        for variable in variables {
            for place in costs.places(of: Int(variable)) {
                part.hinges.append(costs[place].moved(to: places[Int(variable)], scale: 1, offset: 0))
            }
        }
        return part
    }

    /// Narrows a large component without giving it to GLPK whole, or returns nil.
    private static func solveLarge(
        _ part: inout HingeProgram, levels: [Int32], knownFeasible: Bool, meter: Meter
    ) throws(SolverError) -> [Double]? {
        guard levels.count > 1 else {
            // In a chain or a star, the best values within the implied bounds often fit together, once the
            // variables that do not care have made room for the others.
            var whole = part
            part.tightenBounds()
            var trial = ComponentSolver(&part)
            trial.program.tightenBounds()
            trial.values = zip(trial.program.lower, trial.program.upper).map(CostTable.anchor)
            let rows = (0..<Int32(part.matrix.count)).map { $0 }
            guard trial.settle(rows[...], columns: part.matrix.transposed(columns: part.variableCount)) else {
                guard rows.count > mostRowsForGLPK, let point = try Forest.narrow(&whole, meter: meter) else {
                    return nil
                }
                part = whole
                return point
            }
            part = trial.program
            return trial.values
        }
        return try part.narrow(levelByLevel: levels, knownFeasible: knownFeasible, meter: meter)
    }
}
