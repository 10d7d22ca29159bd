extension Layer {
    /// Removes variables whose bounds and costs restrict nothing, each with one row that then defines it.
    static func eliminating(from program: HingeProgram) -> (Layer, HingeProgram)? {
        var elimination = Elimination(program)
        elimination.dropRowsOfLoneVariables()
        guard program.lower.indices.contains(where: { elimination.isFree($0) && !elimination.isRemoved[$0] })
        else {
            return elimination.result()
        }
        var chained = elimination
        chained.defineFreeVariables()
        return chained.result() ?? (chained.definitions.isEmpty ? nil : elimination.result())
    }
}

private struct Elimination {
    let program: HingeProgram
    let columns: SparseRows
    /// The outermost kinks of each variable's costs. The first is above the last if there are none.
    var firstKinks: [Double]
    var lastKinks: [Double]
    var hasCost: [Bool]
    /// Variables that took over another's cost, and so must stay.
    var isPinned: [Bool]
    var isRemoved: [Bool]
    var isPivot: [Bool]
    /// Rows dropped with a variable that was in no other row.
    var dropped: [Pivot] = []
    /// For a dropped variable that has costs, its row and whether it always lies above its kinks.
    var movedCosts: [Int32: (pivot: Pivot, isAbove: Bool)] = [:]
    /// Rows that define a free variable in terms of kept and earlier ones.
    var definitions: [Pivot] = []

    init(_ program: HingeProgram) {
        self.program = program
        let count = program.variableCount
        columns = program.matrix.transposed(columns: count)
        firstKinks = [Double](repeating: .infinity, count: count)
        lastKinks = [Double](repeating: -.infinity, count: count)
        hasCost = [Bool](repeating: false, count: count)
        isPinned = hasCost
        isRemoved = hasCost
        isPivot = [Bool](repeating: false, count: program.matrix.count)
        for hinge in program.hinges {
            let variable = Int(hinge.variable)
            hasCost[variable] = true
            guard hinge.position.isFinite else { continue }
            firstKinks[variable] = min(firstKinks[variable], hinge.position)
            lastKinks[variable] = max(lastKinks[variable], hinge.position)
        }
    }

    @inline(__always)
    func isFree(_ variable: Int) -> Bool {
        program.lower[variable] == -.infinity && program.upper[variable] == .infinity && !hasCost[variable]
            && !isPinned[variable]
    }

    /// Drops each row that one of its variables, being in no other, can always satisfy at a linear cost.
    mutating func dropRowsOfLoneVariables() {
        let matrix = program.matrix
        var counts = (0..<columns.count).map { Int32(columns.terms(of: $0).count) }
        var activities = [Activity?](repeating: nil, count: matrix.count)
        var stack: [Int] = []
        // Free variables go first: dropping their rows moves no cost and pins nothing.
        for takesBounded in [false, true] {
            for start in counts.indices.reversed() where counts[start] == 1 && (takesBounded || isFree(start))
            {
                stack.append(start)
                while let variable = stack.popLast() {
                    guard counts[variable] == 1, !isPinned[variable], takesBounded || isFree(variable),
                        let entry = columns.terms(of: variable).first(where: {
                            !isPivot[columns.variable($0)]
                        })
                    else { continue }
                    let row = columns.variable(entry)
                    if !isFree(variable) {
                        let coefficient = columns.coefficients[entry]
                        let total = activities[row] ?? program.activity(ofRow: row)
                        activities[row] = total
                        let own = Activity(
                            coefficient, lower: program.lower[variable], upper: program.upper[variable])
                        guard side(of: variable, coefficient, row: row, others: total.removing(own)) != nil
                        else {
                            continue
                        }
                    }
                    guard drop(row: row, with: variable) else { continue }
                    for term in matrix.terms(of: row) {
                        counts[matrix.variable(term)] -= 1
                        if counts[matrix.variable(term)] == 1 { stack.append(matrix.variable(term)) }
                    }
                }
            }
        }
    }

    /// Whether a row keeps a variable above or below all its kinks; nil if neither, or not within its bounds.
    @inline(__always)
    private func side(of variable: Int, _ coefficient: Double, row: Int, others: Activity) -> Bool? {
        let range = others.range(solving: coefficient, constant: program.constants[row])
        let (least, most) = (range.lower + Tolerance.rounding(at: 0), range.upper - Tolerance.rounding(at: 0))
        guard least >= program.lower[variable], most <= program.upper[variable] else { return nil }
        return least >= lastKinks[variable] ? true : most <= firstKinks[variable] ? false : nil
    }

    private mutating func drop(row: Int, with variable: Int) -> Bool {
        let matrix = program.matrix
        guard let term = matrix.terms(of: row).first(where: { matrix.variable($0) == variable }) else {
            return false
        }
        let pivot = Pivot(row: row, term: term)
        if !isFree(variable) {
            // The caller's range came from a subtraction, which a far bound can spoil.
            let others = program.activity(ofRow: row, except: term)
            guard let isAbove = side(of: variable, matrix.coefficients[term], row: row, others: others) else {
                return false
            }
            if hasCost[variable] {
                movedCosts[Int32(variable)] = (pivot, isAbove)
                for other in matrix.terms(of: row) { isPinned[matrix.variable(other)] = true }
            }
        }
        dropped.append(pivot)
        isPivot[row] = true
        isRemoved[variable] = true
        return true
    }

    /// Defines each free variable by a row in which it is the last one open. Where no row has just one, the
    /// earliest open variable is kept for a later layer. So is a hub, whose definition would fill all its rows.
    mutating func defineFreeVariables() {
        let matrix = program.matrix
        var isOpen = (0..<columns.count).map {
            isFree($0) && !isRemoved[$0] && columns.terms(of: $0).count < SparseRows.fewestRowsOfHub
        }
        var counts = [Int32](repeating: 0, count: matrix.count)
        for variable in isOpen.indices where isOpen[variable] {
            for entry in columns.terms(of: variable) { counts[columns.variable(entry)] += 1 }
        }
        var stack = counts.indices.reversed().filter { counts[$0] == 1 }
        var candidate = 0
        while true {
            let closed: Int
            if let row = stack.popLast() {
                guard counts[row] == 1, !isPivot[row] else { continue }
                var (pivot, largest) = (0, 0.0)
                for term in matrix.terms(of: row) {
                    if isOpen[matrix.variable(term)] { pivot = term }
                    largest = max(largest, abs(matrix.coefficients[term]))
                }
                guard abs(matrix.coefficients[pivot]) >= 1e-3 * largest else { continue }
                closed = matrix.variable(pivot)
                definitions.append(Pivot(row: row, term: pivot))
                isPivot[row] = true
                isRemoved[closed] = true
            } else {
                while candidate < isOpen.count && !isOpen[candidate] { candidate += 1 }
                if candidate == isOpen.count { return }
                closed = candidate
            }
            isOpen[closed] = false
            for entry in columns.terms(of: closed).reversed() {
                counts[columns.variable(entry)] -= 1
                if counts[columns.variable(entry)] == 1 { stack.append(columns.variable(entry)) }
            }
        }
    }

    /// Nil if nothing was removed, or if expanding the definitions would fill the rows or lose precision.
    func result() -> (Layer, HingeProgram)? {
        if dropped.isEmpty && definitions.isEmpty { return nil }
        let matrix = program.matrix
        var layer = Layer(parent: program, pivots: definitions + dropped.reversed(), kept: [])
        var child = HingeProgram()
        layer.reserveRows(in: &child)
        var expansion = Expansion(pivots: definitions, in: matrix, variables: program.variableCount)
        var budget = 8 * matrix.variables.count + 1024
        for row in 0..<matrix.count where !isPivot[row] {
            expansion.add(1, timesRow: row, of: matrix)
            var constant = program.constants[row]
            var magnitude = abs(constant)
            while let (used, factor) = expansion.cancelLatest(by: definitions, in: matrix) {
                constant += factor * program.constants[used]
                magnitude += abs(factor * program.constants[used])
                budget -= matrix.terms(of: used).count
                guard budget > 0, (1e-9...1e9).contains(abs(factor)) else { return nil }
            }
            layer.keep(row: row, as: expansion.sum, constant: constant, in: &child) { magnitude }
            expansion.clear()
        }

        var numbers = [Int32](repeating: -1, count: program.variableCount)
        layer.kept.reserveCapacity(program.variableCount - layer.pivots.count)
        for variable in numbers.indices where !isRemoved[variable] {
            numbers[variable] = Int32(layer.kept.count)
            layer.kept.append(Int32(variable))
        }
        child.lower = layer.kept.map { program.lower[Int($0)] }
        child.upper = layer.kept.map { program.upper[Int($0)] }
        for term in child.matrix.variables.indices {
            child.matrix.variables[term] = numbers[child.matrix.variable(term)]
        }
        child.hinges = hinges(renumberedBy: numbers)
        return (layer, child)
    }

    private func hinges(renumberedBy numbers: [Int32]) -> [Hinge] {
        let matrix = program.matrix
        var hinges: [Hinge] = []
        hinges.reserveCapacity(program.hinges.count)
        var moved: [Hinge] = []
        for var hinge in program.hinges {
            if numbers[Int(hinge.variable)] < 0 {
                moved.append(hinge)
            } else {
                hinge.variable = numbers[Int(hinge.variable)]
                hinges.append(hinge)
            }
        }
        // Summed by variable and level first, or many hinges on the variable of a long row would multiply.
        moved.sort { ($0.variable, $0.level) < ($1.variable, $1.level) }
        var (slope, peak) = (0.0, 0.0)
        for (index, hinge) in moved.enumerated() {
            guard let (pivot, isAbove) = movedCosts[hinge.variable] else { continue }
            slope += isAbove ? hinge.slopeAbove : hinge.slopeBelow
            peak = max(peak, abs(slope))
            let next = index + 1 < moved.count ? moved[index + 1] : nil
            if next?.variable == hinge.variable && next?.level == hinge.level { continue }
            for term in matrix.terms(of: Int(pivot.row))
            where term != pivot.term && abs(slope) > Tolerance.cancellation * peak {
                let share = -slope * matrix.coefficients[term] / matrix.coefficients[Int(pivot.term)]
                hinges.append(
                    Hinge(
                        variable: numbers[matrix.variable(term)], level: hinge.level, position: -.infinity,
                        slopeBelow: share, slopeAbove: share))
            }
            (slope, peak) = (0, 0)
        }
        return hinges
    }
}
