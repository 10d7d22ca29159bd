/// A program with one level of costs whose rows, but for one, link its variables in no loop: a chain, a star.
///
/// That one row is given a price, and the rest is then solved exactly in two sweeps. Upwards from the leaves,
/// each variable gets the curve of the least cost of all that hangs from it. Downwards, each takes its value.
struct Forest {
    /// The cheapest point at one price, and the price of every row, which proves it so.
    struct Sweep {
        var values: [Double]
        var rowPrices: [Double]
    }

    let program: HingeProgram
    let pricedRow: Int
    /// Slopes that differ by less are the same.
    let slopeNoise: Double
    let largestSlope: Double
    /// Each variable's own costs.
    private(set) var costs: [Curve] = []
    private(set) var curves = Curves()
    private let columns: SparseRows
    /// Every variable, each after the one that it hangs from.
    private var order: [Int32] = []
    /// The row that each variable hangs from, or -1 for a root.
    private var parentRows: [Int32]
    /// For each variable, the cost of its whole subtree. For each row, that of its subtrees as a function of
    /// the variable above it.
    private var subtreeCosts: [Curve]
    private var rowCosts: [Curve]
    private var pending: [Curve] = []
    private var shares: [Span] = []

    /// Nil if the other rows have a loop, or a variable has no finite range.
    init?(_ program: HingeProgram, pricing pricedRow: Int) {
        guard program.lower.allSatisfy(\.isFinite), program.upper.allSatisfy(\.isFinite) else { return nil }
        (self.program, self.pricedRow) = (program, pricedRow)
        largestSlope = program.hinges.reduce(1e-6) { max($0, abs($1.slopeBelow), abs($1.slopeAbove)) }
        slopeNoise = 1e-10 * largestSlope
        columns = program.matrix.transposed(columns: program.variableCount)
        parentRows = [Int32](repeating: -1, count: program.variableCount)
        subtreeCosts = [Curve](repeating: Curve(), count: program.variableCount)
        rowCosts = [Curve](repeating: Curve(), count: program.matrix.count)
        guard findOrder() else { return nil }
        let table = CostTable(program.hinges, variables: program.variableCount)
        for variable in 0..<program.variableCount { costs.append(ownCost(of: variable, in: table)) }
    }

    /// Minimises the costs less `price` times the priced row. Nil if the other rows conflict, or if the curves
    /// grow so long that the simplex method would be quicker.
    mutating func sweep(atPrice price: Double) -> Sweep? {
        let ownPieces = curves.pieces.count
        defer { curves.pieces.removeLast(curves.pieces.count - ownPieces) }
        var own = costs
        for term in program.matrix.terms(of: pricedRow) {
            let variable = program.matrix.variable(term)
            own[variable] = curves.tilted(costs[variable], by: -price * program.matrix.coefficients[term])
        }
        for variable in order.reversed() {
            guard curves.pieces.count < 200 * order.count, gather(at: Int(variable), own: own[Int(variable)])
            else {
                return nil
            }
        }
        var sweep = Sweep(values: program.lower, rowPrices: program.constants)
        sweep.rowPrices[pricedRow] = price
        for variable in order { scatter(from: Int(variable), own: own[Int(variable)], into: &sweep) }
        return sweep
    }

    @inline(__always)
    private func hangs(_ entry: Int, from variable: Int) -> Bool {
        columns.variable(entry) != pricedRow && columns.variables[entry] != parentRows[variable]
    }

    private mutating func findOrder() -> Bool {
        var isReached = [Bool](repeating: false, count: program.variableCount)
        var visited = 0
        for root in isReached.indices where !isReached[root] {
            isReached[root] = true
            order.append(Int32(root))
            while visited < order.count {
                let variable = Int(order[visited])
                visited += 1
                for entry in columns.terms(of: variable) where hangs(entry, from: variable) {
                    for term in program.matrix.terms(of: columns.variable(entry)) {
                        let child = program.matrix.variable(term)
                        if child == variable { continue }
                        if isReached[child] { return false }
                        (isReached[child], parentRows[child]) = (true, columns.variables[entry])
                        order.append(Int32(child))
                    }
                }
            }
        }
        return true
    }

    private mutating func ownCost(of variable: Int, in table: CostTable) -> Curve {
        let (lower, upper, first) = (program.lower[variable], program.upper[variable], curves.pieces.count)
        var (slope, reached) = (table.places(of: variable).reduce(0) { $0 + table[$1].slopeBelow }, lower)
        for place in table.places(of: variable) {
            let hinge = table[place]
            if min(hinge.position, upper) > reached {
                reached = min(hinge.position, upper)
                curves.pieces.append((reached, slope))
            }
            slope += hinge.slopeAbove - hinge.slopeBelow
        }
        if upper > reached { curves.pieces.append((upper, slope)) }
        return Curve(start: lower, pieces: first..<curves.pieces.count)
    }

    /// Finds the cost of a variable's subtree from those of its children. False if no value suits them all.
    private mutating func gather(at variable: Int, own: Curve) -> Bool {
        pending.removeAll(keepingCapacity: true)
        var total = own
        for entry in columns.terms(of: variable) where hangs(entry, from: variable) {
            let (row, coefficient) = (columns.variable(entry), columns.coefficients[entry])
            var below: Curve?
            for term in program.matrix.terms(of: row) where program.matrix.variable(term) != variable {
                let child = curves.moved(
                    subtreeCosts[program.matrix.variable(term)], scale: program.matrix.coefficients[term],
                    offset: 0)
                below = below.map { curves.sharing($0, child) } ?? child
            }
            rowCosts[row] = curves.moved(
                below ?? Curve(), scale: -1 / coefficient, offset: program.constants[row] / coefficient)
            pending.append(rowCosts[row])
        }
        // Summed in pairs, or the middle of a star would copy its growing curve once for each row.
        var next = 0
        while next < pending.count {
            let isLast = next + 1 == pending.count
            guard let sum = curves.sum(pending[next], isLast ? total : pending[next + 1]) else {
                return false
            }
            if isLast { total = sum } else { pending.append(sum) }
            next += 2
        }
        subtreeCosts[variable] = total
        return true
    }

    /// Prices the rows below a variable whose value is known, and gives their other variables values.
    private mutating func scatter(from variable: Int, own: Curve, into sweep: inout Sweep) {
        if parentRows[variable] < 0 {
            sweep.values[variable] = curves.positions(on: subtreeCosts[variable], withSlope: 0, noise: 0).low
        }
        let value = sweep.values[variable]
        // The slopes of the variable's own cost and of the rows below add up to what the row above pays.
        var missing = -curves.slopes(of: own, at: value).nearest(to: 0)
        shares.removeAll(keepingCapacity: true)
        for entry in columns.terms(of: variable) where columns.variable(entry) != pricedRow {
            if hangs(entry, from: variable) {
                shares.append(curves.slopes(of: rowCosts[columns.variable(entry)], at: value))
                missing -= shares[shares.count - 1].nearest(to: 0)
            } else {
                missing += sweep.rowPrices[columns.variable(entry)] * columns.coefficients[entry]
            }
        }
        if shares.isEmpty { return }
        _ = curves.slopes(of: own, at: value).absorb(&missing)
        var share = 0
        for entry in columns.terms(of: variable) where hangs(entry, from: variable) {
            let (row, coefficient) = (columns.variable(entry), columns.coefficients[entry])
            sweep.rowPrices[row] = -shares[share].absorb(&missing) / coefficient
            share += 1
            fill(row: row, with: program.constants[row] - coefficient * value, except: variable, in: &sweep)
        }
    }

    /// Gives a priced row's lower variables values that add up to a total, each among its best at that price.
    private func fill(row: Int, with total: Double, except parent: Int, in sweep: inout Sweep) {
        let price = sweep.rowPrices[row]
        func range(ofTerm term: Int) -> Span {
            let coefficient = program.matrix.coefficients[term]
            return curves.positions(
                on: subtreeCosts[program.matrix.variable(term)], withSlope: price * coefficient,
                noise: slopeNoise / 100
            ).scaled(by: coefficient)
        }
        var missing = total
        for term in program.matrix.terms(of: row) where program.matrix.variable(term) != parent {
            missing -= range(ofTerm: term).nearest(to: 0)
        }
        for term in program.matrix.terms(of: row) where program.matrix.variable(term) != parent {
            sweep.values[program.matrix.variable(term)] =
                range(ofTerm: term).absorb(&missing) / program.matrix.coefficients[term]
        }
    }
}

extension Span {
    /// Moves from the number nearest to zero by as much of `missing` as fits, and returns where it arrives.
    fileprivate func absorb(_ missing: inout Double) -> Double {
        let start = nearest(to: 0)
        let reached = nearest(to: start + missing)
        missing -= reached - start
        return reached
    }
}
