/// The `reduced` strategy. The value holds its symbolic part, which does not depend on the constants.
///
/// Required equalities are substituted away. Each distinct left-hand side that remains gets one slack
/// variable, so every inequality and optional row becomes a bound or a hinge on a single variable.
struct Reduction {
    /// What became of a row that defines no variable: its terms equal `scale * target` plus a constant.
    private struct Placement {
        let row: Int32
        let target: Target
        let scale: Double
    }

    private enum Target {
        /// Every term is a constant, or cancels.
        case constant
        /// A variable of the program: a root of the substitution, or a slack.
        case variable(Int32)
        /// A required equality of several roots, which stays as this row of the program.
        case row(Int32)
    }

    let substitution: Substitution
    private var placements: [Placement] = []
    private var matrix = SparseRows()
    private var variableCount: Int
    private var hingeCount = 0

    init(_ problem: CheckedSystem) {
        let rows = problem.matrix
        substitution = Substitution(
            rows, variables: problem.kinds.count, isKnown: { _ in false },
            isEquality: problem.isRequiredEquality)
        variableCount = substitution.kept.count
        placements.reserveCapacity(rows.count - substitution.pivots.count)
        var sum = Accumulator(variables: variableCount)
        var slackRows = DigestCache(capacity: rows.count - substitution.pivots.count)
        for row in 0..<rows.count where !substitution.isPivot[row] {
            var (target, scale, count) = (Target.constant, 0.0, 0)
            for term in rows.terms(of: row) where substitution.roots[rows.variable(term)] >= 0 {
                target = .variable(substitution.roots[rows.variable(term)])
                scale = rows.coefficients[term] * substitution.scales[rows.variable(term)]
                count += 1
            }
            if count > 1 {
                substitution.rewrite(row: row, of: rows, into: &sum)
                (target, scale) = place(
                    sum, isEquality: problem.isRequiredEquality(row), slackRows: &slackRows)
                sum.clear()
            }
            if case .variable = target, problem.levels[row] != CheckedSystem.requiredLevel { hingeCount += 1 }
            placements.append(Placement(row: Int32(row), target: target, scale: scale))
        }
    }

    /// Solves a problem with the structure that this reduction was made from.
    func solve(_ problem: CheckedSystem, knownFeasible: Bool, meter: Meter) throws(SolverError) -> Optimum {
        var values = [Double](repeating: 0, count: problem.kinds.count)
        substitution.computeOffsets(in: &values, matrix: problem.matrix, constants: problem.constants)
        var (program, isConsistent) = program(of: problem, offsets: values)
        guard isConsistent || knownFeasible else { throw .infeasible }
        if variableCount == 0 { return Optimum(values: values) }

        var point = try program.narrow(knownFeasible: knownFeasible, meter: meter)
        let face = program.isDetermined ? nil : program
        for kind in TieRule.stages where face != nil {
            for variable in values.indices where problem.kinds[variable] == kind {
                let root = substitution.roots[variable]
                guard root >= 0, !program.isFixed(Int(root)) else { continue }
                let weight = TieRule.weight(of: variable, in: problem.precedence)
                let size = Hinge(
                    variable: root, level: 0, position: 0, slopeBelow: -weight, slopeAbove: weight)
                program.hinges.append(
                    size.moved(to: root, scale: substitution.scales[variable], offset: values[variable]))
            }
            if !program.hinges.isEmpty { point = try program.narrow(knownFeasible: true, meter: meter) }
        }
        for variable in values.indices where substitution.roots[variable] >= 0 {
            values[variable] += substitution.scales[variable] * point[Int(substitution.roots[variable])]
        }
        return Optimum(
            values: values,
            face: face.map {
                OptimalFace(program: $0, point: point, roots: substitution.roots, scales: substitution.scales)
            })
    }

    private mutating func place(
        _ sum: Accumulator, isEquality: Bool, slackRows: inout DigestCache
    ) -> (target: Target, scale: Double) {
        // The key and the scale do not depend on the order of the terms, or on a common factor.
        var (count, key, last, largest) = (0, 0, -1, 0.0)
        for term in sum.terms where term.coefficient != 0 {
            count += 1
            key &+= term.variable &* term.variable &+ 0x9E37 &* term.variable
            last = max(last, term.variable)
            largest = max(largest, abs(term.coefficient))
        }
        if count == 0 { return (.constant, 0) }
        if count == 1 { return (.variable(Int32(last)), sum.coefficient(of: last)) }
        let scale = sum.coefficient(of: last) > 0 ? largest : -largest
        var digest = Digest()
        digest.mix(key)
        if !isEquality, case let row = slackRows[digest], row >= 0, case let terms = matrix.terms(of: row),
            terms.count == count + 1,
            terms.dropLast().allSatisfy({
                sum.coefficient(of: matrix.variable($0)) / scale == matrix.coefficients[$0]
            })
        {
            return (.variable(matrix.variables[terms.upperBound - 1]), scale)
        }
        for term in sum.terms where term.coefficient != 0 {
            matrix.append(term.variable, term.coefficient / scale)
        }
        defer { matrix.endRow() }
        if isEquality { return (.row(Int32(matrix.count)), scale) }
        slackRows[digest] = matrix.count
        matrix.append(variableCount, -1)
        variableCount += 1
        return (.variable(Int32(variableCount - 1)), scale)
    }

    /// The numeric part. Required rows that contradict others are left out, and make it inconsistent.
    private func program(of problem: CheckedSystem, offsets: [Double]) -> (HingeProgram, isConsistent: Bool) {
        var program = HingeProgram(variables: variableCount)
        program.matrix = matrix
        program.constants = [Double](repeating: 0, count: matrix.count)
        program.hinges.reserveCapacity(hingeCount)
        var isConsistent = true
        func require(_ root: Int32, scale: Double, atLeast least: Double) {
            if root < 0 {
                if least > Tolerance.feasibility(at: 0) { isConsistent = false }
            } else if program.restrict(Int(root), scale: scale, atLeast: least) == .contradicted {
                isConsistent = false
            }
        }
        for variable in offsets.indices where problem.kinds[variable] == .length {
            require(
                substitution.roots[variable], scale: substitution.scales[variable],
                atLeast: -offsets[variable])
        }
        for placement in placements {
            let (row, scale) = (Int(placement.row), placement.scale)
            let rest = problem.constants[row] - problem.matrix.sum(ofRow: row, at: offsets)
            let target: Int32
            switch placement.target {
            case .constant: target = Substitution.constant
            case .variable(let variable): target = variable
            case .row(let kept):
                program.constants[Int(kept)] = rest / scale
                continue
            }
            let relation = problem.relations[row]
            if problem.levels[row] == CheckedSystem.requiredLevel {
                if relation != .lessThanOrEqual { require(target, scale: scale, atLeast: rest) }
                if relation != .greaterThanOrEqual { require(target, scale: -scale, atLeast: -rest) }
            } else if target >= 0 {
                let error = Hinge(
                    variable: target, level: problem.levels[row], position: rest,
                    slopeBelow: relation == .lessThanOrEqual ? 0 : -problem.weights[row],
                    slopeAbove: relation == .greaterThanOrEqual ? 0 : problem.weights[row])
                program.hinges.append(error.moved(to: target, scale: scale, offset: 0))
            }
        }
        return (program, isConsistent)
    }
}
