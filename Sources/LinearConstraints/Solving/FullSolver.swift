/// Solves a checked system from its constants alone: it breaks conflicts, and falls back where precision is lost.
struct FullSolver {
    struct Outcome {
        /// The system, with the broken rows at their own level.
        let problem: CheckedSystem
        let optimum: Optimum
        let conflicts: [ConflictingRows]

        func conflicts(namedBy ledger: ConstraintLedger, meter: Meter) throws(SolverError) -> [Conflict] {
            try ShortConflicts.shorten(conflicts, in: problem, meter: meter).map { found in
                Conflict(
                    constraints: found.rows.map(ledger.id),
                    nonNegative: found.lengths.map { Variable(index: Int32($0)) },
                    broken: ledger.id(ofRow: found.broken),
                    shortfall: problem.error(ofRow: found.broken, at: optimum.values),
                    ownGap: found.isPruned ? found.gap : nil)
            }
        }
    }

    let strategy: SolverStrategy
    let meter: Meter

    func solve(_ problem: CheckedSystem) throws(SolverError) -> Outcome {
        if let optimum = try attempt(problem) {
            return Outcome(problem: problem, optimum: optimum, conflicts: [])
        }
        let conflicts = try ConflictSearch.conflicts(in: problem, meter: meter)
        var relaxed = problem
        for conflict in conflicts { relaxed.levels[conflict.broken] = CheckedSystem.brokenLevel }
        return Outcome(problem: relaxed, optimum: try solveFeasible(relaxed), conflicts: conflicts)
    }

    /// The usual case. Nil means that the required rows conflict or that precision was lost.
    func attempt(_ problem: CheckedSystem) throws(SolverError) -> Optimum? {
        var exact: ExactSolver { ExactSolver(problem: problem, meter: meter) }
        if problem.isBadlyScaled, let optimum = try exact.solve() { return optimum }
        do {
            var optimum: Optimum
            if strategy == .reduced {
                optimum = try Reduction.solve(problem, knownFeasible: false, meter: meter)
            } else {
                optimum = try DirectSolver.solve(problem, knownFeasible: false, meter: meter)
            }
            guard problem.verify(&optimum.values).isEmpty else { return nil }
            return problem.isBadlyScaled ? try exact.sharpen(optimum) : optimum
        } catch {
            if error.isTimeLimit { throw error }
            return nil
        }
    }

    /// Solves a problem that has no conflict left, exactly if double precision is in doubt or fails.
    func solveFeasible(_ problem: CheckedSystem) throws(SolverError) -> Optimum {
        let exact = ExactSolver(problem: problem, meter: meter)
        if problem.isBadlyScaled, let optimum = try exact.solve() { return optimum }
        do {
            return try exact.sharpen(solveInDoubles(problem))
        } catch {
            guard !error.isTimeLimit, !problem.isBadlyScaled, let optimum = try exact.solve() else {
                throw error
            }
            return optimum
        }
    }

    /// Solves directly if the reductions lose precision.
    private func solveInDoubles(_ problem: CheckedSystem) throws(SolverError) -> Optimum {
        var optimum: Optimum?
        if strategy == .reduced {
            do throws(SolverError) {
                var reduced = try Reduction.solve(problem, knownFeasible: true, meter: meter)
                let faulty = problem.verify(&reduced.values)
                if faulty.isEmpty { return reduced }
                if problem.defeatsSimplex {
                    throw .precision("a chain of multipliers is beyond the range of double precision")
                }
                optimum = try DirectSolver.repair(reduced, of: problem, around: faulty, meter: meter)
            } catch {
                if error.isTimeLimit || problem.defeatsSimplex { throw error }
            }
        }
        var result: Optimum
        if let optimum {
            result = optimum
        } else {
            result = try DirectSolver.solve(problem, knownFeasible: true, meter: meter)
        }
        guard problem.verify(&result.values).isEmpty else {
            throw .precision("the required constraints could not be met in double precision")
        }
        return result
    }
}
