/// The `reduced` strategy. The value holds its symbolic part, which does not depend on the constants.
///
/// Required equalities are substituted away. Each distinct left-hand side that remains gets one slack
/// variable, so every inequality and optional row becomes a bound or a hinge on a single variable.
struct Reduction {
    /// What became of a row that defines no variable: its terms equal `scale * target` plus a constant.
    private struct Placement {
        static var noVariable: Int32 { -1 }

        let row: Int32
        /// A variable of the program, `noVariable`, or `-2 - r` for a row that stays as the program's row `r`.
        let target: Int32
        let scale: Double
    }

    private let substitution: Substitution
    private var placements: [Placement] = []
    private var matrix = SparseRows()
    private var variableCount: Int
    private var hingeCount = 0

    init(_ problem: Problem) {
        let rows = problem.matrix
        substitution = Substitution(
            rows, variables: problem.kinds.count, isKnown: { _ in false },
            isEquality: problem.isRequiredEquality)
        variableCount = substitution.kept.count
        placements.reserveCapacity(rows.count - substitution.pivots.count)
        var sum = Accumulator(variables: variableCount)
        var slackRows = DigestCache(capacity: rows.count - substitution.pivots.count)
        for row in 0..<rows.count where !substitution.isPivot[row] {
            var (target, scale, count) = (Placement.noVariable, 0.0, 0)
            for term in rows.terms(of: row) where substitution.roots[rows.variable(term)] >= 0 {
                target = substitution.roots[rows.variable(term)]
                scale = rows.coefficients[term] * substitution.scales[rows.variable(term)]
                count += 1
            }
            if count > 1 {
                substitution.rewrite(row: row, of: rows, into: &sum)
                (target, scale) = place(
                    sum, isEquality: problem.isRequiredEquality(row), slackRows: &slackRows)
                sum.clear()
            }
            if target >= 0 && problem.levels[row] != Problem.requiredLevel { hingeCount += 1 }
            placements.append(Placement(row: Int32(row), target: target, scale: scale))
        }
    }

    /// Solves a problem with the structure that this reduction was made from.
    func solve(_ problem: Problem, knownFeasible: Bool, meter: Meter) throws(SolverError) -> Optimum {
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
                let weight = TieRule.weight(of: variable)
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
    ) -> (target: Int32, scale: Double) {
        // The key and the scale do not depend on the order of the terms, or on a common factor.
        var (count, key, last, largest) = (0, 0, -1, 0.0)
        for term in sum.terms where term.coefficient != 0 {
            count += 1
            key &+= term.variable &* term.variable &+ 0x9E37 &* term.variable
            last = max(last, term.variable)
            largest = max(largest, abs(term.coefficient))
        }
        if count == 0 { return (Placement.noVariable, 0) }
        if count == 1 { return (Int32(last), sum.coefficient(of: last)) }
        let scale = sum.coefficient(of: last) > 0 ? largest : -largest
        var digest = Digest()
        digest.mix(key)
        if !isEquality, case let row = slackRows[digest], row >= 0, case let terms = matrix.terms(of: row),
            terms.count == count + 1,
            terms.dropLast().allSatisfy({
                sum.coefficient(of: matrix.variable($0)) / scale == matrix.coefficients[$0]
            })
        {
            return (matrix.variables[terms.upperBound - 1], scale)
        }
        for term in sum.terms where term.coefficient != 0 {
            matrix.append(term.variable, term.coefficient / scale)
        }
        defer { matrix.endRow() }
        if isEquality { return (Int32(-2 - matrix.count), scale) }
        slackRows[digest] = matrix.count
        matrix.append(variableCount, -1)
        variableCount += 1
        return (Int32(variableCount - 1), scale)
    }

    /// The numeric part. Required rows that contradict others are left out, and make it inconsistent.
    private func program(of problem: Problem, offsets: [Double]) -> (Program, isConsistent: Bool) {
        var program = Program(variables: variableCount)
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
            let (row, target, scale) = (Int(placement.row), placement.target, placement.scale)
            let rest = problem.constants[row] - problem.matrix.sum(ofRow: row, at: offsets)
            let relation = problem.relations[row]
            if target < Placement.noVariable {
                program.constants[Int(-2 - target)] = rest / scale
            } else if problem.levels[row] == Problem.requiredLevel {
                if relation != .lessThanOrEqual { require(target, scale: scale, atLeast: rest) }
                if relation != .greaterThanOrEqual { require(target, scale: -scale, atLeast: -rest) }
            } else if target >= 0 {
                let error = Hinge(
                    variable: target, level: problem.levels[row], position: rest,
                    slopeBelow: relation == .lessThanOrEqual ? 0 : -1,
                    slopeAbove: relation == .greaterThanOrEqual ? 0 : 1)
                program.hinges.append(error.moved(to: target, scale: scale, offset: 0))
            }
        }
        return (program, isConsistent)
    }
}
