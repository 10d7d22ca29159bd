/// Spans in a large component that is small blocks but for one long row. Every row equals zero.
///
/// A row of labels that fills a width is one: a few neighbours limit each other, and all share the total. The
/// long row sees a block only as a sum with a range. So GLPK gets just the blocks that a question names, one
/// column for the other blocks before them, and one for those after.
struct LongRowRanges {
    /// `factor` times the long row's terms in the blocks before `boundary`, plus some terms.
    ///
    /// A view's position is such a sum: all the widths of earlier blocks, and a few of its own block.
    struct Sum {
        var factor = 0.0
        var boundary = 0
        var terms: [Int: Double] = [:]

        /// Returns false if the total is no such sum.
        mutating func add(_ other: Sum, times multiple: Double) -> Bool {
            if other.factor != 0 {
                guard factor == 0 || boundary == other.boundary else { return false }
                (factor, boundary) = (factor + multiple * other.factor, other.boundary)
            }
            for (variable, coefficient) in other.terms { add(variable, multiple * coefficient) }
            return terms.count <= LongRowRanges.mostInBlock
        }

        fileprivate mutating func add(_ variable: Int, _ coefficient: Double) {
            let total = terms[variable, default: 0] + coefficient
            terms[variable] = abs(total) <= Tolerance.cancellation * abs(coefficient) ? nil : total
        }
    }

    private struct Block {
        var variables: [Int] = []
        var rows: [Int] = []
        /// The range of its terms of the long row.
        var activity = Activity()
    }

    /// The most rows in a block, and terms in a sum.
    private static var mostInBlock: Int { 100 }

    private let program: HingeProgram
    private let columns: SparseRows
    /// Each variable's coefficient in the long row, and its block or -1.
    private var longCoefficients: [Double]
    private var blockNumbers: [Int]
    /// In the order of the long row's terms.
    private var blocks: [Block] = []
    /// The summed activity of the blocks before each boundary.
    private var leading = [Activity()]

    /// Ranges the component of the program's longest row. Nil if it is small, or if a block is not.
    init?(_ program: HingeProgram, meter: Meter) throws(SolverError) {
        let (matrix, count) = (program.matrix, program.variableCount)
        guard matrix.count > 1, case let longRow = matrix.longestRow,
            matrix.terms(of: longRow).count > Self.mostInBlock
        else { return nil }
        var others = SparseRows()
        for row in 0..<matrix.count {
            if row == longRow { others.endRow() } else { others.appendRow(row, of: matrix) }
        }
        let parts = Components(of: others, variables: count)
        (self.program, columns) = (program, others.transposed(columns: count))
        longCoefficients = [Double](repeating: 0, count: count)
        blockNumbers = [Int](repeating: -1, count: count)
        for term in matrix.terms(of: longRow) {
            let (variable, part) = (matrix.variable(term), Int(parts.numbers[matrix.variable(term)]))
            longCoefficients[variable] = matrix.coefficients[term]
            guard blockNumbers[variable] < 0 else { continue }
            var block = Block(variables: [variable])
            if part >= 0 {
                block.variables = parts.variables.places(of: part).map(parts.variables.member)
                block.rows = parts.rows.places(of: part).map(parts.rows.member)
            }
            guard block.rows.count <= Self.mostInBlock else { return nil }
            for member in block.variables { blockNumbers[member] = blocks.count }
            blocks.append(block)
        }
        // A row that stands alone needs no GLPK at all.
        guard blocks.contains(where: { !$0.rows.isEmpty }) else { return nil }
        for number in blocks.indices {
            blocks[number].activity = try activity(ofBlock: number, meter: meter)
            leading.append(leading[number])
            leading[number + 1] += blocks[number].activity
        }
    }

    func contains(_ variable: Int) -> Bool { blockNumbers[variable] >= 0 }

    /// Moves the boundary over the blocks that the terms make up or cancel, which keeps the terms few.
    func simplify(_ sum: inout Sum) {
        if sum.factor == 0, Set(sum.terms.keys.lazy.map { blockNumbers[$0] }).count > 1 {
            // All the blocks add up to zero, so any multiple of them may be taken as the start.
            if let multiple = multiple(ofBlock: 0, in: sum) {
                (sum.factor, sum.boundary) = (multiple, 0)
            } else if let multiple = multiple(ofBlock: blocks.count - 1, in: sum) {
                (sum.factor, sum.boundary) = (-multiple, blocks.count)
            }
        }
        while sum.factor != 0 {
            let matches = { [sum] (block: Int, factor: Double) in
                blocks.indices.contains(block)
                    && multiple(ofBlock: block, in: sum).map { Self.isSame($0, factor) } == true
            }
            let step = matches(sum.boundary, sum.factor) ? 1 : matches(sum.boundary - 1, -sum.factor) ? -1 : 0
            if step == 0 { return }
            for variable in blocks[sum.boundary + min(step, 0)].variables
            where longCoefficients[variable] != 0 {
                sum.terms[variable] = nil
            }
            sum.boundary += step
        }
    }

    func span(of sum: Sum, meter: Meter) throws(SolverError) -> Span {
        let named = Set(sum.terms.keys.map { blockNumbers[$0] }).sorted()
        var (before, after) = (leading[sum.boundary], leading[blocks.count].removing(leading[sum.boundary]))
        var costs: [Cost] = []
        for (column, variable) in named.flatMap({ blocks[$0].variables }).enumerated() {
            let share = blockNumbers[variable] < sum.boundary ? sum.factor * longCoefficients[variable] : 0
            costs.append((column, sum.terms[variable, default: 0] + share))
        }
        for block in named {
            let activity = blocks[block].activity
            if block < sum.boundary {
                before = before.removing(activity)
            } else {
                after = after.removing(activity)
            }
        }
        if named.isEmpty {
            let span = Span(low: max(before.low, -after.high), high: min(before.high, -after.low))
            return sum.factor == 0 ? Span() : span.scaled(by: sum.factor)
        }
        costs.append((costs.count, sum.factor))
        return try solve(costs, blocks: named, others: [before, after], meter: meter)
    }

    private static func isSame(_ one: Double, _ other: Double) -> Bool {
        abs(one - other) <= Tolerance.cancellation * abs(other)
    }

    /// How many times a sum's terms hold a block's terms of the long row, if they are in proportion.
    private func multiple(ofBlock block: Int, in sum: Sum) -> Double? {
        var multiple: Double?
        for variable in blocks[block].variables where longCoefficients[variable] != 0 {
            guard let ratio = sum.terms[variable].map({ $0 / longCoefficients[variable] }),
                Self.isSame(ratio, multiple ?? ratio)
            else { return nil }
            multiple = multiple ?? ratio
        }
        return multiple
    }

    private func activity(ofBlock block: Int, meter: Meter) throws(SolverError) -> Activity {
        let variables = blocks[block].variables
        if blocks[block].rows.isEmpty, let variable = variables.first {
            return Activity(
                longCoefficients[variable], lower: program.lower[variable], upper: program.upper[variable])
        }
        let costs = variables.enumerated().map { ($0, longCoefficients[$1]) }
        let free = Activity(1, lower: -.infinity, upper: .infinity)
        let span = try solve(costs, blocks: [block], others: [free], meter: meter)
        return Activity(1, lower: span.low, upper: span.high)
    }

    /// The span of a sum of columns, which are the named blocks' variables and then the `others`.
    private func solve(_ costs: [Cost], blocks named: [Int], others: [Activity], meter: Meter)
        throws(SolverError)
        -> Span
    {
        var input = GLPKInput(rowLower: [0])
        for block in named {
            let rows = blocks[block].rows
            for variable in blocks[block].variables {
                if longCoefficients[variable] != 0 { input.columns.append(0, longCoefficients[variable]) }
                for entry in columns.terms(of: variable) {
                    let place = rows.countLeading { $0 < columns.variable(entry) }
                    input.columns.append(input.rowLower.count + place, columns.coefficients[entry])
                }
                input.endColumn(lower: program.lower[variable], upper: program.upper[variable])
            }
            input.rowLower += repeatElement(0, count: rows.count)
        }
        input.rowUpper = input.rowLower
        for activity in others {
            input.columns.append(0, 1)
            input.endColumn(lower: min(activity.low, 0), upper: max(activity.high, 0))
        }
        let glpk = try GLPKProblem(input, knownFeasible: true, meter: meter)
        defer { glpk.close() }
        return Span(low: try glpk.end(of: costs, towards: -1), high: try glpk.end(of: costs, towards: 1))
    }
}
