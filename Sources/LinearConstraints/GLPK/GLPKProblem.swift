internal import CGLPK

/// A linear program loaded into GLPK.
///
/// Create, use and `close()` it within one synchronous call, and keep one open at a time. After an error it
/// may only be closed. GLPK routines that allocate or can fail are called through the guards of `CGLPK`.
final class GLPKProblem {
    enum Method { case primal, dual }

    /// The program with its present bounds.
    private(set) var program: GLPKInput
    private var handle: OpaquePointer?
    private let environment: GLPKEnvironment
    private let meter: Meter
    private let openedAt: Double
    private var settings = glp_smcp()
    /// Once true, GLPK's "infeasible" is taken for rounding error.
    private var knownFeasible: Bool
    private var objective: [Cost] = []
    private var isScaled = false
    private var hasSolved = false
    /// Set if GLPK works in rational numbers, with no tolerances.
    private let wholeRows: WholeRows?
    private var isExact: Bool { wholeRows != nil }

    /// Objectives are scaled to this largest cost, the most that GLPK leaves as it is.
    private static var largestCost: Double { 1000 }
    /// The size above which a reduced cost of such an objective is not zero. Extreme coefficients make real
    /// ones smaller.
    private var priceThreshold = 1e-8

    init(_ program: GLPKInput, knownFeasible: Bool, isExact: Bool = false, meter: Meter)
        throws(SolverError)
    {
        guard program.isWellFormed else {
            throw .precision("a value is beyond the range of double precision")
        }
        try meter.checkTime()
        self.program = program
        self.knownFeasible = knownFeasible
        wholeRows = isExact ? WholeRows(program) : nil
        self.meter = meter
        openedAt = meter.elapsed
        environment = try GLPKEnvironment.enter()
        meter.statistics.glpkProblems += 1
        meter.statistics.glpkRows += program.rowLower.count
        meter.statistics.glpkColumns += program.lower.count
        do {
            try load()
        } catch {
            close()
            throw error
        }
    }

    func close() {
        if let handle { glp_delete_prob(handle) }
        handle = nil
        environment.leave()
        meter.statistics.glpkSeconds += meter.elapsed - openedAt
    }

    func useTriangularBasis() throws(SolverError) { try check(cglpk_triangular_basis(handle)) }

    func setBounds(ofColumn column: Int, lower: Double, upper: Double) {
        program.lower[column] = lower
        program.upper[column] = upper
        glp_set_col_bnds(handle, Int32(column + 1), Self.boundType(lower, upper), lower, upper)
    }

    func value(ofColumn column: Int) -> Double { glp_get_col_prim(handle, Int32(column + 1)) }

    /// Whether a column is outside the basis and not fixed. If none is, and no row, the point is the only one.
    func isOpen(column: Int) -> Bool { Self.isOpen(glp_get_col_stat(handle, Int32(column + 1))) }

    var hasFreedom: Bool {
        program.lower.indices.contains(where: isOpen)
            || program.rowLower.indices.contains { Self.isOpen(glp_get_row_stat(handle, Int32($0 + 1))) }
    }

    /// Minimises from the present basis, and returns false if the objective is unbounded and may be.
    @discardableResult
    func minimize(_ costs: [Cost], by method: Method, mayBeUnbounded: Bool = false) throws(SolverError)
        -> Bool
    {
        try setObjective(costs)
        if try isAtOptimum() { return true }
        var settings = settings
        settings.meth = method == .primal ? GLP_PRIMAL : GLP_DUALP
        settings.r_test = method == .primal ? GLP_RT_HAR : GLP_RT_FLIP
        for attempt in 0..<7 {
            let status = try simplex(settings)
            switch status {
            case GLP_OPT:
                (knownFeasible, hasSolved) = (true, true)
                self.settings.tol_bnd = settings.tol_bnd
                return true
            case GLP_UNBND where mayBeUnbounded: return false
            case GLP_NOFEAS where !knownFeasible: throw .infeasible
            case _ where isExact: throw .precision("GLPK could not solve the system exactly")
            case GLP_UNDEF: glp_std_basis(handle)
            default: break
            }
            // Only rounding leads here. Try smaller pivots, then no scaling, then looser tolerances.
            settings.meth = GLP_PRIMAL
            settings.r_test = GLP_RT_HAR
            if attempt == 0 {
                settings.tol_piv = 1e-14
            } else if attempt == 2 && isScaled {
                glp_unscale_prob(handle)
                isScaled = false
                try setObjective(costs)
            } else {
                settings.loosen(forFeasibility: status == GLP_NOFEAS)
            }
        }
        throw .precision("GLPK could not solve the system in double precision")
    }

    /// Whether the basis of the last objective is optimal for this one too. It mostly is, and to ask GLPK for its prices
    /// takes a fraction of the time that the simplex method needs to start.
    private func isAtOptimum() throws(SolverError) -> Bool {
        guard hasSolved, !isExact, !isScaled else { return false }
        var code: Int32 = 0
        try check(cglpk_warm_up(handle, &code))
        guard code == 0, glp_get_prim_stat(handle) == GLP_FEAS else { return false }
        func isPriced(_ status: Int32, _ price: @autoclosure () -> Double) -> Bool {
            !Self.isOpen(status)
                || (status == GLP_NL ? -price() : status == GLP_NU ? price() : abs(price()))
                    <= settings.tol_dj
        }
        return program.lower.indices.allSatisfy {
            isPriced(glp_get_col_stat(handle, Int32($0 + 1)), glp_get_col_dual(handle, Int32($0 + 1)))
        }
            && program.rowLower.indices.allSatisfy {
                isPriced(glp_get_row_stat(handle, Int32($0 + 1)), glp_get_row_dual(handle, Int32($0 + 1)))
            }
    }

    /// Minimises, then narrows the bounds so that only the optimal points stay feasible.
    ///
    /// By complementary slackness, those are the points at which every row and column with a reduced cost
    /// is at its present bound.
    func keepOptimal(_ costs: [Cost]) throws(SolverError) {
        let live = costs.filter { program.lower[$0.column] < program.upper[$0.column] }
        if live.isEmpty { return }
        try minimize(live, by: .primal)
        for column in program.lower.indices where program.lower[column] < program.upper[column] {
            let number = Int32(column + 1)
            let price = glp_get_col_dual(handle, number) * (isScaled ? glp_get_sjj(handle, number) : 1)
            guard abs(price) > priceThreshold else { continue }
            let status = glp_get_col_stat(handle, number)
            guard status == GLP_NL || status == GLP_NU else { continue }
            let bound = status == GLP_NL ? program.lower[column] : program.upper[column]
            setBounds(ofColumn: column, lower: bound, upper: bound)
        }
        for row in program.rowLower.indices where program.rowLower[row] < program.rowUpper[row] {
            let number = Int32(row + 1)
            let price = glp_get_row_dual(handle, number) / (isScaled ? glp_get_rii(handle, number) : 1)
            let status = glp_get_row_stat(handle, number)
            guard abs(price) > priceThreshold, status == GLP_NL || status == GLP_NU else { continue }
            let bound = status == GLP_NL ? program.rowLower[row] : program.rowUpper[row]
            (program.rowLower[row], program.rowUpper[row]) = (bound, bound)
            loadBounds(ofRow: row)
        }
    }

    /// A proof that the program is infeasible, in its own row and column numbers, or nil if none is found.
    ///
    /// It is the tableau row on which the dual simplex stops. That relates one basic variable to non-basic
    /// ones, which are independent, so no part of it is a proof.
    func infeasibility() throws(SolverError) -> Certificate? {
        var settings = settings
        settings.meth = GLP_DUAL
        settings.r_test = GLP_RT_FLIP
        guard try simplex(settings) == GLP_NOFEAS else { return nil }
        let rows = Int32(program.rowLower.count)
        let basic = glp_get_unbnd_ray(handle)
        guard basic > 0 else { return nil }
        let isBelow =
            basic <= rows
            ? glp_get_row_prim(handle, basic) < program.rowLower[Int(basic) - 1]
            : glp_get_col_prim(handle, basic - rows) < program.lower[Int(basic - rows) - 1]
        var indices = [Int32](repeating: basic, count: program.lower.count + 1)
        var values = [Double](repeating: -1, count: program.lower.count + 1)
        var count: Int32 = 0
        try check(cglpk_tableau_row(handle, basic, &indices, &values, &count))
        guard count >= 0 else { return nil }

        func scaledSize(_ entry: Int) -> Double {
            let number = indices[entry]
            return abs(values[entry])
                * (number <= rows ? 1 / glp_get_rii(handle, number) : glp_get_sjj(handle, number - rows))
        }
        let noise = 1e-11 * (0...Int(count)).reduce(0) { max($0, scaledSize($1)) }
        var certificate = Certificate()
        for entry in 0...Int(count) where scaledSize(entry) > noise {
            let factor = isBelow ? values[entry] : -values[entry]
            if indices[entry] <= rows {
                certificate.rows.append((Int(indices[entry]) - 1, factor))
            } else {
                certificate.bounds.append((Int(indices[entry] - rows) - 1, -factor))
            }
        }
        return certificate
    }

    private func load() throws(SolverError) {
        let matrix = program.columns
        let entries = matrix.variables.count
        var rows = [Int32](repeating: 0, count: entries + 1)
        var columns = rows
        var values = [Double](repeating: 0, count: entries + 1)
        for column in 0..<matrix.count {
            for term in matrix.terms(of: column) {
                rows[term + 1] = matrix.variables[term] + 1
                columns[term + 1] = Int32(column + 1)
                values[term + 1] = loaded(matrix.coefficients[term], inRow: matrix.variable(term))
                if !(0.01...100).contains(abs(values[term + 1])) { isScaled = true }
                if !(1e-4...1e4).contains(abs(values[term + 1])) { priceThreshold = 1e-11 }
            }
        }
        var created: OpaquePointer?
        let rowCount = Int32(program.rowLower.count)
        try check(
            cglpk_create(&created, rowCount, Int32(matrix.count), Int32(entries), rows, columns, values))
        handle = created
        for row in program.rowLower.indices { loadBounds(ofRow: row) }
        for (column, lower) in program.lower.enumerated() {
            let upper = program.upper[column]
            glp_set_col_bnds(handle, Int32(column + 1), Self.boundType(lower, upper), lower, upper)
        }
        if let wholeRows {
            (isScaled, priceThreshold) = (false, 0)
            // Only the run in doubles heeds these.
            for (row, factor) in wholeRows.factors.enumerated() {
                glp_set_rii(handle, Int32(row + 1), 1 / factor)
            }
        }
        if isScaled { try check(cglpk_scale(handle)) }
        glp_init_smcp(&settings)
        settings.msg_lev = GLP_MSG_OFF
        if !isExact { settings.tol_dj = priceThreshold / 4 }
        // Far above any real need: it only ends a run that cycles.
        settings.it_lim = Int32(clamping: 2000 + 50 * (Int(rowCount) + matrix.count))
    }

    private func loaded(_ number: Double, inRow row: Int) -> Double {
        wholeRows?.whole(number, inRow: row) ?? number
    }

    private func loadBounds(ofRow row: Int) {
        let lower = loaded(program.rowLower[row], inRow: row)
        let upper = loaded(program.rowUpper[row], inRow: row)
        glp_set_row_bnds(handle, Int32(row + 1), Self.boundType(lower, upper), lower, upper)
    }

    private func setObjective(_ costs: [Cost]) throws(SolverError) {
        for (column, _) in objective { glp_set_obj_coef(handle, Int32(column + 1), 0) }
        objective = costs
        var largest = Double.leastNormalMagnitude
        for (column, cost) in costs {
            guard cost.isFinite else { throw .precision("a cost is beyond the range of double precision") }
            largest = max(largest, abs(cost) * (isScaled ? glp_get_sjj(handle, Int32(column + 1)) : 1))
        }
        for (column, cost) in costs {
            glp_set_obj_coef(handle, Int32(column + 1), isExact ? cost : cost / largest * Self.largestCost)
        }
    }

    /// GLPK's status, which is `GLP_UNDEF` if it gave up.
    private func simplex(_ settings: glp_smcp) throws(SolverError) -> Int32 {
        var code = try settings.run(within: meter) { (settings, code) throws(SolverError) in
            try check(cglpk_simplex(handle, settings, code))
        }
        if isExact {
            // The run in doubles only finds a basis to start from, which saves most of the costly pivots.
            code = try settings.run(within: meter) { (settings, code) throws(SolverError) in
                try check(cglpk_exact(handle, settings, code))
            }
            if code == GLP_ESING {
                glp_std_basis(handle)
                code = try settings.run(within: meter) { (settings, code) throws(SolverError) in
                    try check(cglpk_exact(handle, settings, code))
                }
            }
        }
        return code == 0 ? glp_get_status(handle) : GLP_UNDEF
    }

    private func check(_ survived: Bool) throws(SolverError) {
        if survived { return }
        handle = nil
        throw .precision("GLPK stopped on an internal error or ran out of memory")
    }

    private static func isOpen(_ status: Int32) -> Bool { status != GLP_BS && status != GLP_NS }

    private static func boundType(_ lower: Double, _ upper: Double) -> Int32 {
        if lower == upper { return GLP_FX }
        if lower.isFinite { return upper.isFinite ? GLP_DB : GLP_LO }
        return upper.isFinite ? GLP_UP : GLP_FR
    }
}
