/// Solves one system after another, and keeps the symbolic work when only constants changed in between.
///
/// The solutions are those of ``LinearSystem/solve(_:)``. Use a solver from one task at a time.
public final class LinearSolver {
    private var previous: (rows: RowTable, problem: Problem)?
    private var reduction: Reduction?

    /// Creates a solver that remembers nothing yet.
    public init() {}

    /// Solves a system, which need not resemble the previous one.
    public func solve(
        _ system: LinearSystem, options: SolverOptions = SolverOptions()
    ) throws(SolverError) -> Solution {
        if let limit = options.timeLimit, !(limit >= 0) {
            throw .invalid("the time limit is \(limit); give a number of seconds that is not negative")
        }
        let meter = Meter(timeLimit: options.timeLimit)
        var problem = try check(system)
        meter.statistics.variables = problem.kinds.count
        meter.statistics.rows = problem.matrix.count
        let strategy =
            options.strategy == .direct && !problem.defeatsSimplex ? SolverStrategy.direct : .reduced
        meter.statistics.reusedReduction = strategy == .reduced && reduction != nil
        if strategy == .reduced && reduction == nil { reduction = Reduction(problem) }
        try meter.checkTime()

        var conflicts: [Conflict] = []
        let optimum: Optimum
        if let found = try attempt(problem, by: strategy, meter: meter) {
            optimum = found
        } else {
            conflicts = try ConflictSearch.conflicts(in: problem, meter: meter)
            for conflict in conflicts { problem.levels[Int(conflict.broken.index)] = Problem.brokenLevel }
            optimum = try solveFeasible(problem, by: strategy, meter: meter)
            for index in conflicts.indices {
                let row = Int(conflicts[index].broken.index)
                conflicts[index].shortfall = problem.error(ofRow: row, at: optimum.values)
            }
        }
        try meter.checkTime()
        meter.statistics.reduceSeconds = max(0, meter.elapsed - meter.statistics.glpkSeconds)
        return Solution(
            values: optimum.values, conflicts: conflicts, statistics: meter.statistics, problem: problem,
            face: optimum.face, timeLimit: options.timeLimit)
    }

    private func check(_ system: LinearSystem) throws(SolverError) -> Problem {
        if let previous, previous.rows.hasStructure(of: system.rows),
            previous.problem.kinds.elementsEqual(system.kinds, by: { $0.rawValue == $1.rawValue })
        {
            var problem = previous.problem
            try problem.setConstants(system.rows.constants)
            return problem
        }
        let problem = try Problem(system)
        previous = (system.rows, problem)
        reduction = nil
        return problem
    }

    /// The usual case. Nil means that the required rows conflict or that precision was lost.
    private func attempt(
        _ problem: Problem, by strategy: SolverStrategy, meter: Meter
    ) throws(SolverError) -> Optimum? {
        let exact = ExactSolver(problem: problem, meter: meter)
        if problem.isBadlyScaled, let optimum = try exact.solve() { return optimum }
        do {
            var optimum: Optimum
            if strategy == .reduced, let reduction {
                optimum = try reduction.solve(problem, knownFeasible: false, meter: meter)
            } else {
                optimum = try DirectProgram.solve(problem, knownFeasible: false, meter: meter)
            }
            return problem.verify(&optimum.values).isEmpty ? try exact.sharpen(optimum) : nil
        } catch {
            if error.isTimeLimit { throw error }
            return nil
        }
    }

    /// Solves a problem that has no conflict left, exactly if double precision is in doubt or fails.
    private func solveFeasible(
        _ problem: Problem, by strategy: SolverStrategy, meter: Meter
    ) throws(SolverError) -> Optimum {
        let exact = ExactSolver(problem: problem, meter: meter)
        if problem.isBadlyScaled, let optimum = try exact.solve() { return optimum }
        do {
            return try exact.sharpen(solveInDoubles(problem, by: strategy, meter: meter))
        } catch {
            guard !error.isTimeLimit, !problem.isBadlyScaled, let optimum = try exact.solve() else {
                throw error
            }
            return optimum
        }
    }

    /// Solves directly if the reductions lose precision.
    private func solveInDoubles(
        _ problem: Problem, by strategy: SolverStrategy, meter: Meter
    ) throws(SolverError) -> Optimum {
        var optimum: Optimum?
        if strategy == .reduced {
            do throws(SolverError) {
                var reduced = try Reduction(problem).solve(problem, knownFeasible: true, meter: meter)
                let faulty = problem.verify(&reduced.values)
                if faulty.isEmpty { return reduced }
                if problem.defeatsSimplex {
                    throw .precision("a chain of multipliers is beyond the range of double precision")
                }
                optimum = try DirectProgram.repair(reduced, of: problem, around: faulty, meter: meter)
            } catch {
                if error.isTimeLimit || problem.defeatsSimplex { throw error }
            }
        }
        var result: Optimum
        if let optimum {
            result = optimum
        } else {
            result = try DirectProgram.solve(problem, knownFeasible: true, meter: meter)
        }
        guard problem.verify(&result.values).isEmpty else {
            throw .precision("the required constraints could not be met in double precision")
        }
        return result
    }
}
