extension OptimalFace {
    func ambiguities(around values: [Double], meter: Meter) throws(SolverError) -> [Ambiguity] {
        var displaced = displacements()
        let moves = try Freedom.spans(in: displaced, meter: meter)
        // Variables are in one group if rows link them through variables that move. Substituting first
        // removes the links through terms that cancel.
        for variable in point.indices
        where moves[variable].width <= Tolerance.rounding(at: point[variable]) * 100 {
            displaced.fix(variable, at: 0)
        }
        let substituted = Layer.substituting(in: displaced)
        let components = Components(of: (substituted?.1 ?? displaced).matrix, variables: point.count)
        var groups = [Int](repeating: -1, count: components.count + point.count)
        var groupCount = 0
        var ambiguities: [Ambiguity] = []
        for (variable, value) in values.enumerated() where roots[variable] >= 0 {
            let root = Int(roots[variable])
            let span = moves[root].scaled(by: scales[variable])
            guard span.width > Tolerance.ambiguity(at: value) else { continue }
            let leader = substituted.map { Int($0.0.roots[root]) } ?? root
            guard leader >= 0 else { continue }
            let key =
                components.numbers[leader] >= 0 ? Int(components.numbers[leader]) : components.count + leader
            if groups[key] < 0 {
                groups[key] = groupCount
                groupCount += 1
            }
            ambiguities.append(
                Ambiguity(
                    variable: Variable(index: Int32(variable)),
                    lowerBound: span.low.isFinite ? value + span.low : nil,
                    upperBound: span.high.isFinite ? value + span.high : nil, group: groups[key]))
        }
        return ambiguities
    }

    /// The face with its point moved to the origin. That is feasible exactly, whatever rounding went before.
    private func displacements() -> HingeProgram {
        var shifted = program
        shifted.constants = [Double](repeating: 0, count: program.matrix.count)
        for (variable, value) in point.enumerated() {
            let (down, up) = (program.lower[variable] - value, program.upper[variable] - value)
            let noise = program.isFixed(variable) ? .infinity : 100 * Tolerance.rounding(at: value)
            shifted.lower[variable] = down < -noise ? down : 0
            shifted.upper[variable] = up > noise ? up : 0
        }
        return shifted
    }
}
