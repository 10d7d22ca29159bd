extension Layer {
    /// Removes fixed variables, and those that are a multiple of another plus a constant.
    static func substituting(in program: HingeProgram, inRowOrder: Bool = false) -> (Layer, HingeProgram)? {
        let matrix = program.matrix
        let hasFixed = matrix.variables.contains { program.isFixed(Int($0)) }
        guard hasFixed || (0..<matrix.count).contains(where: { matrix.terms(of: $0).count <= 2 }) else {
            return nil
        }
        let substitution = Substitution(
            matrix, variables: program.variableCount, inRowOrder: inRowOrder, isKnown: program.isFixed,
            isEquality: { _ in true })
        var offsets = program.lower.indices.map { program.isFixed($0) ? program.lower[$0] : 0 }
        substitution.computeOffsets(in: &offsets, matrix: matrix, constants: program.constants)

        var layer = Layer(
            parent: program, pivots: substitution.pivots, kept: substitution.kept,
            lowerSources: substitution.kept,
            upperSources: substitution.kept, roots: substitution.roots, scales: substitution.scales)
        var child = HingeProgram(variables: substitution.kept.count)
        for variable in offsets.indices where !program.isFixed(variable) {
            layer.moveBound(
                program.lower[variable], sign: 1, of: variable, offset: offsets[variable], to: &child)
            layer.moveBound(
                program.upper[variable], sign: -1, of: variable, offset: offsets[variable], to: &child)
        }
        child.hinges.reserveCapacity(program.hinges.count)
        for hinge in program.hinges {
            let variable = Int(hinge.variable)
            let root = substitution.roots[variable]
            guard root >= 0 else { continue }
            child.hinges.append(
                hinge.moved(to: root, scale: substitution.scales[variable], offset: offsets[variable]))
        }
        var sum = Accumulator(variables: child.variableCount)
        layer.reserveRows(in: &child)
        for row in 0..<matrix.count where !substitution.isPivot[row] {
            substitution.rewrite(row: row, of: matrix, into: &sum)
            let constant = program.constants[row] - matrix.sum(ofRow: row, at: offsets)
            layer.keep(row: row, as: sum, constant: constant, in: &child) {
                matrix.magnitude(ofRow: row, at: offsets)
            }
            sum.clear()
        }
        let hasShrunk = hasFixed || !layer.pivots.isEmpty || child.matrix.count < matrix.count
        return hasShrunk ? (layer, child) : nil
    }

    mutating func reserveRows(in child: inout HingeProgram) {
        let rows = parent.matrix.count - pivots.count
        guard rows > 0 else { return }
        keptRows.reserveCapacity(rows)
        child.reserve(rows: rows, terms: parent.matrix.variables.count, variables: 0)
    }

    /// Gives the smaller program a rewritten row, or checks the row if no term of it is left.
    @inline(__always)
    mutating func keep(
        row: Int, as sum: Accumulator, constant: Double, in child: inout HingeProgram, magnitude: () -> Double
    ) {
        if sum.write(to: &child.matrix) > 0 {
            child.endRow(constant: constant)
            keptRows.append(Int32(row))
        } else if abs(constant) > Tolerance.feasibility(at: 0),
            abs(constant) > Tolerance.feasibility(at: magnitude())
        {
            violations.append(Certificate(rows: [(row, constant > 0 ? -1 : 1)]))
        }
    }

    /// Passes the bound `sign * variable >= sign * bound` on to the variable's root.
    @inline(__always)
    private mutating func moveBound(
        _ bound: Double, sign: Double, of variable: Int, offset: Double, to child: inout HingeProgram
    ) {
        guard bound.isFinite else { return }
        let least = sign * (bound - offset)
        let root = Int(roots[variable])
        guard root >= 0 else {
            if least > Tolerance.feasibility(at: bound) {
                violations.append(Certificate(bounds: [(variable, sign)]))
            }
            return
        }
        let scale = sign * scales[variable]
        switch child.restrict(root, scale: scale, atLeast: least) {
        case .redundant: break
        case .tightenedLower: lowerSources[root] = Int32(variable)
        case .tightenedUpper: upperSources[root] = Int32(variable)
        case .contradicted:
            let other = Int(scale > 0 ? upperSources[root] : lowerSources[root])
            violations.append(Certificate(bounds: [(variable, sign), (other, -scale / scales[other])]))
        }
    }
}
