/// A factor for each row of a program that makes its numbers whole.
///
/// GLPK's rational simplex reads a whole number exactly, and any other as some fraction within 1e-9 of it.
/// A row of short decimals is taken as it was written, so that 0.1 + 0.2 is 0.3, and any other as it is stored.
struct WholeRows {
    private static var decimal: Double { 1e6 }
    private static var binary: Double { 0x1p80 }

    private(set) var factors: [Double]

    init(_ program: GLPKInput) {
        func isDecimal(_ number: Double, within slack: Double) -> Bool {
            number.isInfinite || abs((number * Self.decimal).rounded() / Self.decimal - number) <= slack
        }
        factors = zip(program.rowLower, program.rowUpper).map { lower, upper in
            [lower, upper].allSatisfy { isDecimal($0, within: Tolerance.rounding(at: $0)) }
                ? Self.decimal : Self.binary
        }
        for (term, coefficient) in program.columns.coefficients.enumerated()
        where !isDecimal(coefficient, within: 1e-15 * abs(coefficient)) {
            factors[program.columns.variable(term)] = Self.binary
        }
    }

    /// A coefficient or a bound of a row, times the row's factor.
    func whole(_ number: Double, inRow row: Int) -> Double {
        factors[row] == Self.decimal ? (number * Self.decimal).rounded() : number * Self.binary
    }
}
