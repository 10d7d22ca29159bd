/// Decides which required rows to break, and finds an irreducible conflict for each.
///
/// Take the rows firmest first, and earliest first among equals. A row is broken exactly if it cannot hold
/// together with the unbroken rows before it. That choice is unique, so it does not depend on the strategy,
/// on scale, or on the order in which conflicts happen to be found.
///
/// Each round reduces the unbroken rows, traces every contradiction back to them, and breaks the last
/// member of each. Once none is left, rows whose conflicts have lost another member are tried again.
struct ConflictSearch {
    private let problem: CheckedSystem
    private let meter: Meter
    /// The required rows, firmest first.
    private let order: [Int32]
    /// Each row's place in that order.
    private let places: [Int32]
    /// Whether each conflict keeps the factors of its proof.
    private var keepsFactors = false
    private var isBroken: [Bool]
    private var conflicts: [ConflictingRows] = []

    /// The state of one round: the problem's row for each row of the program, and the reduced program.
    private var rows: [Int32] = []
    private var presolve = Presolve(HingeProgram())
    private var expansions: [Expansion] = []
    private var hasBroken = false
    /// The members of proofs that this round traced in vain, because one of them was broken already.
    private var wastedWork = 0

    /// The conflicts in order of their broken rows.
    static func conflicts(in problem: CheckedSystem, meter: Meter) throws(SolverError) -> [ConflictingRows] {
        var search = ConflictSearch(problem, meter: meter)
        while try search.runRound() || search.restoreRows() {}
        var conflicts = search.conflicts.sorted { $0.broken < $1.broken }
        try ConflictingRows.prune(&conflicts, in: problem, meter: meter)
        return conflicts
    }

    /// One conflict among the required rows, with its factors, if they have any.
    static func anyConflict(in problem: CheckedSystem, meter: Meter) throws(SolverError) -> ConflictingRows? {
        var search = ConflictSearch(problem, meter: meter)
        search.keepsFactors = true
        _ = try search.runRound()
        return search.conflicts.first
    }

    private init(_ problem: CheckedSystem, meter: Meter) {
        self.problem = problem
        self.meter = meter
        isBroken = [Bool](repeating: false, count: problem.levels.count)
        let all = problem.precedence.conflictOrder(firmness: problem.firmness)
        places = all.inverted()
        order = all.filter { problem.levels[Int($0)] == CheckedSystem.requiredLevel }
    }

    private func precedes(_ first: Int32, _ second: Int32) -> Bool {
        places[Int(first)] < places[Int(second)]
    }

    /// Returns whether it broke a row.
    private mutating func runRound() throws(SolverError) -> Bool {
        rows = order.filter { !isBroken[Int($0)] }
        presolve = Presolve(program())
        (expansions, hasBroken, wastedWork) = ([], false, 0)
        while presolve.reduceOnce(inRowOrder: true) {
            try meter.checkTime()
            let depth = presolve.layers.count - 1
            for violation in presolve.layers[depth].violations where wastedWork <= rows.count {
                consider(violation, inParentOf: depth)
            }
            for row in 0..<presolve.core.matrix.count where wastedWork <= rows.count {
                if let proof = Self.proof(fromRow: row, of: presolve.core) { consider(inCore: proof) }
            }
            if hasBroken { return true }
        }
        try searchCore()
        return hasBroken
    }

    /// The unbroken rows, each inequality with a slack variable that is not negative.
    private func program() -> HingeProgram {
        var program = HingeProgram(variables: problem.kinds.count)
        for variable in problem.kinds.indices where problem.kinds[variable] == .length {
            program.lower[variable] = 0
        }
        program.matrix.reserve(rows: rows.count, terms: problem.matrix.variables.count)
        for row in rows.lazy.map(Int.init) {
            for term in problem.matrix.terms(of: row) {
                program.matrix.append(problem.matrix.variable(term), problem.matrix.coefficients[term])
            }
            if problem.relations[row] != .equal {
                program.matrix.append(
                    program.variableCount, problem.relations[row] == .lessThanOrEqual ? 1 : -1)
                program.lower.append(0)
                program.upper.append(.infinity)
            }
            program.endRow(constant: problem.constants[row])
        }
        return program
    }

    private mutating func searchCore() throws(SolverError) {
        let core = presolve.core
        if core.matrix.count == 0 { return }
        let components = Components(of: core.matrix, variables: core.variableCount)
        let columns = core.matrix.transposed(columns: core.variableCount)
        let rowPlaces = components.rows.ranks(count: core.matrix.count)
        for component in 0..<components.count where wastedWork <= rows.count {
            let members = components.rows.places(of: component).map(components.rows.member)
            let proofs = members.compactMap { Self.proof(fromRow: $0, of: core) }
            for proof in proofs where wastedWork <= rows.count { consider(inCore: proof) }
            guard members.count > 1, proofs.isEmpty || !hasBroken else { continue }

            let part = GLPKInput(
                component: component, of: components, in: core, columns: columns, rowPlaces: rowPlaces)
            let glpk = try GLPKProblem(part, knownFeasible: false, meter: meter)
            defer { glpk.close() }
            guard let proof = try glpk.infeasibility() else { continue }
            let first = components.variables.places(of: component).lowerBound
            consider(
                inCore: Certificate(
                    rows: proof.rows.map { (members[$0.row], $0.factor) },
                    bounds: proof.bounds.map { (components.variables.member(first + $0.variable), $0.factor) }
                ))
        }
    }

    /// The proof that a row is out of reach of its variables' bounds, if it is.
    private static func proof(fromRow row: Int, of program: HingeProgram) -> Certificate? {
        let activity = program.activity(ofRow: row)
        let constant = program.constants[row]
        guard max(activity.low - constant, constant - activity.high) > Tolerance.feasibility(at: constant)
        else {
            return nil
        }
        let sign: Double = activity.low > constant ? 1 : -1
        let matrix = program.matrix
        return Certificate(
            rows: [(row, sign)],
            bounds: matrix.terms(of: row).map { (matrix.variable($0), sign * matrix.coefficients[$0]) })
    }

    private mutating func consider(inCore certificate: Certificate) {
        consider(
            presolve.layers.last?.renumber(certificate) ?? certificate, inParentOf: presolve.layers.count - 1)
    }

    /// Traces a proof up to the problem's own rows, and breaks its last member.
    private mutating func consider(_ certificate: Certificate, inParentOf depth: Int) {
        for layer in presolve.layers[expansions.count...] {
            expansions.append(
                Expansion(
                    pivots: layer.pivots, in: layer.parent.matrix, variables: layer.parent.variableCount))
        }
        var proof = certificate
        for index in (0..<depth + 1).reversed() {
            if index < depth { proof = presolve.layers[index].renumber(proof) }
            presolve.layers[index].complete(&proof, using: &expansions[index])
        }
        let members = proof.rows.map { rows[$0.row] }
        if members.contains(where: { isBroken[Int($0)] }) {
            wastedWork += members.count
            return
        }
        // Every bound is zero, so the constants alone tell a contradiction from rounding error.
        let parts = proof.rows.map { $0.factor * problem.constants[Int(rows[$0.row])] }
        guard -parts.reduce(0, +) > Tolerance.cancellation * parts.reduce(0, { $0 + abs($1) }),
            let last = members.max(by: precedes)
        else { return }
        hasBroken = true
        // The search for its rows is a pass over the system, which only a long proof that ends with a length is worth.
        let factor = proof.rows.first { rows[$0.row] == last }?.factor ?? 1
        if !keepsFactors, members.count >= max(OverfullRow.fewestMembers, rows.count / 64),
            problem.length(keptAboveZeroBy: Int(last)) != nil, factor * problem.constants[Int(last)] < 0
        {
            let all = OverfullRow(
                proof.rows.map { (Int(rows[$0.row]), $0.factor) }, bounds: proof.bounds,
                among: rows.filter { !isBroken[Int($0)] }, in: problem
            ).conflicts()
            if all.count > 1 {
                for conflict in all { isBroken[conflict.broken] = true }
                return conflicts += all
            }
        }
        isBroken[Int(last)] = true
        let lengths = proof.bounds.map(\.variable).filter {
            $0 < problem.kinds.count && problem.kinds[$0] == .length
        }
        conflicts.append(
            ConflictingRows(
                rows: members.sorted().map(Int.init), lengths: lengths.sorted(), broken: Int(last),
                gap: abs(parts.reduce(0, +) / factor),
                factors: keepsFactors ? proof.rows.map { (Int(rows[$0.row]), $0.factor / abs(factor)) } : []))
    }

    /// Restores the rows that were broken for the sake of a row that is now broken for good reason itself.
    ///
    /// Restoring any sooner, or any more of them, can count through every subset of the broken rows.
    private mutating func restoreRows() -> Bool {
        func otherBroken(in conflict: ConflictingRows) -> [Int] {
            conflict.rows.filter { $0 != conflict.broken && isBroken[$0] }
        }
        let causes = conflicts.map(otherBroken)
        let doubtful = Set(conflicts.indices.filter { !causes[$0].isEmpty }.map { conflicts[$0].broken })
        for (conflict, cause) in zip(conflicts, causes)
        where !cause.isEmpty && doubtful.isDisjoint(with: cause) {
            isBroken[conflict.broken] = false
        }
        conflicts.removeAll { [isBroken] in !isBroken[$0.broken] }
        return !doubtful.isEmpty
    }
}
