internal import CGLPK

/// GLPK's settings for the simplex method.
extension glp_smcp {
    /// GLPK ends the process at a tolerance of 1 or more, and a solution is of no use long before that.
    private static var loosestTolerance: Double { 1e-2 }

    /// Allows more rounding error in the bounds, or else in the reduced costs.
    mutating func loosen(forFeasibility: Bool) {
        if forFeasibility {
            tol_bnd = min(tol_bnd * 10, Self.loosestTolerance)
        } else {
            tol_dj = min(tol_dj * 100, Self.loosestTolerance)
        }
    }

    /// Calls one of GLPK's solvers with the time that the solve has left now, and returns its code.
    func run(
        within meter: Meter,
        _ solver: (_ settings: UnsafeMutablePointer<glp_smcp>, _ code: UnsafeMutablePointer<Int32>)
            throws(SolverError) -> Void
    ) throws(SolverError) -> Int32 {
        try meter.checkTime()
        var (settings, code) = (self, Int32(0))
        settings.tm_lim = meter.remainingMilliseconds
        try solver(&settings, &code)
        if code == GLP_ETMLIM { throw meter.timeLimitError }
        return code
    }
}
