/// The coefficient of a column in an objective.
typealias Cost = (column: Int, cost: Double)

/// Bounded rows over bounded columns: what GLPK is given. A missing bound is infinite.
struct GLPKInput {
    /// One sparse row for each column, whose "variables" are row numbers.
    var columns = SparseRows()
    var lower: [Double] = []
    var upper: [Double] = []
    var rowLower: [Double] = []
    var rowUpper: [Double] = []

    mutating func reserve(rows: Int, columns count: Int) {
        columns.reserve(rows: count, terms: 2 * count)
        lower.reserveCapacity(count)
        upper.reserveCapacity(count)
        rowLower.reserveCapacity(rows)
    }

    mutating func endColumn(lower: Double, upper: Double) {
        columns.endRow()
        self.lower.append(lower)
        self.upper.append(upper)
    }

    /// GLPK calls a program with NaN or a misplaced infinity optimal, so it must never see one.
    var isWellFormed: Bool {
        func areRanges(_ lower: [Double], _ upper: [Double]) -> Bool {
            lower.indices.allSatisfy {
                lower[$0] <= upper[$0] && lower[$0] < .infinity && upper[$0] > -.infinity
            }
        }
        return columns.coefficients.allSatisfy(\.isFinite) && areRanges(lower, upper)
            && areRanges(rowLower, rowUpper)
    }
}

extension GLPKInput {
    /// One component of a program, without its costs. Rows and columns are in the component's order.
    init(
        component: Int, of components: Components, in program: HingeProgram, columns: SparseRows,
        rowPlaces: [Int32]
    ) {
        for place in components.rows.places(of: component) {
            rowLower.append(program.constants[components.rows.member(place)])
        }
        rowUpper = rowLower
        for place in components.variables.places(of: component) {
            let variable = components.variables.member(place)
            for term in columns.terms(of: variable) {
                self.columns.append(Int(rowPlaces[columns.variable(term)]), columns.coefficients[term])
            }
            endColumn(lower: program.lower[variable], upper: program.upper[variable])
        }
    }
}
