/// The `reduced` strategy, for a whole system or for some of its parts.
///
/// Required equalities are substituted away. Each distinct left-hand side that remains gets one slack
/// variable, so every inequality and optional row becomes a bound or a hinge on a single variable.
struct Reduction {
    /// What the terms of a row are a multiple of, apart from a constant.
    private enum Target {
        /// A root of the substitution, a slack, or `Substitution.constant` if every term is constant or cancels.
        case variable(Int32)
        /// A required equality of several roots, which has become the program's last row.
        case lastRow
    }

    private var program: HingeProgram
    /// False if a required row contradicts others. It is then left out.
    private var isConsistent = true

    static func solve(_ problem: CheckedSystem, knownFeasible: Bool, meter: Meter) throws(SolverError)
        -> Optimum
    {
        var values = [Double](repeating: 0, count: problem.kinds.count)
        let substitution = Substitution(
            problem.matrix, variables: values.count, isKnown: { _ in false },
            isEquality: problem.isRequiredEquality)
        substitution.computeOffsets(in: &values, matrix: problem.matrix, constants: problem.constants)
        var reduction = Reduction(problem, substitution, offsets: values)
        guard reduction.isConsistent || knownFeasible else { throw .infeasible }
        if reduction.program.variableCount == 0 { return Optimum(values: values) }
        let (roots, scales) = (substitution.roots, substitution.scales)
        var point = try reduction.program.narrow(knownFeasible: knownFeasible, meter: meter)
        var program = exchange(&reduction.program, with: HingeProgram())
        let face = program.isDetermined ? nil : program
        for kind in TieRule.stages where face != nil {
            for variable in values.indices where problem.kinds[variable] == kind {
                let root = roots[variable]
                guard root >= 0, !program.isFixed(Int(root)) else { continue }
                let weight = TieRule.weight(of: variable, in: problem.precedence)
                let size = Hinge(
                    variable: root, level: 0, position: 0, slopeBelow: -weight, slopeAbove: weight)
                program.hinges.append(size.moved(to: root, scale: scales[variable], offset: values[variable]))
            }
            if !program.hinges.isEmpty { point = try program.narrow(knownFeasible: true, meter: meter) }
        }
        for variable in values.indices where roots[variable] >= 0 {
            values[variable] += scales[variable] * point[Int(roots[variable])]
        }
        return Optimum(
            values: values,
            face: face.map { OptimalFace(program: $0, point: point, roots: roots, scales: scales) })
    }

    private init(_ problem: CheckedSystem, _ substitution: Substitution, offsets: [Double]) {
        let (rows, roots, scales) = (problem.matrix, substitution.roots, substitution.scales)
        program = HingeProgram(variables: substitution.kept.count)
        for variable in offsets.indices where problem.kinds[variable] == .length {
            require(roots[variable], scale: scales[variable], atLeast: -offsets[variable])
        }
        let left = rows.count - substitution.pivots.count
        guard left > 0 else { return }
        program.hinges.reserveCapacity(left)
        program.reserve(rows: left, terms: rows.variables.count, variables: program.variableCount + left)
        var (sum, slackRows) = (Accumulator(variables: program.variableCount), DigestCache(capacity: left))
        for row in 0..<rows.count where !substitution.isPivot[row] {
            var (target, scale, count) = (Target.variable(Substitution.constant), 0.0, 0)
            for term in rows.terms(of: row) where roots[rows.variable(term)] >= 0 {
                target = .variable(roots[rows.variable(term)])
                scale = rows.coefficients[term] * scales[rows.variable(term)]
                count += 1
            }
            if count > 1 {
                substitution.rewrite(row: row, of: rows, into: &sum)
                (target, scale) = place(
                    sum, isEquality: problem.isRequiredEquality(row), slackRows: &slackRows)
                sum.clear()
            }
            let (rest, relation) = (-problem.excess(ofRow: row, at: offsets), problem.relations[row])
            guard case .variable(let variable) = target else {
                program.constants[program.matrix.count - 1] = rest / scale
                continue
            }
            if problem.levels[row] == CheckedSystem.requiredLevel {
                if relation != .lessThanOrEqual { require(variable, scale: scale, atLeast: rest) }
                if relation != .greaterThanOrEqual { require(variable, scale: -scale, atLeast: -rest) }
            } else if variable >= 0 {
                let error = Hinge(
                    variable: variable, level: problem.levels[row], position: rest,
                    slopeBelow: relation == .lessThanOrEqual ? 0 : -problem.weights[row],
                    slopeAbove: relation == .greaterThanOrEqual ? 0 : problem.weights[row])
                program.hinges.append(error.moved(to: variable, scale: scale, offset: 0))
            }
        }
    }

    @inline(__always)
    private mutating func require(_ variable: Int32, scale: Double, atLeast least: Double) {
        if variable < 0 {
            if least > Tolerance.feasibility(at: 0) { isConsistent = false }
        } else if program.restrict(Int(variable), scale: scale, atLeast: least) == .contradicted {
            isConsistent = false
        }
    }

    /// Finds or makes the variable of the program that a sum of roots is a multiple of. An equality stays a row.
    private mutating func place(_ sum: Accumulator, isEquality: Bool, slackRows: inout DigestCache) -> (
        target: Target, scale: Double
    ) {
        // The key and the scale do not depend on the order of the terms, or on a common factor.
        var (count, key, last, largest) = (0, 0, -1, 0.0)
        for term in sum.terms where term.coefficient != 0 {
            count += 1
            key &+= term.variable &* term.variable &+ 0x9E37 &* term.variable
            last = max(last, term.variable)
            largest = max(largest, abs(term.coefficient))
        }
        if count == 0 { return (.variable(Substitution.constant), 0) }
        if count == 1 { return (.variable(Int32(last)), sum.coefficient(of: last)) }
        let scale = sum.coefficient(of: last) > 0 ? largest : -largest
        var digest = Digest()
        digest.mix(key)
        if !isEquality, case let row = slackRows[digest], row >= 0,
            case let terms = program.matrix.terms(of: row),
            terms.count == count + 1,
            terms.dropLast().allSatisfy({
                sum.coefficient(of: program.matrix.variable($0)) / scale == program.matrix.coefficients[$0]
            })
        {
            return (.variable(program.matrix.variables[terms.upperBound - 1]), scale)
        }
        for term in sum.terms where term.coefficient != 0 {
            program.matrix.append(term.variable, term.coefficient / scale)
        }
        defer { program.endRow(constant: 0) }
        if isEquality { return (.lastRow, scale) }
        slackRows[digest] = program.matrix.count
        program.matrix.append(program.variableCount, -1)
        program.lower.append(-.infinity)
        program.upper.append(.infinity)
        return (.variable(Int32(program.variableCount - 1)), scale)
    }
}
